format: 1
game: descent1
kind: quest
id: cauldron-of-tears
title: Cauldron of Tears
origin: house
setting: crypt
story: >-
  In the village nobody moves. The baker is stone at her oven, and the children are stone in the middle of a game. Only
  Father Mikael is left, with one grey leg, and he points to the hill where the medusae keep their cauldron.
goal: Find the Old Crone and kill her.
conquest: 5
treachery: { event: 3, trap: 2, monster: 4 }
chests:
  copper:
    - { curses: 1, conquest: 2, treasure: 1 }
    - { curses: 1, conquest: 1, coins: 100, treasure: 1 }
    - { curses: 2, treasure: 1, feats: 1 }
  silver:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 1, conquest: 1, coins: 200, treasure: 1 }
    - { curses: 1, conquest: 1, treasure: 1 }
map: |
  #####..j.5...q..#########
  ####.....K.......########
  ####.nr.......rk.########
  ####.....OO......########
  #####...........#########
  #########RR##############
  ####t.Y.*.....t###T.TT.Y.
  ####.....4.....###.......
  ####.h.~~......D...3...k.
  ####.v.~~......D.......z.
  ####t...$.....t###!.....g
  #####...Y.....######..###
  ####################DD###
  ######n..1....n###...$.##
  .t..##.........###.*.C.##
  ..0.D..*..C....D..2....##
  .@..D..........D......a##
  .t..##..C......###.e...##
  ######y.......n##########
legend:
  h: { monster: razorwing, heroes: 3 }
  z: { monster: skeleton, master: true, heroes: 3 }
  C: { chest: copper }
  Y: { chest: silver }
  R: { door: red }
  "!": { runekey: red }
  n: { monster: beastman }
  y: { monster: beastman, heroes: 3 }
  a: { monster: shade }
  e: { monster: shade, heroes: 4 }
  g: { monster: skeleton }
  k: { monster: sorcerer }
  v: { monster: razorwing }
  j: { monster: medusa }
  q: { monster: skeleton, heroes: 4 }
  K:
    monster: medusa
    master: true
    name: The Old Crone
    tag: crone
    leader: true
    stats: { armor: 5 }
    perHero: { maxWounds: 5 }
areas:
  0:
    name: The Hill Gate
    setting: forest
    story: The path is lined with garden ornaments. All of them were running away.
  1:
    name: The Porch of Statues
    story: Stone beastmen crouch in the corners, very well done. One of them blinks.
  2:
    name: The Moaning Gallery
    story: It sounds like a draught, but the torches burn straight up.
  3:
    name: The Collection
    setting: castle
    story: Every specimen has a neat label. Vole, says one, and Stoat, and then, for most of the top shelf, Hero.
  4:
    name: The Blue Garden
    setting: forest
    story: Somebody with an eye for it has made a rockery of elbows. The gargoyles on the birdbath are not part of it.
  5:
    name: The Coven
    setting: temple
    story: >-
      The oldest of them goes on stirring. She has a place picked out for each of you, she says, beside the last lot.
    rules: The Old Crone is a master Medusa with 5 armor and 5 extra wounds for each hero.
    triggers:
      - when: monster-killed
        which: crone
        do:
          - conquest: 4
          - win: >-
              The cauldron rolls to your feet, quite empty. It is Father Mikael who fills it, when he hears whom she
              asked for at the end, and by morning the bread is burning in the village.
