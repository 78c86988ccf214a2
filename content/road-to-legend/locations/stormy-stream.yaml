format: 1
game: descent1
kind: level
deck: outdoors
id: stormy-stream
title: Stormy Stream
origin: house
setting: forest
story: The rain is coming sideways, and the ford is rising. Arrows go wherever the wind is going.
rules: Ranged attacks have −3 range.
ambush: [blank]
map: |
  ##########..~~..#XX##
  ########t...~~......#
  E,,,,,#.....mm......#
  E,,=,,...r..mm..t...#
  #,=,@,.....~~~......#
  E,,=,,.....~~...r..##
  E,,,,,..t..mm.......X
  #######....mm.......X
  ########..~~~..t...##
areas:
  1: { name: Stormy Stream }
