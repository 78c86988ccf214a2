format: 1
game: descent1
kind: level
deck: dungeon
number: 28
id: the-larder
title: The Larder
origin: house
setting: dungeon
story: >-
  Hams, cheeses and less nameable things hang from the beams. The cook is delighted: he had been wondering what to do
  for a main course.
rules: >-
  Gorbo is a master Ogre with 4 extra wounds. The tables are laid with food. As the overlord's turn starts, every
  monster on a table heals 3 wounds. A hero who ends a turn on one heals 2 wounds. Each hero beside Gorbo as the
  overlord's turn ends is basted, and takes a burn token.
minions:
  A: { beastman: 3, master-beastman: 1 }
  B: { hell-hound: 2, beastman: 2 }
  C: { ferrox: 2, kobold: 3 }
  D: { troll: 1, beastman: 2 }
map: |
  #####..T.$####..C.##
  #####..T..####....##
  ######DD#######..###
  ,,,,#......TT......#
  ,@,,,..T........aa.#
  ,,,,,..T...r..T.aa*#
  ,,,,#.........T...l#
  #######..####...#KK#
  ######.*..###...#,,#
  ######....#######P,#
legend:
  a: { monster: ogre, master: true, name: Gorbo, tag: gorbo, leader: true, gives: { maxWounds: 4 } }
  T: { terrain: table, mark: food }
areas:
  1:
    name: The Larder
    triggers:
      - when: overlord-turn-start
        do:
          - monsters: { on: food, heal: 3 }
      - when: hero-turn-end
        at: food
        do:
          - heal: { who: hero, wounds: 2 }
      - when: overlord-turn-end
        living: gorbo
        do:
          - each: { near: gorbo, do: [{ harm: { who: hero, tokens: { burn: 1 } } }] }
