format: 1
game: descent1
kind: level
deck: outdoors
id: haunted-trail
title: Haunted Trail
origin: house
setting: crypt
story: Someone has been buried every few yards along this road. Cold fingers pick at your buckles as you pass.
rules: Every figure has −1 armor.
ambush: [blank, surge]
map: |
  #####XX##############
  ###f......t.#########
  ##.ff.....r..##,,,,,E
  #......r.......,,=,,E
  #..........ff..,@,=,#
  #...r...t...f..,,=,,E
  X.........r....,,,,,E
  X....ff......t#######
  ##t..f...r..#########
  #####.....###########
areas:
  1: { name: Haunted Trail }
