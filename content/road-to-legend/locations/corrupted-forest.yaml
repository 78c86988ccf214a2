format: 1
game: descent1
kind: level
deck: outdoors
id: corrupted-forest
title: Corrupted Forest
origin: house
setting: forest
story: The bark is wet, and the leaves turn to follow you. Stop to think, and the wood starts thinking too.
rules: A hero who places an order takes 2 wounds that ignore armor.
ambush: [blank, surge]
map: |
  ##EE#EE###
  ##,,,,,###
  ##,,=,,###
  ##,=,=,###
  ##,,@,,###
  ##,,,,,###
  ##.....###
  #t......##
  #...t.u.##
  ..u......#
  ........t#
  t.....t..X
  ....m....X
  ..tmmm...#
  u..mm...##
  ........##
  .......t##
  #....u..##
  #t.....###
  ##...#####
  ##XX######
areas:
  1: { name: Corrupted Forest }
