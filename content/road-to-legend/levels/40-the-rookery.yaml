format: 1
game: descent1
kind: level
deck: dungeon
number: 40
id: the-rookery
title: The Rookery
origin: house
setting: cave
story: >-
  The roof is lost in the dark, and the dark is full of wings. The nest on the far ledge is lined with belts and
  boots.
rules: >-
  Shrike is a master Manticore with 5 extra wounds. As each even turn of the overlord's starts while she lives, one
  hero at random rolls a power die. Unless it is a surge, they are snatched up and dropped by the bone heaps of the
  nest for 1 wound.
minions:
  A: { razorwing: 3, master-razorwing: 1 }
  B: { manticore: 1, razorwing: 2 }
  C: { razorwing: 2, ferrox: 2 }
  D: { razorwing: 2, dark-priest: 2 }
map: |
  #,,,####...###..bb##
  ,,,,,##..r..#....bC#
  ,,@,,,......o......#
  ,,,,,,..oo..o..aa..#
  #,,,##..oo.....aa.*#
  #####.......r......#
  #####..r..###..##KK#
  ######..*.###$.##,,#
  #################P,#
legend:
  a: { monster: manticore, master: true, name: Shrike, tag: shrike, leader: true, gives: { maxWounds: 5 } }
  b: { terrain: bone-heap, mark: nest }
areas:
  1:
    name: The Rookery
    triggers:
      - when: overlord-turn-start
        turn: 2
        every: 2
        living: shrike
        do:
          - roll:
              blank: [{ teleport: { who: hero, to: nest } }, { harm: { who: hero, wounds: 1 } }]
              enhancement: [{ teleport: { who: hero, to: nest } }, { harm: { who: hero, wounds: 1 } }]
