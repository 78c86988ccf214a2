format: 1
game: descent1
kind: level
deck: dungeon
number: 7
id: the-kennels
title: The Kennels
origin: house
setting: forge
story: >-
  The straw is scorched and the chains have been chewed through. The old dam who did it has taught the rest to hunt.
rules: >-
  Mother Cinder is a master Hell Hound with 7 extra wounds and +1 armor. While she lives, every monster has +2 speed.
  The first hero to step on the encounter marker kicks over the meat trough, and every monster takes a stun token.
minions:
  A: { hell-hound: 3, beastman: 1 }
  B: { hell-hound: 2, beastman: 3 }
  C: { hell-hound: 2, ferrox: 2 }
  D: { blood-ape: 2, hell-hound: 1 }
map: |
  ####..#..#..#$.#####
  ####..#..#*.#..#####
  ###..............###
  #,,,.............C##
  ,,,,,..rr..?..r....#
  ,,@,,..rr.......aa.#
  ,,,,,#.....b.......#
  #,,,###..#...#..#KK#
  #######..#.*.#..#,,#
  #################P,#
legend:
  a:
    monster: hell-hound
    master: true
    name: Mother Cinder
    tag: cinder
    leader: true
    gives: { maxWounds: 7, armor: 1 }
  "?": { marker: encounter, mark: trough }
areas:
  1:
    name: The Kennels
    triggers:
      - when: revealed
        do:
          - standing: { name: The pack, for: monsters, gives: { speed: 2 }, while: { living: cinder } }
      - when: marker-taken
        at: trough
        do:
          - say: The whole pack turns toward the meat.
          - monsters: { tokens: { stun: 1 } }
