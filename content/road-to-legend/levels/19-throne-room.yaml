format: 1
game: descent1
kind: level
deck: dungeon
number: 19
id: throne-room
title: Throne Room
origin: house
setting: castle
story: >-
  The king under the hill is holding court, and you are the only petitioners. His two treasuries flank the hall, so
  that he can watch them both.
rules: >-
  King Orm is a master Giant with 2 extra wounds. While he lives, he gives an order as each of the overlord's turns
  starts, on a power die. Enhancement: every monster has +1 damage for the turn. Surge: every monster has +2 speed for
  the turn. Blank: the heroes kneel, and lose their orders.
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { sorcerer: 2, ogre: 1 }
  C: { ferrox: 2, kobold: 4 }
  D: { deep-elf: 1, beastman: 3 }
map: |
  ########.C.#*.######
  ########...#..######
  ,,,,#####DD#..######
  ,,,,,#..r..r....H###
  ,,@,,,........aa.K,P
  ,,,,,,........aa.K,,
  ,,,,,#..r..r....H###
  ,,,,##..........####
  #########..#DD######
  ########*..#..C#####
  ########...#...#####
legend:
  a: { monster: giant, master: true, name: King Orm, tag: orm, leader: true, gives: { maxWounds: 2 } }
areas:
  1:
    name: Throne Room
    triggers:
      - when: overlord-turn-start
        living: orm
        do:
          - roll:
              enhancement: [{ say: Orm bellows for blood. }, { monsters: { gives: { damage: 1 } } }]
              surge: [{ say: Orm bellows for haste. }, { monsters: { gives: { speed: 2 } } }]
              blank: [{ loseOrders: all }]
