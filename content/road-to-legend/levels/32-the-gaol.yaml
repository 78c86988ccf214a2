format: 1
game: descent1
kind: level
deck: dungeon
number: 32
id: the-gaol
title: The Gaol
origin: house
setting: dungeon
story: Hands reach through the bars as you pass. The gaoler has a list, and means to get to the end of it today.
rules: >-
  Locke is a master Beastman with 7 extra wounds, +1 armor and Stun. The three encounter markers are prisoners. A hero
  who steps on one frees them, and the party gains 100 coins; freeing all three gains 1 conquest too. If Locke lives
  as the overlord's fifth turn starts, any who are left are killed, and the overlord gains 2 conquest.
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { hell-hound: 2, beastman: 2 }
  C: { ferrox: 2, kobold: 3 }
  D: { deep-elf: 1, beastman: 2 }
map: |
  ######.?.#.?.#.C.####
  ######...#...#...####
  ,,,,##DD##DD##..#####
  ,,,,,,...........####
  ,@,,,,............###
  ,,,,####DD###..a..K,P
  ,,,,###...###.T...K,,
  #######*?.###.T.*.###
  #######...####...####
legend:
  a:
    monster: beastman
    master: true
    name: Locke
    tag: locke
    leader: true
    gives: { maxWounds: 7, armor: 1, stun: 1 }
  "?": { marker: encounter, mark: prisoner }
areas:
  1:
    name: The Gaol
    triggers:
      - when: marker-taken
        at: prisoner
        do:
          - treasury: 100
      - when: marker-taken
        at: prisoner
        bare: prisoner
        do:
          - conquest: 1
      - when: overlord-turn-start
        turn: 5
        living: locke
        left: prisoner
        do:
          - say: Locke reaches the end of his list.
          - unmark: prisoner
          - conquest: -2
