format: 1
game: descent1
kind: quest
id: first-descent
title: The First Descent
origin: house
setting: dungeon
story: >-
  Something has moved into the cellars under the Guttered Candle, and it is drinking the stock. The landlady offers a
  week's board to anyone who will take it the bill.
goal: Find the ogre in the cellars, and kill him.
conquest: 8
chests:
  copper:
    - { conquest: 2, coins: 100 }
map: |
  #####...C.*#r..2..r
  .0..#......#.......
  .@..D.k....R...oo..
  ....D......R...oo..
  r...#...j..#......b
  #####.1..~~#r..b..r
legend:
  C: { chest: copper }
  R: { door: red }
  "*": { marker: glyph, mark: glyph }
  k: { mark: barrels }
  j: { mark: puddle }
  o: { mark: vat }
# Every monster is summoned, since one that is drawn on the map may ambush whoever opens its door.
reserves:
  - { monster: kobold, tag: tapster }
  - { monster: kobold, tag: lookout }
  - monster: ogre
    title: Cellar Ogre
    tag: debtor
    leader: true
    stats: { wounds: 32, armor: 1 }
    gives: { knockback: -1 }
areas:
  0: { name: The Cellar Stair }
  1:
    name: The Ale Store
    triggers:
      - when: revealed
        do:
          - summon: { tag: tapster, at: barrels }
          - summon: { tag: lookout, at: puddle }
      - when: hero-enters
        at: glyph
        once: true
        do:
          - unlock: red
  2:
    name: The Wine Vault
    triggers:
      - when: revealed
        do:
          - summon: { tag: debtor, at: vat }
      - when: monster-killed
        which: debtor
        do:
          - win: The bill is settled. The landlady starts a new one, in your name.
