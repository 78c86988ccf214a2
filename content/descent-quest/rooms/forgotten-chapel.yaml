format: 1
game: descent1
kind: dungeon-card
id: forgotten-chapel
title: Forgotten Chapel
origin: house
setting: temple
story: >-
  The god has moved on, but left a forwarding address.
rules: An offering at the altar heals each hero in the dungeon of 6 wounds and all effect tokens, once.
map: |
  ##..a..##
  #.......#
  X.......*
  X.T...T..
  ..T...T..
  .........
  #.......#
  ###EE####
legend:
  a: { terrain: altar, item: healing-potion }
triggers:
  - when: altar-woken
    once: true
    do:
      - heal: { who: all, wounds: 6, cleanse: true }
