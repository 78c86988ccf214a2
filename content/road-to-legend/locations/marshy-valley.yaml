format: 1
game: descent1
kind: level
deck: outdoors
id: marshy-valley
title: Marshy Valley
origin: house
setting: forest
story: The road gives up by degrees. Round every pool is a ring of ground that only looks like grass.
rules: Each space beside water costs 1 more movement to enter.
ambush: [blank]
map: |
  #####..~~...#########
  ##......~....t#######
  X..............,,,,,E
  X...~..........,,=,,E
  #...~.....~~...,@,=,#
  #..........~...,,=,,E
  ##.....t.......,,,,,E
  ##~~..........#######
  ###~......t..########
  ########XX###########
areas:
  1: { name: Marshy Valley }
