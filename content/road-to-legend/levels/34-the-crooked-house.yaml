format: 1
game: descent1
kind: level
deck: dungeon
number: 34
id: the-crooked-house
title: The Crooked House
origin: house
setting: castle
story: >-
  The doors here lead to the wrong rooms, and the owner is never where you left him. He finds this much funnier than
  you do.
rules: >-
  Flicker is a master Sorcerer with 5 extra wounds. As each of the overlord's turns ends, Flicker moves to a summoning
  circle at random. While a hero stands on any of the circles, he cannot.
minions:
  A: { skeleton: 3, razorwing: 2 }
  B: { sorcerer: 2, beastman: 3 }
  C: { kobold: 5, ferrox: 1 }
  D: { deep-elf: 1, skeleton: 3 }
map: |
  ,,,,,##.O...##..G.C##
  ,,@,,,,.....##.....##
  ,,,,,,,..r......O..##
  ,G,,,##............##
  #######..####..######
  #####.....###..######
  #####.*.O......*a.###
  #####.....##..O...K,P
  ######$..###......K,,
legend:
  a: { monster: sorcerer, master: true, name: Flicker, tag: flicker, leader: true, gives: { maxWounds: 5 } }
  O: { terrain: summoning-circle, mark: circle }
areas:
  1:
    name: The Crooked House
    triggers:
      - when: overlord-turn-end
        living: flicker
        vacant: circle
        do:
          - monsters: { which: flicker, to: circle }
