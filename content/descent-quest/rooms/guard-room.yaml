format: 1
game: descent1
kind: dungeon-card
id: guard-room
title: Guard Room
origin: house
setting: castle
story: >-
  The last watch was never relieved. Their supper is still on the table.
map: |
  ###XX###
  *.......
  ........
  ..TT....
  ........
  ......B.
  ......B.
  ###EE###
