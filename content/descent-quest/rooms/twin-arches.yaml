format: 1
game: descent1
kind: dungeon-card
id: twin-arches
title: Twin Arches
origin: house
setting: temple
story: >-
  Two arches face each other over the water. Step into one and you step out of the other.
map: |
  ####XX####
  *.......G.
  .........C
  ~~~..~~~~~
  ~~~..~~~~~
  ..........
  .G........
  ..........
  ####EE####
