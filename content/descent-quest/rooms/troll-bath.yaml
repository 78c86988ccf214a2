format: 1
game: descent1
kind: dungeon-card
id: troll-bath
title: The Troll's Bath
origin: house
setting: cave
story: >-
  It has soaked in the healing water for so long that it has stopped needing to.
rules: No monster card is drawn here. Old Mossback is a Troll with Regeneration 2.
monsterCard: false
map: |
  ##....####
  #..MM..C.#
  ...MM.....
  .~~FF~~..X
  ..~..~...X
  *.........
  #........#
  ####EE####
legend:
  M: { monster: troll, name: Old Mossback, gives: { regeneration: 2 } }
