format: 1
game: descent1
kind: level
deck: dungeon
number: 43
id: cavern-of-the-wyrm
title: Cavern of the Wyrm
origin: house
box: tomb-of-ice
setting: ice
story: You are wading through ribs. Whatever ate their owners hunts by ear, and there is no quiet way across.
rules: >-
  Gnash is an Ice Wyrm with 4 extra wounds. A hero who steps onto a bone heap makes a noise: the overlord gains 1
  threat. If a hero is on one as the overlord's turn starts, Gnash has +3 speed and +1 damage for the turn.
minions:
  A: { master-wendigo: 1, wendigo: 2 }
  B: { wendigo: 1, razorwing: 3 }
  C: { master-ferrox: 1, wendigo: 2 }
  D: { master-deep-elf: 1, wendigo: 2 }
map: |
  #######..b...###..C####
  #,,,##...b.....b....###
  ,,,,,,...b..........###
  ,,@,,,......b..aaa..###
  ,,,,,#..bb..b..aaa..K,P
  #,,,##..b...bb......K,,
  ######.......b...b*.###
  ######..*.b.....##.$###
  ########..b...#########
legend:
  a: { monster: ice-wyrm, name: Gnash, tag: gnash, leader: true, gives: { maxWounds: 4 } }
  b: { terrain: bone-heap, mark: bones }
areas:
  1:
    name: Cavern of the Wyrm
    triggers:
      - when: hero-enters
        at: bones
        do:
          - threat: -1
      - when: overlord-turn-start
        held: [bones]
        living: gnash
        do:
          - monsters: { which: gnash, gives: { speed: 3, damage: 1 } }
