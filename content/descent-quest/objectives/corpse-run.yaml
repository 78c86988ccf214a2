format: 1
game: descent1
kind: objective
id: corpse-run
title: Corpse Run
origin: inferred
setting: crypt
story: >-
  So this is where Maren's expedition ended. You promised her family that you would bring her home, one way or the other.
rules: >-
  Carry the body to the entrance. Its bearer has one hand, an empty pack and a speed of at most 4. Every other glyph is
  dark. Every second round after it is lifted, a monster card is placed at the altar.
goal: Carry the body back to the entrance.
map: |
  ###.cvc.###
  #b.pcccq.C#
  ...........
  .r..j.k..r.
  .....?.....
  ..n.....m..
  .rgg...aar.
  ..gg...aa..
  ##.......##
  ####EE#####
legend:
  v: { terrain: evil-altar, mark: altar }
  "?": { item: fallen-comrade }
  n: { monster: ferrox, master: true }
  m: { monster: ferrox, master: true, heroes: 2 }
  j: { monster: dark-priest, master: true, heroes: 2 }
  k: { monster: dark-priest, master: true, heroes: 3 }
  p: { monster: deep-elf, master: true, heroes: 2 }
  q: { monster: medusa, master: true, heroes: 4 }
  g: { monster: naga, master: true, heroes: 2 }
  a: { monster: demon, heroes: 3 }
triggers:
  - when: revealed
    do:
      - deadenGlyphs: true
  - id: lifted
    when: item-taken
    which: fallen-comrade
    once: true
    do:
      - say: The altar notices.
  - when: round-start
    after: lifted
    every: 2
    do:
      - monsterCard: { at: altar }
  - when: hero-enters
    at: start
    carrying: fallen-comrade
    do:
      - win: You lay Maren on the glyph, and the light takes you all home.
