format: 1
game: descent1
kind: dungeon-card
id: winding-stair
title: Winding Stair
origin: house
setting: castle
story: >-
  The landing above is twenty feet away, and the stair takes sixty to get there.
map: |
  #########XX#
  #######.....
  #######.>..*
  #######.....
  ......#.....
  .>....######
  ......######
  .....$######
  ......######
  ......######
  ##EE########
