format: 1
game: descent1
kind: level
deck: dungeon
number: 29
id: the-millstone
title: The Millstone
origin: house
setting: forge
story: >-
  The whole floor of this hall is one great wheel, and something below is still turning it. The miller grinds whatever
  comes in.
rules: >-
  Grist is a master Beastman with 7 extra wounds and +1 armor. As each of the overlord's turns ends, the square of 6
  spaces by 6 round the hub, the block of rubble, turns a quarter turn clockwise with everything on it. Every space
  beside Grist counts as scything blades.
minions:
  A: { skeleton: 3, beastman: 2 }
  B: { sorcerer: 2, razorwing: 2 }
  C: { ferrox: 2, skeleton: 3 }
  D: { dark-priest: 2, beastman: 3 }
map: |
  #########..$##########
  ######..........######
  ,,,,##..o.......#.C###
  ,,,,,,......*......###
  ,@,,,,....rr.......###
  ,,,,##....rr....#a.K,P
  ,,,,##..m.......#..K,,
  ######..m....o..######
  ######.*........######
legend:
  a: { monster: beastman, master: true, name: Grist, tag: grist, leader: true, gives: { maxWounds: 7, armor: 1 } }
  r: { terrain: rubble, mark: hub }
areas:
  1:
    name: The Millstone
    triggers:
      - when: revealed
        do:
          - standing: { name: Grist's flails, for: grist, ring: blades }
      - when: overlord-turn-end
        do:
          - turn: { around: hub, radius: 2 }
