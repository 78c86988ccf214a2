format: 1
game: descent2
kind: quest
id: lost
title: Lost
origin: house
act: 2
route: [street, building, tower, hazard]
rewards:
  heroes: { gold: 25 }
  overlord: { citizen: the-hero }
encounters:
  - name: The Wrong Streets
    setting: cave
    story: >-
      You turn left at the fishmarket and arrive at the fishmarket. The signs read backwards and the river is flowing
      uphill. You are behind the mirrors, and the only thing that joins you to home is a ball of string tied to a
      bollard.
    goal:
      heroes: Read all three signposts.
      overlord: Destroy the bollard that holds the string.
    rules: >-
      A hero next to a signpost may spend an action and test Awareness. Each signpost takes 3 successes, at most one a
      round. The bollard has 57/71/81 Health and a gray defense die. Each overlord turn starts with 1 more of the
      changelings at the alley, within the group’s limit. Each overlord turn starts with 0/1/1 more of the open group
      (the strays) at the gutter, within the group’s limit. The overlord wins when round 7 ends. Numbers with slashes
      are for 2/3/4 heroes.
    endings:
      heroes: Read in a polished shield, the signs agree. There is one way out, and it is uphill.
      overlord: The string goes slack. You find the way in the end, by trying all the others first.
    rounds: 7
    timeUp: overlord
    needs: { heroes: 3 }
    map: |
      #####################
      #s..2###++S+###..aa.#
      #....###++++###..aa.#
      #.o..P..==++###....s#
      #....P.........~~...#
      ###..###..o....~~..3#
      #gg..###.....###..###
      #gg.......b..###..###
      #2..^^..............#
      #.....###....__.o..4#
      #########EEEE########
      #####################
    legend:
      S: { high: true, place: signposts }
      s: { place: signposts }
      b: { place: quay }
      a: { place: alley }
      g: { place: gutter }
    groups:
      - { monster: changeling, at: alley, reinforce: { at: alley, count: 1 } }
      - { open: [water, wilderness], tag: strays, at: gutter, reinforce: { at: gutter, count: [0, 1, 1] } }
    figures:
      - { tag: bollard, name: Bollard, kind: object, at: quay, health: [57, 71, 81], defense: [gray] }
    tokens:
      - { tag: signpost, name: Signpost, at: signposts }
    objectives:
      - { type: use, side: heroes, token: signpost, label: Read the signpost, test: awareness, times: 3 }
      - { type: slay, side: overlord, who: bollard, do: [{ win: overlord }] }
  - name: The Way Out
    setting: ice
    story: >-
      The way home is the back of a barber’s mirror. Beside it waits somebody with your walk, your scars and rather
      better teeth, who means to go through in your place and break the glass behind him.
    goal:
      heroes: Defeat your double, who is the master changeling.
      overlord: Destroy the barber’s mirror.
    rules: >-
      If the heroes read the signposts, the double starts with 5 damage. If not, each hero starts with 2 fatigue. The
      barber’s mirror has 45/57/64 Health and a gray defense die. The double has 25/37/60 extra Health. Each overlord
      turn starts with 1 more of the minion changelings at the shadows, within the group’s limit. The overlord wins
      when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        You tumble out among the basins. The barber, who has had a long month, asks whether you want anything off the
        top.
      overlord: >-
        It takes you a week to find another mirror. You have been very busy while you were away, and everyone is angry
        about it.
    rounds: 8
    timeUp: overlord
    needs: {}
    map: |
      ######################
      #EE..2##.....##++++++#
      #EE...P..^^...=++m+++#
      #.....P.......=++++++#
      ###..###..o..###+==+##
      ###..###.....###....##
      #2.....##gg.###..dd..#
      #..__..D.gg..D...dd..#
      #......D...4.D.o...ss#
      ##############3....ss#
      ######################
    legend:
      m: { high: true, place: frame }
      d: { place: parlour }
      g: { place: arcade }
      s: { place: shadows }
    groups:
      - monster: changeling
        masterTag: double
        at: parlour
        extraHealth: [25, 37, 60]
        reinforce: { at: shadows, count: 1 }
      - { open: [cold, cursed], tag: reflections, at: arcade }
    figures:
      - { tag: mirror, name: Barber’s mirror, kind: object, at: frame, health: [45, 57, 64], defense: [gray] }
    objectives:
      - { type: slay, side: heroes, who: double, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: mirror, do: [{ win: overlord }] }
    triggers:
      - when: start
        do:
          - { if: heroes-won-1, affect: { who: double, damage: 5 } }
          - { if: overlord-won-1, affect: { who: heroes, fatigue: 2 } }
