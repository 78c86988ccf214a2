format: 1
game: descent1
kind: level
deck: dungeon
number: 38
id: the-duelling-floor
title: The Duelling Floor
origin: house
setting: castle
story: >-
  The champion salutes, and points with his blade to a ring on the floor. He has taken an oath to bleed only for
  someone who stands in it.
rules: >-
  Corvin is a master Beastman with 8 extra wounds, +1 armor and Pierce 2. He cannot be wounded unless a hero stands in
  the ring of summoning circles. A hero in the ring has +2 damage and −1 armor.
minions:
  A: { skeleton: 4, sorcerer: 1 }
  B: { razorwing: 2, beastman: 3 }
  C: { ferrox: 2, skeleton: 2 }
  D: { deep-elf: 1, skeleton: 3 }
map: |
  #######T*....T##.C.#
  ,,,,###........#...#
  ,,,,,#..r....r.....#
  ,@,,,,....OO.......#
  ,,,,,,....OO..a.####
  ,,,,,#..r.OO.r..K,P#
  ,,,,###.........K,,#
  #######T..*...T#####
  #########$..########
legend:
  a:
    monster: beastman
    master: true
    name: Corvin
    tag: corvin
    leader: true
    gives: { maxWounds: 8, armor: 1, pierce: 2 }
  O: { terrain: summoning-circle, mark: ring }
areas:
  1:
    name: The Duelling Floor
    triggers:
      - when: revealed
        do:
          - standing: { name: The oath, for: corvin, warded: true, while: { vacant: ring } }
          - standing: { name: In the ring, for: heroes, on: ring, gives: { damage: 2, armor: -1 } }
