format: 1
game: descent1
kind: level
deck: dungeon
number: 8
id: the-nursery
title: The Nursery
origin: house
setting: hive
story: Pale sacs hang from the walls, each as large as a calf. Some of them are moving.
rules: >-
  Ixxa is a master Bane Spider with 7 extra wounds and +1 armor. The three eggs can be attacked. As the overlord's
  second, third and fourth turns start, the north, the south and then the east egg hatches a Bane Spider, unless it
  has been broken.
minions:
  A: { bane-spider: 2, razorwing: 2 }
  B: { skeleton: 3, sorcerer: 2 }
  C: { bane-spider: 2, ferrox: 2 }
  D: { bane-spider: 2, dark-priest: 2 }
map: |
  #######..n*####..C##
  #,,,##......##.....#
  ,,,,,#..u.......u..e
  ,,@,,,......r......#
  ,,,,,,..##.....aa..#
  #,,,##..##..u..aa..#
  #####.......##.....#
  #####.u....*###KK###
  ######..v..####,,###
  ###############,P###
legend:
  a: { monster: bane-spider, master: true, name: Ixxa, tag: ixxa, leader: true, gives: { maxWounds: 7, armor: 1 } }
  n: { monster: monster-egg, title: North Egg, tag: north-egg, mark: north }
  v: { monster: monster-egg, title: South Egg, tag: south-egg, mark: south }
  e: { monster: monster-egg, title: East Egg, tag: east-egg, mark: east }
areas:
  1:
    name: The Nursery
    triggers:
      - when: overlord-turn-start
        turn: 2
        living: north-egg
        do:
          - monsters: { which: north-egg, destroy: true }
          - muster: { monster: bane-spider, at: north }
      - when: overlord-turn-start
        turn: 3
        living: south-egg
        do:
          - monsters: { which: south-egg, destroy: true }
          - muster: { monster: bane-spider, at: south }
      - when: overlord-turn-start
        turn: 4
        living: east-egg
        do:
          - monsters: { which: east-egg, destroy: true }
          - muster: { monster: bane-spider, at: east }
