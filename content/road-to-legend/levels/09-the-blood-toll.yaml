format: 1
game: descent1
kind: level
deck: dungeon
number: 9
id: the-blood-toll
title: The Blood Toll
origin: house
setting: temple
story: A red line crosses the floor from wall to wall. The toll-keeper takes no coin, and is happy to extend credit.
rules: >-
  Sseleth is a master Naga with 5 extra wounds. While she lives, a hero who steps onto a summoning circle of the toll
  line chooses: they take 2 wounds, or the overlord gains 3 threat.
minions:
  A: { skeleton: 3, sorcerer: 2 }
  B: { beastman: 2, skeleton: 2, razorwing: 1 }
  C: { ferrox: 2, skeleton: 3 }
  D: { dark-priest: 2, beastman: 3 }
map: |
  ##########*.$####P,#
  #,,,,###....r####KK#
  ,,,,,,,O...........#
  ,,@,,,,O.......aa..#
  ,,,,,,##..###..aa..#
  #,,,,,##..###......#
  ##,,####..####..r.C#
  ##,,,,,O.......#...#
  ##,,,,,O......*#####
  #########.....######
legend:
  a: { monster: naga, master: true, name: Sseleth, tag: sseleth, leader: true, gives: { maxWounds: 5 } }
  O: { terrain: summoning-circle, mark: line }
areas:
  1:
    name: The Blood Toll
    triggers:
      - when: hero-enters
        at: line
        living: sseleth
        do:
          - choose:
              - label: Pay 2 wounds
                do: [{ harm: { who: hero, wounds: 2 } }]
              - label: Give the overlord 3 threat
                do: [{ threat: -3 }]
