format: 1
game: descent1
kind: dungeon-card
id: dogleg
title: The Dogleg
origin: house
setting: crypt
story: >-
  The passage turns hard, as if the diggers had met something and gone round it.
map: |
  ..........
  .*.......X
  .........X
  ....r.....
  ....######
  ....######
  ....######
  #EE#######
