format: 1
game: descent1
kind: objective
id: gust-of-wind
title: Gust of Wind
origin: inferred
setting: cave
story: >-
  The door is torn out of your hand. At the far end of the gallery, something enormous is merely stretching its wings.
rules: >-
  Gust is a master Dragon with 5 extra wounds for each hero, +2 damage, Shadowcloak and Ironskin. A small figure that
  ends its move here is blown toward the way in by the range on a yellow die. Hitting a wall deals 1 wound, and 1 more
  each round spent against it.
goal: Kill Gust.
map: |
  #$....C#
  ..DDD...
  ..DDD...
  ........
  .r....r.
  ...rr...
  ........
  r......r
  ..r..r..
  .......+
  ###EE###
legend:
  D:
    monster: dragon
    master: true
    name: Gust
    leader: true
    gives: { damage: 2, shadowcloak: 1, ironskin: 1 }
    perHero: { maxWounds: 5 }
triggers:
  - when: revealed
    do:
      - wind: true
