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
  hall, the door to the next one opens, and each hero on the level heals 4 wounds. Only the third judge is a leader.
minions:
  A: { beastman: 2, skeleton: 2 }
  B: { skeleton: 3, sorcerer: 1 }
  C: { kobold: 4, ferrox: 1 }
  D: { dark-priest: 1, skeleton: 3 }
map: |
  ######..r.###########
  ,,,,,#....#2..l..k###
  ,@,,,,...l#*...eee###
  ,,,,,,...aJ....eee###
  ,,,,,#...aJ.......###
  ,,,,,#....#.....k.###
  ######$.l######YY####
  ###########C....3.###
  ########P,K..gg..l###
  ########,,K..gg...###
  ###########l*...l####
legend:
  a: { monster: hell-hound, master: true, name: Scorch, tag: scorch, gives: { maxWounds: 2 } }
  J: { door: blue }
  Y: { door: yellow }
  k: { monster: skeleton }
  e: { monster: dragon, name: Pyra, tag: pyra, gives: { armor: -1 } }
  g: { monster: demon, name: Ashmodai, tag: ashmodai, leader: true, gives: { armor: -1 } }
areas:
  1:
    name: Trial by Fire
    triggers:
      - when: monster-killed
        which: scorch
        do:
          - monsters: { destroy: true }
          - heal: { who: all, wounds: 4 }
          - removeDoors: blue
  2:
    name: The Second Trial
    story: The second judge fills most of her hall.
    rules: Pyra is a Dragon with −1 armor.
    triggers:
      - when: monster-killed
        which: pyra
        do:
          - monsters: { destroy: true }
          - heal: { who: all, wounds: 4 }
          - removeDoors: yellow
  3:
    name: The Third Trial
    story: The last judge has already made up his mind.
    rules: Ashmodai is a Demon with −1 armor.
    triggers:
      - when: monster-killed
        which: ashmodai
        do:
          - monsters: { destroy: true }
          - heal: { who: all, wounds: 4 }
