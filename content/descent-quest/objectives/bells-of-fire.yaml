format: 1
game: descent1
kind: objective
id: bells-of-fire
title: Bells of Fire
origin: inferred
setting: forge
story: >-
  Each time the great bell swings, the channels in the floor run brighter. The ringer does not use a rope.
rules: >-
  D'dhe'Ceville is a master Demon with 6 extra wounds for each hero, immune to Aura and Burn. His two master Hell Hounds
  have 2 extra wounds and 1 extra armor for each hero.
goal: Kill D'dhe'Ceville.
map: |
  ###.OOOO.###
  #l..ODDO..l#
  ll..ODDO..ll
  l..........l
  .hh......hh.
  ...ll..ll...
  ...l....l...
  C..........+
  .r........r.
  ............
  #....+.....#
  #####EE#####
legend:
  D:
    monster: demon
    master: true
    name: D'dhe'Ceville
    leader: true
    terrain: summoning-circle
    perHero: { maxWounds: 6 }
    immune: [aura, burn]
  h: { monster: hell-hound, master: true, perHero: { maxWounds: 2, armor: 1 } }
