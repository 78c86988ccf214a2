format: 1
game: descent1
kind: level
deck: lair
id: great-wyrm-lair
title: The Hoard
origin: house
setting: forge
story: The tunnel is polished smooth, at the height of a house. Coins lie along it like crumbs.
minions:
  A: { dragon: 1, hell-hound: 2 }
  B: { manticore: 2, razorwing: 3 }
  C: { golem: 1, hell-hound: 2 }
  D: { blood-ape: 2, hell-hound: 2 }
map: |
  ,,,,###..l..$###..?.......l##
  ,@,,,,........#.......r.....#
  ,,,,,,..r.....#.............#
  ,,,,##.....ll.D......&&&..?.#
  ######..##....D.2....&&&....#
  #####...##..r.#......&&&....#
  #####*........#...r.........#
  #######..C..###ll.....?....##
  ################ll.......####
legend:
  "?": { marker: encounter, mark: hoard }
areas:
  1: { name: The Hoard }
  2:
    name: The Bed of Gold
    story: The hill of gold breathes in.
    rules: >-
      The three encounter markers are heaps of the hoard, and a hero scatters one by stepping on it. While one is
      left, the Great Wyrm has +3 armor. As each even turn of the overlord's starts, its wings drive each hero within
      2 spaces of it 2 spaces toward the nearest lava.
    triggers:
      - when: revealed
        do:
          - standing: { name: Coat of coins, for: avatar, gives: { armor: 3 }, while: { left: hoard } }
      - when: marker-taken
        at: hoard
        do:
          - say: Gold slides away from the Great Wyrm's belly.
      - when: overlord-turn-start
        turn: 2
        every: 2
        do:
          - each: { near: avatar, within: 2, do: [{ drag: { who: hero, toward: lava, spaces: 2 } }] }
