format: 1
game: descent1
kind: quest
id: cauldron-of-tears
title: Cauldron of Tears
origin: house
setting: crypt
story: >-
  The village has not answered a letter since the thaw, and its pigeons have never had so many places to sit. Father
  Mikael, who is the only one left with a voice, blames the medusae on the hill and asks you to fetch their cauldron.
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
  #####..j.5.....q..#########
  ####.....K.........########
  ####.nr.........rk.########
  ####.....OO........########
  #####.............#########
  #########RR################
  ####t.Y.*.......t###T.TT.Y.
  ####.....4.......###.......
  ####.h.~~........D...3...k.
  ####.v.~~........D.......z.
  ####t...$.......t###!.....g
  #####...Y.......######..###
  ######################DD###
  ######n..1......n###...$.##
  .t..##...........###.*.C.##
  ..0.D..*..C......D..2....##
  .@..D............D......a##
  .t..##..C........###.e...##
  ######y.........n##########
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
    name: The Boot Room
    story: Every mirror has been turned to the wall. The servants work in blindfolds, and have already smelled you.
  2:
    name: The Back Passage
    story: >-
      Shed skins hang on the coat pegs, hundreds to a hat. Between two of the pegs hangs a shadow that nobody is
      casting.
  3:
    name: The Counting House
    setting: castle
    story: >-
      The coven sells to palaces, by the ton. Its clerk looks up from the order book, and asks if any of you can hold a
      trident.
  4:
    name: The Mouse Farm
    setting: forest
    story: >-
      All that hair has to be fed. The long grass seethes round the pond, and something leathery has come in to poach.
  5:
    name: The Coven
    setting: temple
    story: The Old Crone is having her snakes put in curlers. She does not get up, but she does send for her spectacles.
    rules: The Old Crone is a master Medusa with 5 armor and 5 extra wounds for each hero.
    triggers:
      - when: monster-killed
        which: crone
        do:
          - conquest: 4
          - win: >-
              It takes all of you to get the cauldron down the hill, and a sack of onions to fill it. Father Mikael goes
              from door to door with a ladle, and behind him the pigeons go up in alarm.
