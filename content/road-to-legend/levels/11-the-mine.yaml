format: 1
game: descent1
kind: level
deck: dungeon
number: 11
id: the-mine
title: The Mine
origin: house
setting: cave
story: The miners left their picks in the rock and their lunch on the cart. The seams still glitter, between the webs.
rules: >-
  Geos is a master Bane Spider with 6 extra wounds and +1 armor. The four encounter markers are seams. A hero who
  steps on one rolls a power die. Surge: the party gains 200 coins. Blank: the roof falls, and they take 2 wounds.
  Enhancement: nothing.
minions:
  A: { skeleton: 5, razorwing: 2, sorcerer: 1 }
  B: { bane-spider: 2, beastman: 3 }
  C: { kobold: 5, ferrox: 2 }
  D: { beastman: 3, razorwing: 4, dark-priest: 1 }
map: |
  #,,,####?..####..?##
  ,,,,,###r...##....##
  ,,@,,,,......*.....#
  ,,,,,,,...##.......#
  #,,,###..####..##..#
  #######..####..##.$#
  ####?...........####
  ####.........aa..K,P
  #####..*.r...aa..K,,
  ######..###C...?####
legend:
  a: { monster: bane-spider, master: true, name: Geos, tag: geos, leader: true, gives: { maxWounds: 6, armor: 1 } }
  "?": { marker: encounter, mark: seam }
areas:
  1:
    name: The Mine
    triggers:
      - when: marker-taken
        at: seam
        do:
          - roll: { surge: [{ treasury: 200 }], blank: [{ harm: { who: hero, wounds: 2 } }] }
