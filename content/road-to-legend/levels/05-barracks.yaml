format: 1
game: descent1
kind: level
deck: dungeon
number: 5
id: barracks
title: Barracks
origin: house
setting: castle
story: Snores come from behind every door. A sergeant is already on his feet, and looking about for the gong.
rules: >-
  Sergeant Hruk is a master Beastman with 6 extra wounds and +1 armor. As each of the overlord's turns ends, a
  Beastman gets out of one of the beds, unless three that did so are still alive. This stops when Hruk dies, or when a
  hero steps on the encounter marker and cuts down the gong.
minions:
  A: { beastman: 3, ogre: 1 }
  B: { beastman: 2, skeleton: 2, sorcerer: 1 }
  C: { kobold: 3, ferrox: 2 }
  D: { beastman: 2, troll: 1 }
map: |
  #####B.B.B#B.B.C######
  #####.....#.....######
  ,,,,##DD####DD########
  ,,,,,,...*.....#...###
  ,@,,,,...?.......a.K,P
  ,,,,###..###DD#.TT.K,,
  ,,,,##....#...#....###
  #####..T..#..B#..*.###
  #####B...B#$.B########
legend:
  a:
    monster: beastman
    master: true
    name: Sergeant Hruk
    tag: hruk
    leader: true
    gives: { maxWounds: 6, armor: 1 }
  B: { terrain: bed, mark: bunk }
  "?": { marker: encounter, mark: gong }
areas:
  1:
    name: Barracks
    triggers:
      - when: overlord-turn-end
        living: hruk
        left: gong
        do:
          - muster: { monster: beastman, tag: sleeper, at: bunk, most: 3 }
      - when: marker-taken
        at: gong
        do:
          - say: The gong comes down, and nobody else will wake.
