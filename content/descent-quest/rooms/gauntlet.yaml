format: 1
game: descent1
kind: dungeon-card
id: gauntlet
title: The Gauntlet
origin: house
setting: dungeon
story: >-
  The builders left a safe way through for themselves. It is not the short one.
map: |
  ##XX##
  *.....
  .xxx..
  ......
  ..dddd
  ......
  dddd..
  ......
  $.xx..
  ......
  ##EE##
