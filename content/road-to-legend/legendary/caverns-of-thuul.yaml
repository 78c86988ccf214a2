format: 1
game: descent1
kind: level
deck: legendary
id: caverns-of-thuul
title: The Caverns of Thuul
origin: house
setting: cave
story: >-
  The crystals of Thuul were a wonder of the world until something learned to live in their light. It has grown too
  large to leave, and it knows that you can.
rules: >-
  Thuul is a master Giant with 8 extra wounds. He cannot be wounded while one of the three crystals stands. They are
  leaders too, and each one broken deals every monster 2 wounds. While one stands, a Razorwing drops from the roof as
  each even turn of the overlord's ends. When Thuul dies, each hero draws a treasure and gains 2 maximum wounds for
  good, and the party gains 1,000 coins.
minions:
  A: { razorwing: 3, bane-spider: 2 }
  B: { beastman: 3, master-beastman: 1, skeleton: 2 }
  C: { ferrox: 2, kobold: 5 }
  D: { blood-ape: 2, dark-priest: 2 }
map: |
  ##########..k.#####..C.#####
  #########......###......####
  #,,,####..u..........~~..###
  ,,,,,##......r.......~~..###
  ,,@,,,...~~.....r........###
  ,,,,,,...~~..*.....aa..k.###
  #,,,##.......oo....aa....###
  #####...r....oo..........K,P
  #####$...........r..u....K,,
  #######..u..###.......######
  ########...####..k..C#######
legend:
  a: { monster: giant, master: true, name: Thuul, tag: thuul, leader: true, gives: { maxWounds: 8 } }
  k: { monster: ice-pillar, title: Crystal, tag: crystal, leader: true, gives: { armor: -2 } }
areas:
  1:
    name: The Caverns of Thuul
    triggers:
      - when: revealed
        do:
          - standing: { name: The crystals, for: thuul, warded: true, while: { living: crystal } }
      - when: monster-killed
        which: crystal
        do:
          - say: The crystal screams as it breaks.
          - monsters: { wounds: 2 }
      - when: overlord-turn-end
        turn: 2
        every: 2
        living: crystal
        do:
          - muster: { monster: razorwing, at: random }
      - when: monster-killed
        which: thuul
        do:
          - treasure: { who: party }
          - permanent: { who: party, gives: { maxWounds: 2 } }
          - treasury: 1000
