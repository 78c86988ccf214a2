format: 1
game: descent1
kind: level
deck: lair
id: sorcerer-king-lair
title: The Hall of Mirrors
origin: house
setting: castle
story: >-
  A hundred of you step into the maze, and all of them look lost. Here and there a face in the glass is wearing a
  crown.
rules: The gateways are mirrors that can be walked through.
minions:
  A: { sorcerer: 3, master-sorcerer: 1, skeleton: 2 }
  B: { skeleton: 4, razorwing: 2, sorcerer: 1 }
  C: { golem: 1, sorcerer: 2 }
  D: { dark-priest: 2, sorcerer: 2 }
map: |
  ,,,,#..G#....#..*#O.......O#
  ,@,,,...#.#..#...#...r.r...#
  ,,,,,..##.#......#.........#
  ,,,,#.....#J.##..D....&&&..#
  ##..#..####..##..D.2..&&&.O#
  ##.....#...G.....#....&&&..#
  ##J.#....#...#..C#...r.r...#
  #####..$.#...#####O.......O#
legend:
  J: { terrain: gateway }
  O: { terrain: summoning-circle, mark: mirror }
areas:
  1: { name: The Hall of Mirrors }
  2:
    name: The Throne of Glass
    story: Four kings rise from four thrones, and speak with one voice.
    rules: >-
      Three Duplicates, which are Sorcerers, appear with the Sorcerer King. While one lives, he has Stealth and +2
      armor. As each of the overlord's turns ends with a hero in this room, he moves to a summoning circle at random.
      As each even one ends, a new Duplicate appears at one, unless three are alive.
    triggers:
      - when: revealed
        do:
          - standing:
              name: Lost among mirrors
              for: avatar
              gives: { stealth: 1, armor: 2 }
              while: { living: duplicate }
      - when: revealed
        do:
          - muster: { monster: sorcerer, title: Duplicate, tag: duplicate, at: mirror, count: 3 }
      - when: overlord-turn-end
        occupied: true
        do:
          - monsters: { which: avatar, everywhere: true, to: mirror }
      - when: overlord-turn-end
        turn: 2
        every: 2
        do:
          - muster: { monster: sorcerer, title: Duplicate, tag: duplicate, at: mirror, most: 3 }
