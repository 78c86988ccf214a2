format: 1
game: descent1
kind: objective
id: lair-of-horgrim
title: Lair of Horgrim
origin: inferred
setting: cave
story: >-
  The smell arrives first. Horgrim has dug pits all round his hall, and he likes to see how far a guest can be thrown.
rules: Horgrim is a master Ogre with 4 extra wounds for each hero.
goal: Kill Horgrim.
map: |
  ###..HH..###
  #Ca..KK..b$#
  .gg..KK..pp.
  .gg......pp.
  .oo.m..n.oo.
  .oo.q..w.oo.
  ..k..rr..j..
  ............
  #.oo....oo.#
  ##........##
  #####EE#####
legend:
  K: { monster: ogre, master: true, name: Horgrim, leader: true, perHero: { maxWounds: 4 } }
  m: { monster: beastman, master: true, heroes: 2 }
  n: { monster: beastman }
  k: { monster: skeleton, master: true, heroes: 3 }
  j: { monster: skeleton, master: true, heroes: 4 }
  g: { monster: troll, master: true, heroes: 2 }
  p: { monster: giant, master: true, heroes: 3 }
  q: { monster: beastman, heroes: 2 }
  w: { monster: beastman, heroes: 3 }
  a: { monster: sorcerer, master: true, heroes: 2 }
  b: { monster: sorcerer, master: true, heroes: 4 }
