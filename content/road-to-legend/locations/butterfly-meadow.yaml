format: 1
game: descent1
kind: level
deck: outdoors
id: butterfly-meadow
title: Butterfly Meadow
origin: house
setting: forest
story: >-
  The grass is warm and the air is full of small blue wings. It is hard to believe that anybody is trying to kill you.
rules: Each hero heals 4 wounds before the fight.
ambush: [blank]
map: |
  #########XX##########
  ###..t.......########
  ##.............,,,,,E
  #.........t....,,=,,E
  X..............,@,=,#
  X....~.........,,=,,E
  #....~~........,,,,,E
  ##.........t..#######
  ###.t.......#########
areas:
  1: { name: Butterfly Meadow }
