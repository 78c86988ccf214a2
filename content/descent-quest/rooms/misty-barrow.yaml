format: 1
game: descent1
kind: dungeon-card
id: misty-barrow
title: Misty Barrow
origin: house
setting: crypt
story: >-
  The fog lies in the room like a guest who has been here for years.
map: |
  #####XX##
  S...f....
  ...fff...
  ....f...*
  .f.......
  fff...ff.
  .f....f..
  .........
  ##EE#####
