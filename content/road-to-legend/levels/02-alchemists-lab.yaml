format: 1
game: descent1
kind: level
deck: dungeon
number: 2
id: alchemists-lab
title: Alchemist's Lab
origin: house
setting: castle
story: >-
  Every bench is crowded with glassware, and none of it is labelled. Carolus has been short of things to test it on.
rules: >-
  Carolus is a master Sorcerer with 6 extra wounds. The three encounter markers are flasks. While one is left, Carolus
  has +2 armor. A hero who steps on a flask drinks it and rolls a power die. Enhancement: they take a potion of their
  choice. Surge: they heal 3 wounds. Blank: they take 2 monkey tokens.
minions:
  A: { manticore: 2, skeleton: 1 }
  B: { skeleton: 3, sorcerer: 2 }
  C: { kobold: 4, ferrox: 2 }
  D: { dark-priest: 2, beastman: 3 }
map: |
  ##,,,,,#####...C#####
  ##,,@,,#####....$####
  ##,,,,,######DD######
  ###,,####....*...####
  ###,,###..TT?T....###
  #..,,.............###
  #.TT?......T...a..K,P
  #......#...T......K,,
  #.T....##.....T?T.###
  #.T.*..###.......####
  ##....#######..######
legend:
  a: { monster: sorcerer, master: true, name: Carolus, tag: carolus, leader: true, gives: { maxWounds: 6 } }
  "?": { terrain: table, marker: encounter, mark: flask }
areas:
  1:
    name: Alchemist's Lab
    triggers:
      - when: revealed
        do:
          - standing: { name: Fumes, for: carolus, gives: { armor: 2 }, while: { left: flask } }
      - when: marker-taken
        at: flask
        do:
          - roll:
              enhancement: [{ potion: hero }]
              surge: [{ heal: { who: hero, wounds: 3 } }]
              blank: [{ harm: { who: hero, tokens: { monkey: 2 } } }]
