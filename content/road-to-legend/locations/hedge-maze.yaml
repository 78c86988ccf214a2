format: 1
game: descent1
kind: level
deck: outdoors
id: hedge-maze
title: Hedge Maze
origin: house
box: tomb-of-ice
setting: forest
story: The house is gone, but its garden has kept going. Nobody has clipped the thorns for a century.
rules: A figure that enters a tree takes 1 wound that ignores armor.
ambush: [blank]
map: |
  #######.............#
  #######.............X
  E,,,,,..tttt..ttt...X
  E,,=,,..t.......t...#
  #,=,@,..t.......t..t#
  E,,=,,.....ttt......#
  E,,,,,.......t......#
  #######tttt..t..ttt.#
  #######.............#
  #######.............#
  ##########XX#########
areas:
  1: { name: Hedge Maze }
