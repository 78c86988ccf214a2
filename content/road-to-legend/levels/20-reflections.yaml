format: 1
game: descent1
kind: level
deck: dungeon
number: 20
id: reflections
title: Reflections
origin: house
setting: castle
story: Three sorcerers turn to face you, with the same sneer. Each is quite sure that the other two are the copies.
rules: >-
  Vane is a Sorcerer with 2 extra wounds. Enav is a Sorcerer with 2 extra wounds. Neva is a Sorcerer with 2 extra
  wounds. All three are leaders. Each time one dies, the others heal 2 wounds, and each moves to a summoning circle at
  random. The last one left has +2 damage.
minions:
  A: { skeleton: 3, beastman: 1 }
  B: { razorwing: 2, beastman: 2 }
  C: { kobold: 4, ferrox: 1 }
  D: { dark-priest: 2, skeleton: 1 }
map: |
  ######O.*a..####.C###
  ######......###...###
  ,,,,##..rr......O.###
  ,,,,,,............###
  ,@,,,,...#O#...e..K,P
  ,,,,,,...###......K,,
  ,,,,##............###
  ######..rr....#.*.###
  ######O..g..###..$###
legend:
  a: { monster: sorcerer, name: Vane, tag: vane, leader: true, gives: { maxWounds: 2 } }
  e: { monster: sorcerer, name: Enav, tag: enav, leader: true, gives: { maxWounds: 2 } }
  g: { monster: sorcerer, name: Neva, tag: neva, leader: true, gives: { maxWounds: 2 } }
  O: { terrain: summoning-circle, mark: mirror }
areas:
  1:
    name: Reflections
    triggers:
      - when: revealed
        do:
          - standing: { name: The original, for: vane, gives: { damage: 2 }, while: { dead: [enav, neva] } }
          - standing: { name: The original, for: enav, gives: { damage: 2 }, while: { dead: [vane, neva] } }
          - standing: { name: The original, for: neva, gives: { damage: 2 }, while: { dead: [vane, enav] } }
      - when: monster-killed
        which: vane
        do:
          - monsters: { which: enav, heal: 2, to: mirror }
          - monsters: { which: neva, heal: 2, to: mirror }
      - when: monster-killed
        which: enav
        do:
          - monsters: { which: vane, heal: 2, to: mirror }
          - monsters: { which: neva, heal: 2, to: mirror }
      - when: monster-killed
        which: neva
        do:
          - monsters: { which: vane, heal: 2, to: mirror }
          - monsters: { which: enav, heal: 2, to: mirror }
