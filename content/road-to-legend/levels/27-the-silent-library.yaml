format: 1
game: descent1
kind: level
deck: dungeon
number: 27
id: the-silent-library
title: The Silent Library
origin: house
setting: castle
story: The shelves go up out of sight, and a sign asks for quiet. The librarian has ways of enforcing it.
rules: >-
  Lady Quill is a master Sorcerer with 4 extra wounds. While she lives, the heroes' attacks have no power dice. The
  encounter marker is her rule book: a hero who steps on it tears it up, which ends this and draws them a feat.
minions:
  A: { skeleton: 3, sorcerer: 1 }
  B: { razorwing: 2, skeleton: 2 }
  C: { kobold: 4, sorcerer: 1 }
  D: { dark-priest: 2, skeleton: 1 }
map: |
  ,,,,,###.........C###
  ,,@,,###.rrr.rrr..###
  ,,,,,,.........*..###
  ,,,,,,...T?T......###
  ######.......rr.a.K,P
  ######.rr..r......K,,
  ######.rr..r..rr..###
  ######*....r.....$###
legend:
  a: { monster: sorcerer, master: true, name: Lady Quill, tag: quill, leader: true, gives: { maxWounds: 4 } }
  "?": { terrain: table, marker: encounter, mark: book }
areas:
  1:
    name: The Silent Library
    triggers:
      - when: revealed
        do:
          - standing: { name: Silence, for: heroes, gives: { powerless: 1 }, while: { living: quill, left: book } }
      - when: marker-taken
        at: book
        do:
          - feat: hero
