format: 1
game: descent1
kind: level
deck: rumor
number: 13
id: hunting-the-wyrm
title: Hunting the Wyrm
origin: inferred
box: tomb-of-ice
setting: ice
story: The trail of frozen hoofprints ends at a tunnel. The cold that comes out of it makes your teeth ring.
rules: Crag waits in the second area. When he dies, the red door opens and the party earns the rumor's reward.
keyless: true
rumor:
  heard: >-
    Herders have lost a whole valley's cattle to an ice wyrm that they call Crag. They know which cave he went into,
    and so did the last party.
  distance: 2
  reward:
    - treasure: { who: party }
map: |
  ,,,,,###############
  ,,@,,,...i*..#######
  ,,,,,,.....ww.######
  ,,,,,####..ww.######
  ##########....######
  ##########====######
  ######..2.......####
  ####*..iiiiii..r..C#
  ####..iiiiiiii.rr..#
  ####..iiiiiiii..aaa#
  #P,K..iiiiiii...aaa#
  #,,K...iiii........#
  ####$.........######
legend:
  w: { monster: wendigo }
  "=": { door: none }
  a:
    monster: ice-wyrm
    master: true
    name: Crag
    tag: crag
    leader: true
    gives: { maxWounds: 12, armor: 1, ironskin: 1 }
areas:
  1:
    name: The Frozen Passage
    story: Rime furs the walls, and the way bends out of sight. A wendigo has the bend to itself.
  2:
    name: The Lake
    story: The last party is still here, a yard under the ice. Behind a fall of rock, a slow breath catches and holds.
    rules: >-
      Crag is a master Ice Wyrm with 12 extra wounds, +1 armor and Ironskin. The lake is ice, and so is every space
      beside Crag.
    triggers:
      - when: revealed
        do:
          - standing: { name: Crag's cold, for: crag, ring: ice }
      - when: monster-killed
        which: crag
        do:
          - removeDoors: red
