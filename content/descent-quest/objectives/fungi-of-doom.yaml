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
  #C.puNNuq.u#
  ..o.uNNu.o..
  .jj......kk.
  .jj.agga.kk.
  u..o.gg.o..u
  uu..n..w..uu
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
  n: { monster: lava-beetle, master: true }
  w: { monster: lava-beetle, master: true, heroes: 2 }
  j: { monster: bane-spider, master: true, heroes: 2 }
  k: { monster: bane-spider, master: true, heroes: 3 }
  a: { monster: sorcerer, master: true, terrain: mushrooms, heroes: 2 }
  g: { monster: troll, master: true, heroes: 2 }
  p: { monster: medusa, master: true, heroes: 3 }
  q: { monster: medusa, master: true, heroes: 4 }
