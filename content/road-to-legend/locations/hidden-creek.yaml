format: 1
game: descent1
kind: level
deck: outdoors
id: hidden-creek
title: Hidden Creek
origin: house
setting: forest
story: >-
  The water runs over a bed of dull grey stones, and makes no sound. Spells come out small here, like voices in snow.
rules: Magic attacks have −1 range and −1 damage.
ambush: [blank]
map: |
  ##XX######
  ##...#####
  ##.......#
  #t....t..X
  #...r....X
  #........#
  .....~~..~
  ....~~~..~
  ~~..~~....
  ~~........
  .........t
  t....r...#
  #.t......#
  #......t##
  ##.....###
  ##,,,,,###
  ##,,@,,###
  ##,=,=,###
  ##,,=,,###
  ##,,,,,###
  ##EE#EE###
areas:
  1: { name: Hidden Creek }
