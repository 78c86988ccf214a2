format: 1
game: descent1
kind: level
deck: dungeon
number: 39
id: the-hourglass
title: The Hourglass
origin: house
setting: temple
story: >-
  Sand hisses down through a glass as tall as a tower. In the lower bulb, something with horns is being put together,
  grain by grain.
rules: >-
  Horace is a master Sorcerer with 6 extra wounds and +1 armor. If he lives as the overlord's fourth turn starts, a
  Demon appears on the summoning circles. A hero who steps on the encounter marker first cracks the glass: it never
  comes, and the overlord gains 4 threat.
minions:
  A: { skeleton: 3, beastman: 2 }
  B: { sorcerer: 2, hell-hound: 2 }
  C: { kobold: 4, ferrox: 2 }
  D: { dark-priest: 2, skeleton: 3 }
map: |
  ##,,,,,,,,,#####
  ##,,,,@,,,,#####
  #$..,,,,,...*###
  #............###
  ###........#####
  #####....#######
  ###...OO...#####
  ##..r.OO.r..####
  #......a.....K,P
  #C.?.........K,,
  ##...####..*####
legend:
  a: { monster: sorcerer, master: true, name: Horace, tag: horace, leader: true, gives: { maxWounds: 6, armor: 1 } }
  O: { terrain: summoning-circle, mark: glass }
  "?": { marker: encounter, mark: crack }
areas:
  1:
    name: The Hourglass
    triggers:
      - when: marker-taken
        at: crack
        do:
          - say: The sand runs out across the floor.
          - threat: -4
      - when: overlord-turn-start
        turn: 4
        living: horace
        left: crack
        do:
          - unmark: crack
          - muster: { monster: demon, at: glass }
