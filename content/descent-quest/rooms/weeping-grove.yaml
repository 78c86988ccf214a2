format: 1
game: descent1
kind: dungeon-card
id: weeping-grove
title: Weeping Grove
origin: house
setting: forest
story: >-
  Trees, this far down. They lean toward your torches.
map: |
  ###XX#####
  t.......t#
  ..t..*....
  ......t..X
  .t.......X
  ....tt....
  +.......t#
  #.......##
  ###EE#####
