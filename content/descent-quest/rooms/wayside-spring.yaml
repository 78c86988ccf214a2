format: 1
game: descent1
kind: dungeon-card
id: wayside-spring
title: Wayside Spring
origin: house
setting: temple
story: >-
  Whatever else lives down here has agreed to leave this place alone.
rules: No monster card is drawn here, and no event is rolled next round. Each hero heals 2 wounds.
monsterCard: false
map: |
  ##XX##
  *.....
  ..FF..
  ..FF..
  ......
  ##EE##
triggers:
  - when: revealed
    do:
      - calm: 1
      - heal: { who: all, wounds: 2 }
