format: 1
game: descent1
kind: objective
id: waltzing-death
title: Waltzing Death
origin: inferred
setting: ice
story: >-
  Somewhere below, a millstone the size of a village is turning. The ballroom turns with it, and the dancers have been waiting for partners.
rules: >-
  The main room turns a quarter clockwise each round, and nothing crosses the rubble that closes its halls. Kill every
  master that was here, then leave by the glyph in the wendigos' hall until nobody is left in the dungeon.
goal: Kill every master here, then all leave by the wendigos' glyph.
map: |
  ########.g..########
  ########WWww########
  ########WWww########
  ########....########
  #########..#########
  #####RRRRRRRRRR#####
  #####R.p....q.R#####
  #####R.o..n.o.R#####
  ....#R.y....j.R#....
  .a...R...hh.......k.
  C....R...hh........$
  ....#R........R#....
  #####R.o....o.R#####
  #####R........R#####
  #####RRRR..RRRR#####
  #########..#########
  #########EE#########
legend:
  g: { marker: glyph, mark: way-out }
  h: { terrain: summoning-circle, mark: hub }
  W: { monster: wendigo, master: true }
  w: { monster: wendigo, master: true, heroes: 2 }
  p: { monster: sorcerer, master: true, heroes: 2 }
  q: { monster: dark-priest, master: true, heroes: 3 }
  y: { monster: deep-elf, master: true, heroes: 2 }
  j: { monster: ferrox, master: true, heroes: 3 }
  n: { monster: beastman, master: true }
  k: { monster: medusa, master: true, heroes: 4 }
  a: { monster: razorwing, master: true, heroes: 2 }
triggers:
  - when: round-start
    do:
      - turn: { around: hub, radius: 4 }
  - when: hero-leaves
    at: way-out
    cleared: masters
    lastOut: true
    do:
      - win: The last of you steps through the glyph. Behind you the room goes on turning, with nobody left to dance.
