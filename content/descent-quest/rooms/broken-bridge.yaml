format: 1
game: descent1
kind: dungeon-card
id: broken-bridge
title: Broken Bridge
origin: house
setting: cave
story: >-
  The floor has fallen away on both sides of a strip of old paving.
map: |
  ###XX###
  *......$
  ........
  ooo..ooo
  ooo..ooo
  ........
  ........
  ###EE###
