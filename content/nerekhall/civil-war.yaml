format: 1
game: descent2
kind: quest
id: civil-war
title: Civil War
origin: house
act: 1
route: [tower]
rewards:
  heroes: { gold: 40 }
  overlord: { citizen: the-guardsman }
encounters:
  - name: The Watch Tower
    setting: castle
    story: >-
      The day watch has arrested the night watch for being impostors, and the night watch has arrested them back. Both
      have proof. Somebody in the tower is signing all the warrants, and he is saving the four honest sergeants for
      last.
    goal:
      heroes: Ring the alarm bell to flush out the false captain, then defeat him.
      overlord: Defeat three of the four sergeants.
    rules: >-
      A hero next to the bell may spend an action to ring it, once a round. The second ring, or else the end of round
      3, reveals the overlord’s influence, which he chose in secret. It places the false captain, who is the master
      changeling. Each sergeant has 17/20/24 Health and a gray defense die, and does not move. The false captain has
      18/24/41 extra Health. Each overlord turn starts with 0/1/1 more of the minion changelings at the barracks,
      within the group’s limit. Each overlord turn starts with 1 more of the open group (the mutineers) at the
      stables, within the group’s limit. The overlord wins when round 8 ends. Numbers with slashes are for 2/3/4
      heroes.
    endings:
      heroes: >-
        The captain’s face is found in his desk, filed under F. The two watches shake hands and count their fingers
        afterwards.
      overlord: The quarrel ends overnight. The watch has never been so united, or blinked so seldom.
    rounds: 8
    timeUp: overlord
    needs: { overlord: 3 }
    map: |
      ####################
      #mm.2###+B++###.lll#
      #mm..###++++###.lll#
      #....###+==+###3...#
      #.v..D........D..v.#
      #....D..gggg..D....#
      ######..gggg..######
      #bb..#v..^^..v#..4.#
      #bb..P........P..ss#
      #2...P.o....o.P..ss#
      ########EEEE########
      ####################
    legend:
      m: { place: mess-hall }
      l: { place: library }
      b: { place: barracks }
      B: { high: true, place: belfry }
      v: { place: posts }
      g: { place: yard }
      s: { place: stables }
    groups:
      - monster: changeling
        masterTag: false-captain
        at: yard
        only: minion
        extraHealth: [18, 24, 41]
        reinforce: { at: barracks, count: [0, 1, 1] }
      - { open: [building, wilderness], tag: mutineers, at: stables, reinforce: { at: stables, count: 1 } }
      - { monster: ironbound }
    figures:
      - { tag: sergeant, name: Sergeant, kind: ally, at: posts, health: [17, 20, 24], defense: [gray] }
    tokens:
      - { tag: bell, name: Alarm bell, at: belfry }
    objectives:
      - { type: slay, side: overlord, who: sergeant }
      - type: use
        side: heroes
        token: bell
        label: Ring the bell
        times: 2
        do: [{ note: alarm }, { reveal: true }]
      - { type: slay, side: heroes, who: false-captain, do: [{ win: heroes }] }
    triggers:
      - { when: round-end, round: 3, do: [{ reveal: true }] }
      - { when: hero-start, if: bad-reading, do: [{ affect: { who: self, test: willpower, fatigue: 2 } }] }
    influence:
      pick: chosen
      effects:
        - id: table-talk
          name: Table Talk
          text: >-
            The captain appears in the mess hall. Whenever the overlord draws a card, he may discard it and draw
            another.
          do:
            - { law: sifting }
            - { spawn: { group: changeling, at: mess-hall, rank: master } }
        - id: bad-reading
          name: Bad Reading
          text: >-
            The captain appears in the library, and every hero is Stunned. Each hero tests Willpower as each of his
            turns starts, and suffers 2 fatigue if he fails.
          do:
            - { spawn: { group: changeling, at: library, rank: master } }
            - { affect: { who: heroes, condition: stunned } }
        - id: iron-escort
          name: Iron Escort
          text: The captain appears in the barracks, with one ironbound beside him.
          do:
            - { spawn: { group: changeling, at: barracks, rank: master } }
            - { spawn: { group: ironbound, at: false-captain, count: 1 } }
