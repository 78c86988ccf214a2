format: 1
game: descent1
kind: level
deck: lair
id: beastman-lord-lair
title: The Den of Shadows
origin: house
setting: forest
story: >-
  The drums stop as you reach the stockade. Beyond it a great fire is burning, and it throws more shadows than there
  are things to cast them.
minions:
  A: { beastman: 4, master-beastman: 2 }
  B: { beastman: 3, hell-hound: 2, ogre: 1 }
  C: { ferrox: 3, beastman: 3 }
  D: { blood-ape: 2, beastman: 3 }
map: |
  #,,,###.t...*###ff...t...ff#
  ,,,,,#.........#f..........#
  ,,@,,,...b..t..#....&&&....#
  ,,,,,,.........D.2..&&&..l.#
  #,,,##..t..##..D....&&&..l.#
  #####......##..#..t........#
  #####$..b.....C#f.......t..#
  #######....#####ff.......ff#
legend:
  f: { terrain: fog, mark: shadow }
areas:
  1: { name: The Den of Shadows }
  2:
    name: The Fire Circle
    story: The Beastman Lord steps in front of the fire, and his shadows get up off the ground.
    rules: >-
      Two Shadow Clones, which are master Beastmen with Stealth, appear in the fog. As each even turn of the
      overlord's ends another does, unless two are alive. While one lives, the Beastman Lord has +2 damage. Each one
      killed deals him 2 wounds.
    triggers:
      - when: revealed
        do:
          - standing: { name: The pack of one, for: avatar, gives: { damage: 2 }, while: { living: clone } }
      - when: revealed
        do:
          - muster:
              monster: beastman
              master: true
              title: Shadow Clone
              tag: clone
              gives: { stealth: 1 }
              at: shadow
              count: 2
      - when: overlord-turn-end
        turn: 2
        every: 2
        do:
          - muster:
              monster: beastman
              master: true
              title: Shadow Clone
              tag: clone
              gives: { stealth: 1 }
              at: shadow
              most: 2
      - when: monster-killed
        which: clone
        do:
          - monsters: { which: avatar, everywhere: true, wounds: 2 }
