format: 1
game: descent1
kind: level
deck: dungeon
number: 25
id: the-black-chapel
title: The Black Chapel
origin: house
box: altar-of-despair
setting: temple
story: The congregation has been promised that nobody who dies here is wasted. The preacher is keen to prove it.
rules: >-
  Malachar is a master Dark Priest with 6 extra wounds and +1 armor. Whenever another monster dies while he lives,
  Malachar heals 2 wounds and the overlord gains 1 threat. A hero who steps on the encounter marker throws down the
  altar, which ends this and deals Malachar 3 wounds.
minions:
  A: { skeleton: 4, beastman: 2 }
  B: { beastman: 3, razorwing: 2 }
  C: { kobold: 6, ferrox: 1 }
  D: { dark-priest: 2, skeleton: 3 }
map: |
  ###,,,,,,###########
  ###,,@,,,###########
  ####,,,,#####..$####
  ###..,,..####...####
  #....cc.........####
  #.TT.cc.TT.#..*.####
  #....cc....#########
  #.TT.cc.TT.#########
  #....cc..*.K,P######
  ##..cacc...K,,######
  ##C.c?cc..##########
  ###......###########
legend:
  a:
    monster: dark-priest
    master: true
    name: Malachar
    tag: malachar
    leader: true
    gives: { maxWounds: 6, armor: 1 }
  "?": { marker: encounter, mark: altar }
areas:
  1:
    name: The Black Chapel
    triggers:
      - when: monster-killed
        here: true
        living: malachar
        left: altar
        do:
          - monsters: { which: malachar, heal: 2 }
          - threat: -1
      - when: marker-taken
        at: altar
        do:
          - say: The altar topples.
          - monsters: { which: malachar, wounds: 3 }
