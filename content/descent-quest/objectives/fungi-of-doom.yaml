format: 1
game: descent1
kind: objective
id: fungi-of-doom
title: Fungi of Doom
origin: inferred
setting: hive
story: >-
  The lady of this garden feeds it herself, and she is delighted that you came in person.
rules: Lady Ssihthz is a master Naga with 6 extra wounds for each hero, and Knockback.
goal: Kill Lady Ssihthz.
map: |
  ###..uu..###
  #C..uNNu..u#
  ..o.uNNu.o..
  .jj......kk.
  .jj.u..u.kk.
  u..o....o..u
  uu...n....uu
  ...uu..uu...
  m..u....u.mm
  mm........m#
  #####EE#####
legend:
  N:
    monster: naga
    master: true
    name: Lady Ssihthz
    leader: true
    terrain: mushrooms
    gives: { knockback: 1 }
    perHero: { maxWounds: 6 }
  n: { monster: lava-beetle, heroes: 2 }
  j: { monster: bane-spider, heroes: 3 }
  k: { monster: bane-spider, master: true, heroes: 4 }
