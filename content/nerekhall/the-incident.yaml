format: 1
game: descent2
kind: quest
id: the-incident
title: The Incident
origin: house
act: 1
route: [street]
rewards:
  heroes: { xp: 1 }
  overlord: { citizen: the-scholar }
encounters:
  - name: The Lower Library
    setting: temple
    story: >-
      The university wishes it known that there has been no incident, that nothing came out of the mirror, and that
      the smoke is traditional. The archivist has four notebooks that say otherwise. He will not leave without them,
      and he has put them down somewhere.
    goal:
      heroes: Carry all four notebooks to the entrance.
      overlord: Defeat the archivist.
    rules: >-
      A hero next to a notebook may spend an action to pick it up. He carries one at most, takes only one move action
      a turn while he does, and drops it if knocked out. In a campaign each notebook brought out earns 25 gold,
      whoever wins. The overlord’s influence is drawn at random, unseen by anyone, and revealed at the end of round 2.
      The archivist has 45/51/44 Health and a gray defense die, and takes one action after the heroes, with Speed 2.
      Each overlord turn starts with 1 more of the changelings at the mirror, within the group’s limit. Each overlord
      turn starts with 0/1/1 more of the open group (the reflections) at the window, within the group’s limit. The
      overlord wins when round 9/8/7 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: The notebooks describe a country behind the mirrors, and a tenant there who is tired of the view.
      overlord: The archivist emerges unhurt and confirms that nothing happened. His parting is on the other side.
    rounds: [9, 8, 7]
    timeUp: overlord
    needs: { heroes: 4 }
    map: |
      ####################
      #n..2#++N++##mm..n##
      #....#+++++##mm...##
      #.oo.#++==+##..oo.##
      #....D..ff...P....##
      #....D..ff.a.P...3##
      ###..##....####..###
      #n....o.gg.o.....ww#
      #.^^....gg....^^.ww#
      #2..###....###....4#
      ########EEEE########
      ####################
    legend:
      N: { high: true, place: shelves }
      "n": { place: shelves }
      m: { place: mirror }
      f: { place: stacks }
      a: { place: desk }
      g: { place: reading-room }
      w: { place: window }
    groups:
      - { monster: changeling, at: mirror, reinforce: { at: mirror, count: 1 } }
      - { open: [cold, cursed], tag: reflections, at: window, reinforce: { at: window, count: [0, 1, 1] } }
    figures:
      - { tag: archivist, name: Archivist, kind: ally, at: desk, health: [45, 51, 44], defense: [gray], speed: 2 }
    tokens:
      - { tag: notebook, name: Notebook, at: shelves }
    objectives:
      - { type: carry, side: heroes, token: notebook, to: entrance, do: [{ gold: 25 }, { score: heroes }] }
      - { type: slay, side: overlord, who: archivist, do: [{ win: overlord }] }
    triggers:
      - { when: start, do: [{ law: heavy-loads }] }
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: shuffled
      effects:
        - id: dry-paper
          name: Dry Paper
          text: The reading room becomes a hazard.
          do:
            - { ignite: reading-room }
        - id: footnotes
          name: Footnotes
          text: Each hero tests Knowledge, and suffers 2 fatigue if he fails.
          do:
            - { affect: { who: heroes, test: knowledge, fatigue: 2 } }
