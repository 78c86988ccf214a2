format: 1
game: descent1
kind: dungeon-card
id: hatchery
title: The Hatchery
origin: house
setting: hive
story: >-
  The eggs are warm, and one of them is ticking.
rules: In the third round, if an egg is left, Lava Beetles hatch. Whoever breaks an egg finds 50 coins of amber.
map: |
  ###XX###
  .......*
  .e....e.
  ...nn...
  ........
  .e......
  #......#
  ###EE###
legend:
  e: { monster: monster-egg }
  n: { mark: nest }
triggers:
  - when: round-start
    every: 3
    living: monster-egg
    once: true
    do:
      - spawn: { groups: [{ monster: lava-beetle, count: 1, perHero: 0.5, max: 2 }], at: nest, ambush: false }
  - when: monster-killed
    which: monster-egg
    do:
      - coins: { who: hero, amount: 50 }
