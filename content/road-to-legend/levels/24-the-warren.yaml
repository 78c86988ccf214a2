format: 1
game: descent1
kind: level
deck: dungeon
number: 24
id: the-warren
title: The Warren
origin: house
box: well-of-darkness
setting: cave
story: The walls are riddled with holes, none of them higher than your knee. Giggling comes out of all of them.
rules: >-
  Nibbs is a master Kobold with 8 extra wounds, +2 armor and +1 speed. The pits are burrows. While Nibbs lives, a
  Kobold comes out beside one as each of the overlord's turns starts, unless four that did so are still alive.
  Whenever another monster dies, Nibbs bolts to a burrow at random if a power die shows a surge.
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { bane-spider: 2, razorwing: 2 }
  C: { kobold: 5, master-kobold: 1 }
  D: { blood-ape: 2, beastman: 1 }
map: |
  #,,,####o*.###..o.##
  ,,,,,##.....#.....C#
  ,,@,,,...r.....##..#
  ,,,,,,..###....##..#
  #,,,##..####..o....#
  #####...#o#......a.#
  ####o.........##...#
  ####....r..*..##KK##
  #####$.###...###,,##
  ################P,##
legend:
  a:
    monster: kobold
    master: true
    name: Nibbs
    tag: nibbs
    leader: true
    gives: { maxWounds: 8, armor: 2, speed: 1 }
  o: { terrain: pit, mark: burrow }
areas:
  1:
    name: The Warren
    triggers:
      - when: overlord-turn-start
        living: nibbs
        do:
          - muster: { monster: kobold, tag: burrower, at: burrow, most: 4 }
      - when: monster-killed
        here: true
        living: nibbs
        do:
          - roll: { surge: [{ monsters: { which: nibbs, to: burrow } }] }
