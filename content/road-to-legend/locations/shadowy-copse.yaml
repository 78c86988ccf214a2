format: 1
game: descent1
kind: level
deck: outdoors
id: shadowy-copse
title: Shadowy Copse
origin: house
setting: forest
story: It is dusk under these branches at any hour. You can hear a good deal more than you can see.
rules: No figure sees further than 3 spaces.
ambush: [blank, surge]
map: |
  ####..t...t..########
  ##t.....t.....#######
  X...t.......t..,,,,,E
  X........t.....,,=,,E
  #.....t......t.,@,=,#
  ##.t......t....,,=,,E
  ##.....t.......,,,,,E
  ###.t.......t.#######
  ###......t...########
  ######XX#############
areas:
  1: { name: Shadowy Copse }
