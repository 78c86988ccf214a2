format: 1
game: descent1
kind: dungeon-card
id: cistern
title: The Cistern
origin: house
setting: dungeon
story: >-
  Black water fills the middle of the floor, and something has left wet prints round it.
map: |
  ..........
  .........*
  X..~~~....
  X..~~~....
  ...~~~...+
  ..........
  ..........
  ######EE##
