format: 1
game: descent1
kind: dungeon-card
id: crossways
title: The Crossways
origin: house
setting: dungeon
story: >-
  Three arches, and a different draught from each.
map: |
  ###XX###
  ##....##
  #......#
  X......X
  X..*...X
  #......#
  ##....##
  ###EE###
