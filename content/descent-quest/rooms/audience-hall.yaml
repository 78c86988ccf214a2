format: 1
game: descent1
kind: dungeon-card
id: audience-hall
title: Audience Hall
origin: house
setting: castle
story: >-
  The throne faces the door, so that the king would see who was coming to kill him.
map: |
  ####HH####
  #$......*#
  X........X
  X.r....r.X
  #........#
  #.r....r.#
  #........#
  ####EE####
