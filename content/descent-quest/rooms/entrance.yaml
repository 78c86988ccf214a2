format: 1
game: descent1
kind: entrance
id: entrance
title: The Threshold
origin: house
setting: dungeon
story: >-
  The glyph behind you still hums with the warmth of the town. The door ahead does not.
map: |
  #XX#
  ....
  ....
  .@..
  ....
