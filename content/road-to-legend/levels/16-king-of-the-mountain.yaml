format: 1
game: descent1
kind: level
deck: dungeon
number: 16
id: king-of-the-mountain
title: King of the Mountain
origin: house
setting: cave
story: >-
  Somebody has piled every table in the dungeon into one heap, and put a chair on top. Whoever sits highest gives the
  orders.
rules: >-
  King Rattle is a master Skeleton with 8 extra wounds, +2 armor and +1 damage. The tables are the mountain, and the
  throne is its summit. As the overlord's turn starts, he gains 2 threat if a monster is on the mountain and no hero
  is on the throne, and loses 3 if a hero is on the throne.
minions:
  A: { ogre: 2 }
  B: { skeleton: 4, master-skeleton: 1 }
  C: { golem: 1, kobold: 3 }
  D: { troll: 1, skeleton: 2 }
map: |
  ########..*.###..C###
  #,,,###......#....###
  ,,,,,#...TTk......###
  ,,@,,,..TTTTT.....K,P
  ,,,,,,..TTHaT.....K,,
  ,,,,,#..TTTTT...r.###
  #,,,##...TTk......###
  ######r........#..###
  #######..*...###.$###
legend:
  a:
    monster: skeleton
    master: true
    name: King Rattle
    tag: rattle
    leader: true
    gives: { maxWounds: 8, armor: 2, damage: 1 }
    terrain: table
    mark: mountain
  T: { terrain: table, mark: mountain }
  H: { terrain: throne, mark: summit }
  k: { monster: skeleton, title: Skeleton Guard, terrain: table, mark: mountain }
areas:
  1:
    name: King of the Mountain
    triggers:
      - when: overlord-turn-start
        manned: mountain
        vacant: summit
        do:
          - threat: -2
      - when: overlord-turn-start
        held: [summit]
        do:
          - threat: 3
