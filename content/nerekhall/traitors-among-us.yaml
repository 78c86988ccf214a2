format: 1
game: descent2
kind: quest
id: traitors-among-us
title: Traitors Among Us
origin: house
act: 1
route: [street, building, tower]
rewards:
  heroes: { gold: 25 }
  overlord: { xp: 1 }
encounters:
  - name: The Safe House
    setting: crypt
    story: >-
      The four councillors who are still themselves have met in secret, in a house that Rylan Olliven kindly found for
      them. He sends his apologies, and his brother. It dawns on you who has been reading your reports.
    goal:
      heroes: Defeat Tristayne.
      overlord: Defeat three of the four councillors.
    rules: >-
      Once a round, Tristayne may spend an action and suffer 3 damage, even if it defeats him, to place one Ynfernael
      hulk beside himself, within the group’s limit. The overlord’s influence, chosen in secret, is revealed at the
      end of round 2. Each councillor has 8/11/15 Health and a gray defense die, and does not move. Tristayne has
      33/45/59 extra Health. Each overlord turn starts with 1 more of the changelings at the scullery, within the
      group’s limit. The overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        Tristayne is hauled backwards through a mirror by somebody’s enormous hand. The council votes, narrowly, to be
        worried about Gargan Mirklace.
      overlord: >-
        The council meets next day with full attendance, and votes to take down the city’s wards for cleaning.
    rounds: 8
    timeUp: overlord
    needs: { overlord: 3 }
    map: |
      #####################
      ####++TTT++####cc..3#
      ####++TTT++####cc...#
      ####==+++==#####PP###
      #2.........^^.......#
      #.v..o...o......v...#
      ####..###..###....o.#
      #gg...###..###......#
      #gg.v.D......D..v..4#
      #..2..D......D......#
      ########EEEE#########
      #####################
    legend:
      T: { high: true, place: landing }
      v: { place: chairs }
      c: { place: cellar }
      g: { place: scullery }
    groups:
      - { lieutenant: tristayne, at: landing, extraHealth: [33, 45, 59] }
      - { monster: changeling, at: cellar, reinforce: { at: scullery, count: 1 } }
      - { monster: ynfernael-hulk }
    figures:
      - { tag: councillor, name: Councillor, kind: ally, at: chairs, health: [8, 11, 15], defense: [gray] }
    objectives:
      - { type: slay, side: heroes, who: tristayne, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: councillor }
      - type: use
        side: overlord
        by: tristayne
        label: Summon a hulk
        do: [{ spawn: { group: ynfernael-hulk, at: here, count: 1 } }, { affect: { who: self, damage: 3 } }]
    triggers:
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: chosen
      effects:
        - id: the-butler
          name: The Butler
          text: Up to two minion changelings appear in the scullery.
          do:
            - { spawn: { group: changeling, at: scullery, rank: minion, count: 2 } }
        - id: the-wine
          name: The Wine
          text: Each hero tests Might, and is Poisoned if he fails.
          do:
            - { affect: { who: heroes, test: might, condition: poisoned } }
