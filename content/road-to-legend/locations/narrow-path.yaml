format: 1
game: descent1
kind: level
deck: outdoors
id: narrow-path
title: Narrow Path
origin: house
setting: cave
story: >-
  The trail threads between boulders, with barely room to swing a cat. There is certainly none to swing anything
  larger.
rules: An attack affects only one figure.
ambush: [blank]
map: |
  ########....##.....##
  #######.............X
  E,,,,,##.......##...X
  E,,=,,....##..####..#
  #,=,@,...####..##...#
  E,,=,,#..####.......#
  E,,,,,#...##.......##
  #######............##
  ########....r..#....#
  #########.....##....#
  ################XX###
areas:
  1: { name: Narrow Path }
