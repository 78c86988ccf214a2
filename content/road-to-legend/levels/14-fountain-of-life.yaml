format: 1
game: descent1
kind: level
deck: dungeon
number: 14
id: fountain-of-life
title: Fountain of Life
origin: house
setting: temple
story: >-
  The water here closes any wound as fast as it is made. Its guardian has not stepped out of it for a hundred years.
rules: >-
  Ambrose is a master Sorcerer with 5 extra wounds. He cannot be wounded while he is in the fountain. The two
  summoning circles are sluices: when a hero ends a turn on one, Ambrose is washed out of the fountain to the mud.
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { naga: 1, skeleton: 3 }
  C: { ferrox: 2, kobold: 3, sorcerer: 1 }
  D: { dark-priest: 2, beastman: 3 }
map: |
  ########..O..#########
  #,,,###.......##.C.###
  ,,,,,#..r...r.....*###
  ,,@,,,....FF.......###
  ,,,,,,....Fa...##..K,P
  #,,,##..r...r..##..K,,
  ######...mm....##.$###
  #######..mm..O########
  ########.*...#########
legend:
  a:
    monster: sorcerer
    master: true
    name: Ambrose
    tag: ambrose
    leader: true
    gives: { maxWounds: 5 }
    terrain: fountain
    mark: basin
  F: { terrain: fountain, mark: basin }
  O: { terrain: summoning-circle, mark: sluice }
  m: { terrain: mud, mark: outfall }
areas:
  1:
    name: Fountain of Life
    triggers:
      - when: revealed
        do:
          - standing: { name: The fountain, for: ambrose, on: basin, warded: true }
      - when: hero-turn-end
        at: sluice
        living: ambrose
        do:
          - say: The sluice opens.
          - monsters: { which: ambrose, on: basin, to: outfall }
