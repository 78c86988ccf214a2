format: 1
game: descent1
kind: dungeon-card
id: ossuary
title: Ossuary
origin: house
setting: crypt
story: >-
  The bones were sorted by size once. Lately someone has been sorting them by owner.
map: |
  ####XX##
  b.......
  ........
  ...rr..*
  ........
  ........
  .......b
  ##EE####
