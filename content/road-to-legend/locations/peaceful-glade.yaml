format: 1
game: descent1
kind: level
deck: outdoors
id: peaceful-glade
title: Peaceful Glade
origin: house
setting: forest
story: A ring of white stones lies in the sun, and deer graze right up to it. Anger is hard work here.
rules: No attack rolls more than 3 power dice.
ambush: [blank]
map: |
  ##EE#EE##
  ##,,,,,##
  ##,,=,,##
  ##,=,=,##
  ##,,@,,##
  ##,,,,,##
  ##.....##
  #......t#
  #.......#
  t........
  ...r.r...
  ..r...r..
  .........
  ..r...r..
  ...r.r...
  t.......t
  #........
  #........
  ##......#
  ##...t..#
  ##XX##XX#
areas:
  1: { name: Peaceful Glade }
