format: 1
game: descent1
kind: level
deck: dungeon
number: 3
id: dragons-lair
title: Dragon's Lair
origin: house
setting: cave
story: >-
  Black pools lie between you and a slope of tarnished coin. Something long is curled at the top, with one eye open.
rules: >-
  Vorrath is a master Dragon with 2 extra wounds. He has −4 speed and −1 armor until the overlord's fourth turn
  starts, or until a hero steps on one of the three encounter markers of his hoard. Each marker gives the party 150
  coins and the overlord 2 threat.
minions:
  A: { razorwing: 2, beastman: 2, master-beastman: 1 }
  B: { hell-hound: 2, skeleton: 3 }
  C: { kobold: 6, master-kobold: 1 }
  D: { blood-ape: 2, dark-priest: 1 }
map: |
  #######....####P,###
  #,,,##..~~..*##KK###
  ,,,,,,..~~~.......##
  ,,@,,,........aaa.?#
  ,,,,,#........aaa..#
  #,,,##~~...~~......?
  ####~~~~..~~~~...?.#
  #####~~...*~~.....##
  ######..........C###
  #######...##...#####
legend:
  a: { monster: dragon, master: true, name: Vorrath, tag: vorrath, leader: true, gives: { maxWounds: 2 } }
  "?": { marker: encounter, mark: hoard }
areas:
  1:
    name: Dragon's Lair
    triggers:
      - when: revealed
        do:
          - standing: { name: Drowsing, for: vorrath, gives: { speed: -4, armor: -1 }, while: { unless: woken } }
      - when: marker-taken
        at: hoard
        do:
          - treasury: 150
          - threat: -2
      - id: woken
        when: marker-taken
        at: hoard
        once: true
        do:
          - say: Vorrath uncoils.
      - id: woken
        when: overlord-turn-start
        turn: 4
        once: true
        do:
          - say: Vorrath uncoils.
