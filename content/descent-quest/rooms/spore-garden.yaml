format: 1
game: descent1
kind: dungeon-card
id: spore-garden
title: Spore Garden
origin: house
setting: hive
story: >-
  Someone planted these in rows. The rows have since had ideas of their own.
map: |
  ##.....###
  #..uu...*#
  X..u.....#
  X.....uu..
  #.uu..u...
  #.u.......
  ##......+#
  ####EE####
