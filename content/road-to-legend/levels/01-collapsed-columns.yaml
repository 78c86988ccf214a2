format: 1
game: descent1
kind: level
deck: dungeon
number: 1
id: collapsed-columns
title: Collapsed Columns
origin: house
setting: temple
story: >-
  Half of the pillars that held up this hall are lying across it. Argos leans on one of the others, and grins when the
  dust comes down.
rules: >-
  Argos is a master Ogre with 4 extra wounds. While he lives, he shakes the roof as each even turn of the overlord's
  ends: two spaces of open floor become rubble, and one hero at random takes 2 wounds unless they roll a surge.
minions:
  A: { beastman: 3, master-beastman: 1 }
  B: { skeleton: 4, sorcerer: 1 }
  C: { kobold: 5, ferrox: 1 }
  D: { skeleton: 3, dark-priest: 2 }
map: |
  ######..C.#####..$###
  #####......###...*###
  ,,,,#..r........r.###
  ,,,,,,..........aaK,P
  ,@,,,,..rr......aaK,,
  ,,,,#...........r.###
  ,,,,#.r....rr.....###
  #####.......#...#####
  ######..*..##..######
legend:
  a: { monster: ogre, master: true, name: Argos, tag: argos, leader: true, gives: { maxWounds: 4 } }
areas:
  1:
    name: Collapsed Columns
    triggers:
      - when: overlord-turn-end
        turn: 2
        every: 2
        living: argos
        do:
          - say: Argos puts his shoulder to a pillar.
          - terrain: { terrain: rubble, at: random, count: 2 }
          - harm: { who: hero, wounds: 2, save: surge }
