format: 1
game: descent1
kind: dungeon-card
id: smeltery
title: The Smeltery
origin: house
setting: forge
story: >-
  Nobody has fed these channels for a century, and they have not cooled at all.
map: |
  ######XX##
  *.........
  ..lll.....
  ....l..ll.
  .T......l.
  .T..l....C
  ....ll....
  ..........
  #EE#######
