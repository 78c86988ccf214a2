format: 1
game: descent1
kind: level
deck: rumor
number: 5
id: the-well-of-years
title: The Well of Years
origin: house
setting: cave
story: >-
  The spring rises in three basins, and the things that drink here have grown very large. The largest is lying in wait
  beside the water.
rules: >-
  Grandmother Coil is a master Naga with 8 extra wounds and +1 armor. A figure of either side has +2 damage and +1
  armor while it is in a fountain.
rumor:
  heard: >-
    A very old woman says that she knows a spring which puts strength in the bones. She lifts the table with one hand
    while she looks for the map.
  distance: 2
  reward:
    - permanent: { who: party, gives: { maxWounds: 1 } }
minions:
  A: { bane-spider: 2, ogre: 1 }
  B: { beastman: 3, master-beastman: 1, hell-hound: 1 }
  C: { ferrox: 2, golem: 1 }
  D: { blood-ape: 2, beastman: 1 }
map: |
  #,,,####..~~###..C.####
  ,,,,,##....~~.......###
  ,,@,,,..F.......FF.*###
  ,,,,,,......r...aa..###
  #,,,##.r........aa..K,P
  #####.....FF........K,,
  #####.~~.......r..#####
  ######~~..*..###$.#####
legend:
  a:
    monster: naga
    master: true
    name: Grandmother Coil
    tag: coil
    leader: true
    gives: { maxWounds: 8, armor: 1 }
areas:
  1:
    name: The Well of Years
    triggers:
      - when: revealed
        do:
          - standing: { name: The spring, for: heroes, on: fountain, gives: { damage: 2, armor: 1 } }
          - standing: { name: The spring, for: monsters, on: fountain, gives: { damage: 2, armor: 1 } }
