format: 1
game: descent1
kind: dungeon-card
id: frozen-lake
title: Frozen Lake
origin: house
setting: ice
story: >-
  Faces look up through the ice. None of them look surprised.
map: |
  ##XX######
  ssss...s*.
  s.iiii..s.
  ..iiiii...
  ..iiiii..$
  s..iii....
  ss......ss
  ######EE##
