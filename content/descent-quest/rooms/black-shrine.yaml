format: 1
game: descent1
kind: dungeon-card
id: black-shrine
title: Black Shrine
origin: house
setting: crypt
story: >-
  The priest on the altar has a knife, and is not pointing it at you.
rules: If the priest on the altar lives to act, he gives his life for a dark power.
map: |
  ####XX##
  *..cc...
  ..cpcc..
  ..cccc..
  ...cc...
  ........
  .r....r.
  ........
  ###EE###
legend:
  p: { monster: dark-priest, terrain: evil-altar }
triggers:
  - when: altar-woken
    once: true
    do:
      - darkPower: true
