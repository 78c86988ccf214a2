format: 1
game: descent1
kind: quest
id: cauldron-of-tears
title: Cauldron of Tears
origin: house
setting: crypt
story: >-
  In the village nobody moves. The baker is stone at her oven, and the children are stone in the middle of a game.
  Only Father Mikael is left, with one grey leg, and he points to the hill where the medusae keep their cauldron.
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
  ##########...K..j.###########
  ########.h.r....r.k.#########
  ########.....OO.....#########
  ########.n...OO...n.#########
  ########..r......r..#########
  ########5..........y#########
  #############RR##############
  #############..##############
  #########y.t....t.*.#########
  #########..j......k.#########
  #########.t..~~..t..##3.g.gy#
  #########4...~~....D...rr...#
  #########..........D........#
  #########.t.n...t.+##..rr.k.#
  #############DD######C.....!#
  #############..###########..#
  #############.a###########DD#
  ######*...2..............a..#
  ######.C..........r........$#
  ######..#####################
  ######DD#####################
  ###n..1...n##################
  ###..r..r..##################
  ###C.......##################
  ###..r..r..##################
  ###n......N##################
  ######DD#####################
  #####....####################
  #####.@0.####################
  #####....####################
legend:
  C: { chest: copper }
  y: { chest: silver }
  R: { door: red }
  "!": { runekey: red }
  n: { monster: beastman }
  N: { monster: beastman, master: true }
  a: { monster: shade }
  g: { monster: skeleton }
  k: { monster: sorcerer }
  j: { monster: medusa }
  h: { monster: medusa }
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
    story: The path is lined with garden ornaments. All of them were running away.
  1:
    name: The Porch of Statues
    story: Four stone beastmen crouch in the corners. One of them blinks.
  2:
    name: The Moaning Gallery
    story: It sounds like a draught, but the torches burn straight up.
  3:
    name: The Collection
    setting: castle
    story: Shelf upon shelf of small stone animals, and on the top one, heads with helmets like yours.
  4:
    name: The Blue Garden
    setting: forest
    story: Somebody with an eye for it has arranged the broken limbs into borders and beds.
  5:
    name: The Coven
    setting: temple
    story: The oldest of them goes on stirring. She has a place picked out for each of you, she says, beside the last lot.
    triggers:
      - when: monster-killed
        which: crone
        do:
          - conquest: 4
          - win: >-
              The cauldron rolls to your feet, quite empty. It is Father Mikael who fills it, when he hears whom she
              asked for at the end, and by morning the bread is burning in the village.
