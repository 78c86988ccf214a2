format: 1
game: descent2
kind: quest
id: widespread-panic
title: Widespread Panic
origin: house
act: 2
route: [street, building, sewer, street]
rewards:
  heroes: { gold: 25 }
  overlord: { citizen: the-siren }
encounters:
  - name: The Rumour
    setting: castle
    story: >-
      The news has got out that anyone might be a changeling, and the changelings are spreading it. A singer on the
      corn exchange steps has set it to music. By the third chorus, people are checking their own mothers for seams.
    goal:
      heroes: Defeat the singer, who is the master changeling.
      overlord: Hold the steps at the end of 6 rounds.
    rules: >-
      The overlord holds the steps, and scores, if more monsters than heroes stand on them as a round ends. The singer
      has 14/22/54 extra Health. Each overlord turn starts with 1 more of the minion changelings at the arcade, within
      the group’s limit. The overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: The song stops in the middle of a rhyme. Some of the crowd put down their torches, feeling silly.
      overlord: Everybody knows the words now. Somebody sets fire to the bakery, in case it is not really the bakery.
    rounds: 8
    timeUp: overlord
    needs: { overlord: 6 }
    map: |
      #######################
      #EE..2##...o...##+++++#
      #EE.......^^....=+SSS+#
      #.....##..gg....=+SSS+#
      ###..###..gg..o.=+SSS+#
      ###..###........#+++++#
      #2....##..~~....###==##
      #.o...P...~~...D....aa#
      #.....P.......4D..3.aa#
      #######################
    legend:
      S: { high: true, place: steps }
      g: { place: stalls }
      a: { place: arcade }
    groups:
      - monster: changeling
        masterTag: singer
        at: steps
        extraHealth: [14, 22, 54]
        reinforce: { at: arcade, count: 1 }
      - { open: [civilized, wilderness], tag: rioters, at: stalls }
    objectives:
      - { type: slay, side: heroes, who: singer, do: [{ win: heroes }] }
      - { type: hold, side: overlord, place: steps }
  - name: The Burning Quarter
    setting: forge
    story: >-
      The weavers’ quarter is alight in five places, and the people who came to help have brought more torches. Five
      villagers are trapped in the lanes, where things with their neighbours’ faces are going from door to door.
    goal:
      heroes: Put out all five fires.
      overlord: Defeat three of the five villagers.
    rules: >-
      A hero next to a fire may spend an action to douse it, once a round for each fire. It takes 3 dousings to put
      one out. If the heroes silenced the singer, each villager’s Speed is 1 higher. If not, the overlord draws 2
      cards at the start. Each villager has 44/44/31 Health and a gray defense die, and takes one action after the
      heroes, with Speed 1. Each overlord turn starts with 1 more of the changelings at the dye works, within the
      group’s limit. Each overlord turn starts with 0/1/1 more of the open group (the arsonists) at the bridge, within
      the group’s limit. The overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        The last roof stops smoking. People who have passed buckets together all night find that they no longer need
        to ask who is real.
      overlord: By dawn nobody in Nerekhall trusts anybody, and the only calm voices are the false ones.
    rounds: 8
    timeUp: overlord
    needs: { heroes: 5, overlord: 3 }
    map: |
      ####################
      #f..2##aa.^f##++F++#
      #.v..##aa...##+++++#
      #....##..v..##==++3#
      #.^^.P.............#
      #....P..o......v.^^#
      ###..####..####....#
      #.v....##..##....bb#
      #f..^........v.f.bb#
      #2...........4.....#
      #######EEEE#########
      ####################
    legend:
      F: { high: true, place: fires }
      f: { place: fires }
      v: { place: lanes }
      a: { place: dye-works }
      b: { place: bridge }
    groups:
      - { monster: changeling, at: dye-works, reinforce: { at: dye-works, count: 1 } }
      - { open: [hot, building], tag: arsonists, at: bridge, reinforce: { at: bridge, count: [0, 1, 1] } }
    figures:
      - { tag: villager, name: Villager, kind: ally, at: lanes, health: [44, 44, 31], defense: [gray], speed: 1 }
    tokens:
      - { tag: fire, name: Fire, at: fires }
    objectives:
      - { type: use, side: heroes, token: fire, label: Douse the fire, times: 3 }
      - { type: slay, side: overlord, who: villager }
    triggers:
      - when: start
        do: [{ if: heroes-won-1, affect: { who: villager, gains: hastened } }, { if: overlord-won-1, draw: 2 }]
