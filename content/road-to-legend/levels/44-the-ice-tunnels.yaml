format: 1
game: descent1
kind: level
deck: dungeon
number: 44
id: the-ice-tunnels
title: The Ice Tunnels
origin: house
box: tomb-of-ice
setting: ice
story: >-
  These passages were melted through a glacier, and it is slowly taking them back. Anyone who stands still becomes
  part of the wall.
rules: >-
  Hoarfang is a master Wendigo with 5 extra wounds. As each of the overlord's turns ends while he lives, three spaces
  of floor at random become ice, and each hero who is on ice loses 1 fatigue or takes 1 wound. Every space beside
  Hoarfang counts as ice.
minions:
  A: { manticore: 1, wendigo: 2 }
  B: { master-medusa: 1, wendigo: 2 }
  C: { golem: 1, wendigo: 2 }
  D: { troll: 1, wendigo: 2 }
map: |
  ,,,,###..i....###.C.#
  ,@,,,,....i.........#
  ,,,,,,..####..ii....#
  ,,,,##..####..###..##
  ######i.......###..##
  ######...i....##....#
  #####..###..i.*..aa.#
  #####*.###.......aa.#
  #####..$####..##....#
  #################KK##
  #################,P##
legend:
  a: { monster: wendigo, master: true, name: Hoarfang, tag: hoarfang, leader: true, gives: { maxWounds: 5 } }
areas:
  1:
    name: The Ice Tunnels
    triggers:
      - when: revealed
        do:
          - standing: { name: Hoarfang's breath, for: hoarfang, ring: ice }
      - when: overlord-turn-end
        living: hoarfang
        do:
          - terrain: { terrain: ice, at: random, count: 3 }
          - each: { on: ice, do: [{ strain: hero }] }
