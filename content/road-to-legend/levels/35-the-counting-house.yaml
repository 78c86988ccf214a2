format: 1
game: descent1
kind: level
deck: dungeon
number: 35
id: the-counting-house
title: The Counting House
origin: house
setting: castle
story: The overlord's taxes are being bagged for the road. The clerk sees you, and starts to count faster.
rules: >-
  Tallow is a master Sorcerer with 5 extra wounds and +1 armor. The four encounter markers are bags of tax. A hero who
  steps on one takes 100 coins for the party. As each of the overlord's turns starts while the clerk lives and a bag
  is left, the overlord gains 2 threat; as the fourth ends, any bags that are left are carried off.
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { sorcerer: 2, razorwing: 2 }
  C: { kobold: 4, ferrox: 2 }
  D: { deep-elf: 1, skeleton: 2, beastman: 1 }
map: |
  ####,,,,,############
  ####,,@,,############
  ####,,,,,####.?T.####
  #####,,######....####
  ##...,,...###DD######
  #..T?....T.....*a.###
  #..T.....?........K,P
  #.....r......r..T.K,,
  ##*.......##....?.###
  ####..######C.....###
legend:
  a: { monster: sorcerer, master: true, name: Tallow, tag: tallow, leader: true, gives: { maxWounds: 5, armor: 1 } }
  "?": { terrain: table, marker: encounter, mark: bag }
areas:
  1:
    name: The Counting House
    triggers:
      - when: marker-taken
        at: bag
        do:
          - treasury: 100
      - when: overlord-turn-start
        living: tallow
        left: bag
        do:
          - threat: -2
      - when: overlord-turn-end
        turn: 4
        left: bag
        do:
          - say: The last bags go down a chute.
          - unmark: bag
