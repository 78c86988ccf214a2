format: 1
game: descent1
kind: level
deck: outdoors
id: ancient-grove
title: Ancient Grove
origin: house
setting: forest
story: >-
  These trees were old before there was a road, and have grown together like a wall. The path goes where they let it.
rules: Trees are impassable.
ambush: [blank]
map: |
  ##########...t....###
  ########.....t......X
  E,,,,,..tt......t...X
  E,,=,,..tt..........#
  #,=,@,.......tt.....#
  E,,=,,.......tt..t..#
  E,,,,,...t..........#
  #######..t......t...#
  ########.....t.....##
  ##########...##...###
  ###############XX####
areas:
  1: { name: Ancient Grove }
