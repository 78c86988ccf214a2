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
  #b..ccc..C#
  ...........
  .r..j.k..r.
  .....?.....
  ..n.....m..
  .r.......r.
  ...........
  ##.......##
  ####EE#####
legend:
  v: { terrain: evil-altar, mark: altar }
  "?": { item: fallen-comrade }
  n: { monster: ferrox }
  m: { monster: ferrox, heroes: 3 }
  j: { monster: dark-priest, heroes: 2 }
  k: { monster: skeleton, master: true, heroes: 4 }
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
