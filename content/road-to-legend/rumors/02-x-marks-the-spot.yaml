format: 1
game: descent1
kind: level
deck: rumor
number: 2
id: x-marks-the-spot
title: X Marks the Spot
origin: house
setting: cave
story: >-
  The sea comes into this cave by some way of its own. The chart shows one cross, but somebody has been busy, and the
  sand shows four.
rules: >-
  Captain Jones is a master Skeleton with 9 extra wounds, +2 armor, +2 damage and Fear 1. The four encounter markers
  are crosses, and a hero digs at one by stepping on it. At each of the first three, roll a power die: on anything but
  a surge, a Skeleton climbs out. The fourth is the spot: it earns the rumor's reward, and holds the red runekey,
  which the captain does not.
goal: Dig at all four crosses, and reach the portal.
keyless: true
rumor:
  heard: >-
    A sailor with no ship will sell you the chart of Captain Jones. He swears that the gold is there, and admits that
    the captain is too.
  distance: 2
  first:
    - treasury: -50
  reward:
    - treasury: 1200
  byTrigger: true
minions:
  A: { skeleton: 5, master-skeleton: 1 }
  B: { skeleton: 3, razorwing: 2, sorcerer: 1 }
  C: { ferrox: 2, skeleton: 4 }
  D: { deep-elf: 1, skeleton: 4 }
map: |
  #,,,###..?.~~~~~#######
  ,,,,,#......~~~*.C#####
  ,,@,,,...r......?..####
  ,,,,,,.......r......###
  #,,,##..~~.......a..K,P
  #####.?.~~~.........K,,
  #####....~..r..##..####
  ######*.......?##.$####
  ########~~~..##########
legend:
  a:
    monster: skeleton
    master: true
    name: Captain Jones
    tag: jones
    leader: true
    gives: { maxWounds: 9, armor: 2, damage: 2, fear: 1 }
  "?": { marker: encounter, mark: cross }
areas:
  1:
    name: X Marks the Spot
    triggers:
      - when: marker-taken
        at: cross
        left: cross
        do:
          - roll:
              blank: [{ muster: { monster: skeleton, at: hero } }]
              enhancement: [{ muster: { monster: skeleton, at: hero } }]
      - when: marker-taken
        at: cross
        bare: cross
        do:
          - say: The spade rings on a lid.
          - reward: true
          - unlock: red
