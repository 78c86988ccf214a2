format: 1
game: descent1
kind: dungeon-card
id: pillared-hall
title: Pillared Hall
origin: house
setting: temple
story: >-
  Half the pillars hold up the roof. The other half lie where it threw them.
map: |
  ###XX###
  ........
  .r....r.
  ........
  *......X
  .r..r..X
  ........
  ........
  .r....r.
  ###EE###
