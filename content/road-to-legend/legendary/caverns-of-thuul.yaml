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
  Thuul is a Giant with 10 extra wounds and −1 armor. He cannot be wounded while one of the three crystals stands.
  They are leaders too, and each one broken deals every monster 2 wounds. While one stands, a Razorwing drops from the
  roof as each even turn of the overlord's ends, unless two that did so are still alive. When Thuul dies, each hero
  draws a treasure and gains 2 maximum wounds for good, and the party gains 1,000 coins.
minions:
  A: { razorwing: 3, bane-spider: 1 }
  B: { beastman: 3, skeleton: 2 }
  C: { ferrox: 2, kobold: 4 }
  D: { blood-ape: 1, dark-priest: 2 }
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
  a: { monster: giant, name: Thuul, tag: thuul, leader: true, gives: { maxWounds: 10, armor: -1 } }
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
          - muster: { monster: razorwing, tag: roosting, at: random, most: 2 }
      - when: monster-killed
        which: thuul
        do:
          - treasure: { who: party }
          - permanent: { who: party, gives: { maxWounds: 2 } }
          - treasury: 1000
