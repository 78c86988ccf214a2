format: 1
game: descent1
kind: level
deck: dungeon
number: 23
id: the-foundry
title: The Foundry
origin: house
box: well-of-darkness
setting: forge
story: >-
  The furnaces have been casting soldiers for years, with nobody to tell them to stop. Two gutters in the floor take
  the overflow.
rules: >-
  Slag is a Golem with 5 extra wounds. He is immune to lava. As each odd turn of the overlord's ends, the western
  gutter runs with lava and the eastern cools to corrupted ground. As each even turn ends, it is the other way round.
minions:
  A: { hell-hound: 2, skeleton: 3 }
  B: { beastman: 3, sorcerer: 2 }
  C: { kobold: 5, ferrox: 1 }
  D: { dark-priest: 2, skeleton: 3 }
map: |
  #######.w..##e.*C####
  ,,,,##..w.r..e....###
  ,,,,,,..w....e....###
  ,@,,,,..w....e.aa.K,P
  ,,,,##..w....e.aa.K,,
  ,,,,##..w....e....###
  #######.w.##.e.TT.###
  ######$.w.##*e...####
legend:
  a: { monster: golem, name: Slag, tag: slag, leader: true, gives: { maxWounds: 5 }, immune: [lava] }
  w: { terrain: corrupted, mark: west }
  e: { terrain: corrupted, mark: east }
areas:
  1:
    name: The Foundry
    triggers:
      - when: overlord-turn-end
        turn: 1
        every: 2
        do:
          - say: The western gutter fills.
          - terrain: { terrain: lava, at: west }
          - terrain: { terrain: corrupted, at: east }
      - when: overlord-turn-end
        turn: 2
        every: 2
        do:
          - say: The eastern gutter fills.
          - terrain: { terrain: lava, at: east }
          - terrain: { terrain: corrupted, at: west }
