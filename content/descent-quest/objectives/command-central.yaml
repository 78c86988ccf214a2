format: 1
game: descent1
kind: objective
id: command-central
title: Command Central
origin: inferred
setting: castle
story: >-
  Maps cover the tables, and every one of them shows your town. The general has no fixed shape, but its orders are very clear.
rules: >-
  'alTh'gha is a master Chaos Beast with 4 extra wounds for each hero, and never leaves this area. Every monster has
  Command while it is in here.
goal: Kill 'alTh'gha.
map: |
  ##...HH...##
  #C...KK...$#
  .....KK.....
  .TT......TT.
  .j........k.
  ...r....r...
  ............
  .n.TT..TT.m.
  ............
  ##........##
  #####EE#####
legend:
  K:
    monster: chaos-beast
    master: true
    name: "'alTh'gha"
    leader: true
    confined: true
    perHero: { maxWounds: 4 }
  n: { monster: kobold }
  m: { monster: beastman, heroes: 2 }
  k: { monster: skeleton, heroes: 3 }
  j: { monster: skeleton, heroes: 4 }
triggers:
  - when: revealed
    do:
      - areaGives: { command: 1 }
