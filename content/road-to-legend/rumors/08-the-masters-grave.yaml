format: 1
game: descent1
kind: level
deck: rumor
number: 8
id: the-masters-grave
title: The Master's Grave
origin: house
setting: temple
story: The mats are swept and the practice swords are racked. The teacher bows, and sends her pupils in first.
rules: >-
  Lady Ashen is a master Beastman with 6 extra wounds, +1 armor and Quick Shot. She cannot be wounded while a Pupil
  lives. The two Pupils on the mats are leaders too.
rumor:
  heard: A fencing teacher was buried with her two best pupils, at their own request. Lessons are said to continue.
  distance: 3
  reward:
    - xp: 5
minions:
  A: { skeleton: 3, beastman: 2 }
  B: { sorcerer: 2, razorwing: 2 }
  C: { ferrox: 2, kobold: 3 }
  D: { deep-elf: 1, skeleton: 3 }
map: |
  ########.S..S.###.C.#
  ,,,,###........##...#
  ,,,,,#..r..k.r....*.#
  ,@,,,,.........a..###
  ,,,,,,............K,P
  ,,,,,#..r..k.r....K,,
  ,,,,###........#..###
  ########..*..$.#..###
legend:
  a:
    monster: beastman
    master: true
    name: Lady Ashen
    tag: ashen
    leader: true
    gives: { maxWounds: 6, armor: 1, quickShot: 1 }
  k: { monster: skeleton, master: true, title: Pupil, tag: pupil, leader: true, gives: { maxWounds: 2, undying: -1 } }
areas:
  1:
    name: The Master's Grave
    triggers:
      - when: revealed
        do:
          - standing: { name: The lesson, for: ashen, warded: true, while: { living: pupil } }
