format: 1
game: descent1
kind: level
deck: dungeon
number: 37
id: the-ossuary
title: The Ossuary
origin: house
setting: crypt
story: >-
  The bones are sorted by kind, and stacked to the roof. The sexton can put a set together faster than you can take
  one apart.
rules: >-
  The Sexton is a master Sorcerer with 6 extra wounds and +1 armor. Whenever another monster dies while he lives, roll
  a power die: on an enhancement, a Skeleton rises where it fell. When he dies, every Skeleton dies too.
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { sorcerer: 2, razorwing: 2 }
  C: { ferrox: 2, kobold: 3 }
  D: { dark-priest: 2, beastman: 2 }
map: |
  #####b..b###b...C####
  #####....###.....####
  ,,,,##..#####..######
  ,,,,,,........*..b###
  ,@,,,,.....b..r...###
  ,,,,##..........a.K,P
  ,,,,##..####......K,,
  #####....###..r..####
  #####b.*.###$...b####
legend:
  a:
    monster: sorcerer
    master: true
    name: The Sexton
    tag: sexton
    leader: true
    gives: { maxWounds: 6, armor: 1 }
areas:
  1:
    name: The Ossuary
    triggers:
      - when: monster-killed
        here: true
        living: sexton
        do:
          - roll: { enhancement: [{ muster: { monster: skeleton, at: fallen } }] }
      - when: monster-killed
        which: sexton
        do:
          - monsters: { which: skeleton, destroy: true }
