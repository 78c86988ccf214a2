format: 1
game: descent1
kind: dungeon-card
id: storm-cell
title: Storm Cell
origin: house
setting: castle
story: >-
  He was locked in here with his lightning, and has had time to practise.
rules: No monster card is drawn here. Vessic is a master Sorcerer with Bolt and 2 extra wounds for each hero.
monsterCard: false
map: |
  ###XX###
  C.......
  ...OO..*
  .r.Ov...
  ......r.
  ........
  .r......
  ###EE###
legend:
  v:
    monster: sorcerer
    master: true
    name: Vessic
    terrain: summoning-circle
    gives: { bolt: 1 }
    perHero: { maxWounds: 2 }
