format: 1
game: descent2
kind: quest
id: prey
title: Prey
origin: house
act: 1
route: [street, street, sewer, hazard]
rewards:
  heroes: { relic: shadow-plotter, gold: 15 }
  overlord: { relic: shadow-plotter }
encounters:
  - name: The Tanners’ Run
    setting: cave
    story: >-
      The magistrate’s brother Tristayne has been seen buying chalk, candles and forty yards of skin. Rylan asks you
      to bring him in quietly. Tristayne, who does nothing quietly, has bolted into the tannery drains.
    goal:
      heroes: Defeat Tristayne before he gets away.
      overlord: Have Tristayne break the river gate’s chain, then leave by the jetty.
    rules: >-
      Tristayne may spend an action next to the chain to burn it, once a round. After 7 such actions the river gate is
      gone, and he may leave from the jetty for 1 movement point. The overlord’s influence is drawn at random, unseen
      by anyone, and revealed at the end of round 2. Tristayne has 4/8/9 extra Health. Each overlord turn starts with
      1 more of the open group (the hunters) at the nest, within the group’s limit. The overlord wins when round 9
      ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        Tristayne goes down laughing, and is signed out of the cells by supper on a magistrate’s order. You keep what
        was in his pockets.
      overlord: A boat slides off into the fog. From it comes a cheerful offer to remember you to his brother.
    rounds: 9
    timeUp: overlord
    needs: {}
    map: |
      ###########################
      #EE...2##..^^..##++++##jjj#
      #EE....P...^^....=+++##jjj#
      ###..#.P..o..gg..=+++##jjj#
      ###..####....gg..######LL##
      #2...~~..##..##..ff.......#
      #....~~..........ff.tt..c.#
      #.o..~~..__..4.###..tt..nn#
      ########.......###3.....nn#
      ###########################
    legend:
      t: { place: landing }
      c: { place: chain }
      L: { door: door, locked: true, place: river-gate }
      j: { place: jetty }
      g: { place: vats }
      f: { place: lime }
      "n": { place: nest }
    groups:
      - { lieutenant: tristayne, at: landing, extraHealth: [4, 8, 9] }
      - { open: [wilderness, water], tag: hunters, at: vats, reinforce: { at: nest, count: 1 } }
      - { monster: changeling, at: lime, only: master }
    tokens:
      - { tag: chain, name: Gate chain, at: chain }
    objectives:
      - type: use
        side: overlord
        by: tristayne
        token: chain
        label: Burn the chain
        times: 7
        do: [{ destroy: river-gate }, { note: gate-down }]
      - { type: escape, side: overlord, who: tristayne, to: jetty, if: gate-down, do: [{ win: overlord }] }
      - { type: slay, side: heroes, who: tristayne, do: [{ win: heroes }] }
    triggers:
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: shuffled
      effects:
        - id: quicklime
          name: Quicklime
          text: The lime and the vats become hazards.
          do:
            - { ignite: lime }
            - { ignite: vats }
        - id: foul-air
          name: Foul Air
          text: Each hero tests Might, and is Diseased if he fails.
          do:
            - { affect: { who: heroes, test: might, condition: diseased } }
        - id: second-skin
          name: Second Skin
          text: Tristayne recovers 6 damage.
          do:
            - { affect: { who: tristayne, heal: 6 } }
