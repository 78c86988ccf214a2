format: 1
game: descent1
kind: level
deck: dungeon
number: 31
id: puppet-master
title: Puppet Master
origin: house
setting: castle
story: >-
  The ogre on the stage moves in jerks, and its eyes do not follow you. The strings run up and away, to a box at the
  back of the house.
rules: >-
  Marrow is a master Sorcerer with 5 extra wounds. The Puppet is a master Ogre with −1 speed. The Puppet cannot be
  wounded, and falls when Marrow, the leader, dies.
minions:
  A: { skeleton: 3, beastman: 2 }
  B: { razorwing: 2, skeleton: 3 }
  C: { kobold: 4, ferrox: 1 }
  D: { dark-priest: 2, skeleton: 2 }
map: |
  #,,,,###....####.C.#
  ,,,,,,#..TT..###...#
  ,,@,,,...gg......a.#
  ,,,,,,...gg........#
  #,,,,#...TT..##..#KK
  ######.......##..#,,
  ######..r.r......#P,
  #######*......*..###
  ########$..##...####
legend:
  a: { monster: sorcerer, master: true, name: Marrow, tag: marrow, leader: true, gives: { maxWounds: 5 } }
  g: { monster: ogre, master: true, name: The Puppet, tag: puppet, gives: { speed: -1 } }
areas:
  1:
    name: Puppet Master
    triggers:
      - when: revealed
        do:
          - standing: { name: On strings, for: puppet, warded: true }
      - when: monster-killed
        which: marrow
        do:
          - say: The strings go slack.
          - monsters: { which: puppet, destroy: true }
