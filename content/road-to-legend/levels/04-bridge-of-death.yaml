format: 1
game: descent1
kind: level
deck: dungeon
number: 4
id: bridge-of-death
title: Bridge of Death
origin: house
setting: dungeon
story: >-
  One span crosses the chasm, and it has no rail. The keeper on the far side has never had to ask anybody a question.
rules: >-
  Skarn is a master Manticore with 5 extra wounds. The bridge is the two rows of floor between the pits. A hero on it
  has −1 armor. A hero who ends a turn on it rolls a power die, and on a surge is blown against the stones for 2
  wounds.
minions:
  A: { skeleton: 4, master-skeleton: 1 }
  B: { razorwing: 3, sorcerer: 1 }
  C: { ferrox: 2, skeleton: 3 }
  D: { dark-priest: 2, razorwing: 2 }
map: |
  #,,,###oooooo##*.C.###
  ,,,,,##oooooo#.....###
  ,,,,,,#oooooo...r..###
  ,,@,,,,======....aaK,P
  ,,,,,,,======....aaK,,
  ,,,,,,#oooooo..r...###
  #,,,###oooooo#.....###
  #########oo###.*..####
  ##############..$#####
legend:
  a: { monster: manticore, master: true, name: Skarn, tag: skarn, leader: true, gives: { maxWounds: 5 } }
  "=": { mark: bridge }
areas:
  1:
    name: Bridge of Death
    triggers:
      - when: revealed
        do:
          - standing: { name: No footing, for: heroes, on: bridge, gives: { armor: -1 } }
      - when: hero-turn-end
        at: bridge
        do:
          - roll: { surge: [{ harm: { who: hero, wounds: 2 } }] }
