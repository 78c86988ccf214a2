format: 1
game: descent1
kind: level
deck: outdoors
id: secure-clearing
title: Secure Clearing
origin: house
setting: forest
story: >-
  Woodcutters have left stumps and stakes all over this clearing. Nobody can take a proper swing without barking a
  shin.
rules: Melee attacks have −2 damage.
ambush: [blank]
map: |
  ######XX#
  ###.....#
  ##t.....#
  ##......t
  #t...T...
  #........
  #..r.....
  #.....r..
  X........
  X...T....
  #.T...T..
  #.......t
  #t..r...#
  ##.....t#
  ###...###
  ##,,,,,##
  ##,,@,,##
  ##,=,=,##
  ##,,=,,##
  ##,,,,,##
  ##EE#EE##
areas:
  1: { name: Secure Clearing }
