format: 1
game: descent1
kind: level
deck: lair
id: spider-queen-lair
title: The Heart of the Web
origin: house
setting: hive
story: Every thread that you have brushed since the gate runs this way. She has known your weight for hours.
minions:
  A: { bane-spider: 3, master-bane-spider: 1 }
  B: { bane-spider: 2, razorwing: 3 }
  C: { bane-spider: 2, ferrox: 3 }
  D: { bane-spider: 2, dark-priest: 2 }
map: |
  #,,,###u...*####o...m....o##
  ,,,,,#.....u..#.....m......#
  ,,@,,,..##....#..m.........#
  ,,,,,,..##....D......&&&.m.#
  #,,,##......u.D.2.m..&&&...#
  #####u..r.....#......&&&...#
  #####.......C.#..m......mm.#
  #######$..#####.....mm.....#
  ################o........o##
legend:
  m: { terrain: mud, mark: web }
  o: { terrain: pit, mark: nest }
areas:
  1: { name: The Heart of the Web }
  2:
    name: The Brood Chamber
    story: The ceiling lets itself down on eight legs.
    rules: >-
      The mud is web: a hero who ends a turn in it takes a web token. As each of the overlord's turns starts, the most
      wounded hero is reeled 2 spaces toward the nearest web. As each odd turn ends, a Bane Spider climbs out of a
      pit, unless two that did so are alive.
    triggers:
      - when: hero-turn-end
        at: web
        do:
          - harm: { who: hero, tokens: { web: 1 } }
      - when: overlord-turn-start
        do:
          - drag: { who: weakest, toward: web, spaces: 2 }
      - when: overlord-turn-end
        turn: 1
        every: 2
        do:
          - muster: { monster: bane-spider, tag: brood, at: nest, most: 2 }
