format: 1
game: descent1
kind: level
deck: rumor
number: 12
id: the-drowned-armory
title: The Drowned Armory
origin: house
setting: dungeon
story: >-
  Racks of blades stand in green water, as bright as the day they were oiled. Two long shapes are patrolling the
  aisles.
rules: >-
  Ebb is a Naga with 4 extra wounds. Flow is a Naga with 4 extra wounds. Both are leaders, and immune to mud. While
  both live, each has Regeneration 2. The two encounter markers are weapon racks: a hero who steps on one has +3
  damage until their turn is over.
rumor:
  heard: >-
    When the river took the old fort, it took a war's worth of weapons too. A fisherman has been bringing up very fine
    hooks.
  distance: 3
  reward:
    - treasure: { who: party }
    - treasury: 300
minions:
  A: { skeleton: 3, razorwing: 2 }
  B: { sorcerer: 2, beastman: 3 }
  C: { ferrox: 2, razorwing: 2 }
  D: { dark-priest: 2, skeleton: 3 }
map: |
  ######~~..mm..~~#.C.#
  ,,,,##...?mm..aa....#
  ,,,,,,...*....aa....#
  ,@,,,,..~~..r.....###
  ,,,,##..~~........K,P
  ,,,,##......mm.ee.K,,
  ######..mm.?mm.ee.###
  ######~.mm.......*###
  ######~~~..$.~~~#####
legend:
  a: { monster: naga, name: Ebb, tag: ebb, leader: true, gives: { maxWounds: 4 }, immune: [mud] }
  e: { monster: naga, name: Flow, tag: flow, leader: true, gives: { maxWounds: 4 }, immune: [mud] }
  "?": { marker: encounter, mark: rack }
areas:
  1:
    name: The Drowned Armory
    triggers:
      - when: revealed
        do:
          - standing: { name: The tide, for: ebb, gives: { regeneration: 2 }, while: { living: flow } }
          - standing: { name: The tide, for: flow, gives: { regeneration: 2 }, while: { living: ebb } }
      - when: marker-taken
        at: rack
        do:
          - boon: { who: hero, gives: { damage: 3 } }
