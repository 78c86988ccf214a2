format: 1
game: descent2
kind: quest
id: the-city-falls
title: The City Falls
origin: house
act: 2
route: [street, building, tower, hazard]
encounters:
  - name: The Last Wards
    setting: forge
    story: >-
      The council has voted Gargan Mirklace the freedom of the city, and he has come to collect. The streets are
      folding up like a map. Three wardstones on the citadel still hold Nerekhall to the world, and nobody is left to
      guard them but you.
    goal:
      heroes: Defeat Mirklace.
      overlord: Destroy the three wardstones.
    rules: >-
      At the end of round 3 the fissure becomes a hazard. The overlord’s influence, chosen in secret, is revealed at
      the end of round 2. Each wardstone has 20/22/24 Health and a gray defense die. Mirklace has 48/60/60 extra
      Health. Each overlord turn starts with 1 more of the changelings at the breach, within the group’s limit. Each
      overlord turn starts with 0/0/1 more of the open group (the heralds) at the rift, within the group’s limit. The
      overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        Mirklace falls, and the streets come down roughly where they were. The city thanks you in a short resolution,
        and denies that any of it happened.
      overlord: >-
        Travellers still speak well of Nerekhall. The streets are clean, the people are polite, and nobody who visits
        ever wants to leave.
    rounds: 8
    timeUp: overlord
    needs: { overlord: 3 }
    map: |
      #####################
      ######++MMMM++#######
      #rr.2#++MMMM++#3.bb##
      #rr..#++MMMM++#..bb##
      #....#==++++==#....##
      #....P........D....##
      #....P..ffff..D....##
      ###..#.o....o.##..###
      #2.......w.........4#
      #.w..^^......^^...w.#
      ########EEEE#########
      #####################
    legend:
      M: { high: true, place: citadel }
      r: { place: rift }
      b: { place: breach }
      f: { place: fissure }
      w: { place: wardstones }
    groups:
      - { lieutenant: mirklace, at: citadel, extraHealth: [48, 60, 60] }
      - { monster: changeling, at: breach, reinforce: { at: breach, count: 1 } }
      - { open: [hot, dark, mountain], tag: heralds, at: rift, reinforce: { at: rift, count: [0, 0, 1] } }
    figures:
      - { tag: wardstone, name: Wardstone, kind: object, at: wardstones, health: [20, 22, 24], defense: [gray] }
    objectives:
      - { type: slay, side: heroes, who: mirklace, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: wardstone }
    triggers:
      - { when: round-end, round: 2, do: [{ reveal: true }] }
      - { when: round-end, round: 3, do: [{ ignite: fissure }] }
    influence:
      pick: chosen
      effects:
        - id: tremor
          name: Tremor
          text: Each wardstone suffers 2 damage.
          do:
            - { affect: { who: wardstone, damage: 2 } }
        - id: despair
          name: Despair
          text: Each hero tests Willpower, and is Stunned if he fails.
          do:
            - { affect: { who: heroes, test: willpower, condition: stunned } }
        - id: procession
          name: Procession
          text: Up to two changelings appear at the rift.
          do:
            - { spawn: { group: changeling, at: rift, count: 2 } }
