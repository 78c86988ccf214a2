format: 1
game: descent1
kind: dungeon-card
id: sunken-road
title: Sunken Road
origin: house
setting: cave
story: >-
  The old road goes on under a hand's depth of something that used to be a river.
map: |
  ##XX##
  ....*.
  mm..m.
  mmm...
  .mm..m
  ...mmm
  m...mm
  mm....
  ##EE##
