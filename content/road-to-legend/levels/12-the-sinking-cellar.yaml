format: 1
game: descent1
kind: level
deck: dungeon
number: 12
id: the-sinking-cellar
title: The Sinking Cellar
origin: house
setting: dungeon
story: >-
  The river has found a way in, and it is bringing the bank with it. The casks are already afloat in the far corner.
rules: >-
  Kelpa is a master Naga with 5 extra wounds. The cellar floods with mud. As the overlord's first turn ends, mud
  covers the north bay; as the second ends, the middle of the hall; as the third ends, the south bay. Kelpa is immune
  to mud, and has Regeneration 2 while she is in it.
minions:
  A: { razorwing: 3, skeleton: 2 }
  B: { naga: 1, sorcerer: 2, skeleton: 1 }
  C: { ferrox: 2, razorwing: 2 }
  D: { dark-priest: 2, razorwing: 2, skeleton: 1 }
map: |
  #######nnnnn~~########
  ,,,,###nnnnnn~#..C####
  ,@,,,,.nnrnnn.#....###
  ,,,,,,.vvvvvv...aa.###
  ,,,,##.vvvvrv...aa.K,P
  ######.vvvvvv......K,,
  ######.wwrwww.#.*..###
  #####$*wwwwww##...####
  ########wwww##########
legend:
  a: { monster: naga, master: true, name: Kelpa, tag: kelpa, leader: true, gives: { maxWounds: 5 }, immune: [mud] }
  n: { mark: north }
  v: { mark: middle }
  w: { mark: south }
areas:
  1:
    name: The Sinking Cellar
    triggers:
      - when: revealed
        do:
          - standing: { name: In her element, for: kelpa, on: mud, gives: { regeneration: 2 } }
      - when: overlord-turn-end
        turn: 1
        do:
          - say: Mud pours into the north bay.
          - terrain: { terrain: mud, at: north }
      - when: overlord-turn-end
        turn: 2
        do:
          - say: Mud spreads across the hall.
          - terrain: { terrain: mud, at: middle }
      - when: overlord-turn-end
        turn: 3
        do:
          - say: Mud fills the south bay.
          - terrain: { terrain: mud, at: south }
