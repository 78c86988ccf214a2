format: 1
game: descent2
kind: quest
id: local-politics
title: Local Politics
origin: house
act: 1
route: [street]
rewards:
  heroes: { gold: 40 }
  overlord: { citizen: the-magistrate }
encounters:
  - name: The Count
    setting: castle
    story: >-
      The Fishmarket ward has nine hundred voters, and by noon has cast two thousand votes. The returning officer
      calls it a triumph of public spirit. Five ballot boxes are still open.
    goal:
      heroes: Seal three of the five ballot boxes.
      overlord: Stuff three of the five ballot boxes.
    rules: >-
      A figure next to a box may spend an action on it, and each side may advance each box once a round. A hero must
      pass a Knowledge test; 2 successes seal a box. Monsters need no test, and stuff a box with 4 actions. The side
      that finishes a box scores it and removes it. Each overlord turn starts with 1 more of the changelings at the
      queue, within the group’s limit. Each overlord turn starts with 0/1/1 more of the open group (the canvassers) at
      the wharf, within the group’s limit. When round 6 ends the higher score wins, and the overlord wins a tie.
      Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: The honest candidate leads by eleven votes, to her evident alarm.
      overlord: The new candidate takes every vote, including his opponent’s.
    rounds: 6
    timeUp: score
    needs: { heroes: 3, overlord: 3 }
    map: |
      #####################
      #qq..2###++B+###.3ww#
      #qq...###++++###..ww#
      #..b..###+==+###.b..#
      #.....P........D....#
      #.....P..cccc..D....#
      ###..##.o.cc.o.##..##
      #2..b....^^^....b..4#
      #...................#
      ########EEEE#########
      #####################
    legend:
      B: { high: true, place: boxes }
      b: { place: boxes }
      q: { place: queue }
      w: { place: wharf }
      c: { place: hustings }
    groups:
      - { monster: changeling, at: hustings, reinforce: { at: queue, count: 1 } }
      - { open: [civilized, building], tag: canvassers, at: wharf, reinforce: { at: wharf, count: [0, 1, 1] } }
    tokens:
      - { tag: box, name: Ballot box, at: boxes }
    objectives:
      - { type: use, side: heroes, token: box, label: Seal the box, test: knowledge, times: 2 }
      - { type: use, side: overlord, token: box, label: Stuff the box, times: 4 }
  - name: The Swearing-In
    setting: temple
    story: >-
      Whoever is alive at the evening bell gets the chain of office. The statute is old, and was thought to be a
      formality. The honest candidate has read it, and is standing behind a pillar.
    goal:
      heroes: Defeat the false candidate, who is the master changeling.
      overlord: Defeat Alderwoman Pell.
    rules: >-
      If the heroes won the count, Pell adds a black defense die. If the overlord did, he draws 2 cards at the start.
      His influence, chosen in secret, is revealed at the end of round 2. Alderwoman Pell has 26/36/33 Health and a
      gray defense die, and takes one action after the heroes, with Speed 2. The false candidate has 20/22/37 extra
      Health. Each overlord turn starts with 1 more of the open group (the supporters) at the gallery, within the
      group’s limit. The overlord wins when round 7 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        Pell is sworn in with a shaking hand. Her first act is to ask who signed the other fellow’s papers. It was a
        magistrate.
      overlord: The new alderman gives a short, sensible speech and keeps every promise in it. People are terrified.
    rounds: 7
    timeUp: overlord
    needs: {}
    map: |
      ##################
      #####++SSSS++#####
      #vv2#++SSSS++#3gg#
      #vv.#==++++==#.gg#
      #...D........P...#
      #...D.o.ff.o.P...#
      #####...ff...#####
      #2....o....o....4#
      #..^..........p..#
      #....o......o....#
      #######EEEE#######
      ##################
    legend:
      S: { high: true, place: dais }
      v: { place: vestry }
      g: { place: gallery }
      f: { place: carpet }
      p: { place: pillar }
    groups:
      - { monster: changeling, masterTag: false-candidate, at: dais, extraHealth: [20, 22, 37] }
      - { open: [cursed, mountain], tag: supporters, at: vestry, reinforce: { at: gallery, count: 1 } }
    figures:
      - { tag: pell, name: Alderwoman Pell, kind: ally, at: pillar, health: [26, 36, 33], defense: [gray], speed: 2 }
    objectives:
      - { type: slay, side: heroes, who: false-candidate, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: pell, do: [{ win: overlord }] }
    triggers:
      - when: start
        do: [{ if: heroes-won-1, affect: { who: pell, gains: warded } }, { if: overlord-won-1, draw: 2 }]
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: chosen
      effects:
        - id: filibuster
          name: Filibuster
          text: Each hero tests Willpower, and is Stunned if he fails.
          do:
            - { affect: { who: heroes, test: willpower, condition: stunned } }
        - id: late-votes
          name: Late Votes
          text: Up to two minion changelings appear in the gallery.
          do:
            - { spawn: { group: changeling, at: gallery, rank: minion, count: 2 } }
        - id: heated-debate
          name: Heated Debate
          text: The carpet becomes a hazard, and the false candidate’s attacks gain +1 damage.
          do:
            - { ignite: carpet }
            - { affect: { who: false-candidate, gains: enraged } }
