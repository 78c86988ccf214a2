format: 1
game: descent1
kind: level
deck: dungeon
number: 15
id: two-by-two
title: Two by Two
origin: house
setting: temple
story: >-
  Everything in this shrine comes in pairs: the lamps, the idols, the worn places on the floor. Nobody was ever meant
  to come here alone.
rules: >-
  Issith is a master Naga with 6 extra wounds and +1 armor. When heroes stand on both of the western summoning circles
  at once, the blue door opens. When heroes stand on both of the eastern ones, the yellow door opens.
minions:
  A: { beastman: 2, skeleton: 2, razorwing: 2 }
  B: { sorcerer: 2, hell-hound: 2 }
  C: { ferrox: 2, kobold: 4 }
  D: { dark-priest: 2, blood-ape: 2 }
map: |
  ####,n,##..p.####.C.###
  ,,,,,,,##....###...*###
  ,,,,,,,#..r...#.....###
  ,,@,,,,J......Y..aa.K,P
  ,,,,,,,J......Y..aa.K,,
  ,,,,,,,#..r...#.....###
  ####,v,##*...###....###
  #########..q.####.$.###
legend:
  a: { monster: naga, master: true, name: Issith, tag: issith, leader: true, gives: { maxWounds: 6, armor: 1 } }
  n: { terrain: summoning-circle, mark: north-west }
  v: { terrain: summoning-circle, mark: south-west }
  p: { terrain: summoning-circle, mark: north-east }
  q: { terrain: summoning-circle, mark: south-east }
  J: { door: blue }
  Y: { door: yellow }
areas:
  1:
    name: Two by Two
    triggers:
      - when: hero-enters
        held: [north-west, south-west]
        once: true
        do:
          - removeDoors: blue
      - when: hero-enters
        held: [north-east, south-east]
        once: true
        do:
          - removeDoors: yellow
