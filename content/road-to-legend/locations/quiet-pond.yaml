format: 1
game: descent1
kind: level
deck: outdoors
id: quiet-pond
title: Quiet Pond
origin: house
setting: forest
story: Nothing moves here without setting off the frogs.
rules: There is never an ambush here.
ambush: []
map: |
  #########..t....#####
  #######............##
  E,,,,,.....~~~..t...X
  E,,=,,....~~~~~.....X
  #,=,@,....~~~~~.....#
  E,,=,,.....~~~.....##
  E,,,,,t.........t..##
  #######....t......###
  ########.........####
  ############XX#######
areas:
  1: { name: Quiet Pond }
