format: 1
game: descent1
kind: level
deck: dungeon
number: 26
id: trial-by-fire
title: Trial by Fire
origin: house
setting: forge
story: >-
  Three halls lie end to end, each hotter than the last. A judge waits in each, and the door behind it stays shut
  until the verdict.
rules: >-
  Scorch is a master Hell Hound with 2 extra wounds. When the judge of a hall dies, so does every monster in that
  hall, and the door to the next one opens. Only the third judge is a leader.
minions:
  A: { beastman: 3, skeleton: 1 }
  B: { hell-hound: 2, skeleton: 1 }
  C: { kobold: 4, ferrox: 1 }
  D: { dark-priest: 2, skeleton: 1 }
map: |
  ,,,,#...l.#2..l..*###
  ,@,,,.....#..k.eee###
  ,,,,,...a.J....eee###
  ,,,,#.l.a.J...l...###
  #####.....#.k.....###
  ######$..######YY####
  ###########C....3.###
  ########P,K..gg..l###
  ########,,K..gg...###
  ###########l....l####
legend:
  a: { monster: hell-hound, master: true, name: Scorch, tag: scorch, gives: { maxWounds: 2 } }
  J: { door: blue }
  Y: { door: yellow }
  k: { monster: skeleton }
  e: { monster: dragon, master: true, name: Pyra, tag: pyra }
  g: { monster: demon, master: true, name: Ashmodai, tag: ashmodai, leader: true }
areas:
  1:
    name: Trial by Fire
    triggers:
      - when: monster-killed
        which: scorch
        do:
          - monsters: { destroy: true }
          - removeDoors: blue
  2:
    name: The Second Trial
    story: The second judge fills most of her hall.
    rules: Pyra is a master Dragon.
    triggers:
      - when: monster-killed
        which: pyra
        do:
          - monsters: { destroy: true }
          - removeDoors: yellow
  3:
    name: The Third Trial
    story: The last judge has already made up his mind.
    rules: Ashmodai is a master Demon.
    triggers:
      - when: monster-killed
        which: ashmodai
        do:
          - monsters: { destroy: true }
