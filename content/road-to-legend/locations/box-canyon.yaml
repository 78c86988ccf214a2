format: 1
game: descent1
kind: level
deck: outdoors
id: box-canyon
title: Box Canyon
origin: house
setting: cave
story: The walls close in, and then they meet. A pebble comes down from the rim behind you.
rules: The overlord takes the first turn.
ambush: [blank, surge]
map: |
  ############....#####
  #########r.......r###
  E,,,,,##.....r......X
  E,,=,,..............X
  #,=,@,...r..........#
  E,,=,,.......rr....##
  E,,,,,##.....r......X
  ########r...........X
  ##########..r.....###
  ###########.....#####
areas:
  1: { name: Box Canyon }
