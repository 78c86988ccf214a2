format: 1
game: descent1
kind: level
deck: rumor
number: 3
id: the-borrowed-husband
title: The Borrowed Husband
origin: house
setting: castle
story: >-
  The tower is one stair and a great many cages. In the furthest, a man in a floury apron is slowly growing feathers.
rules: >-
  Velmor is a master Sorcerer with 8 extra wounds and +1 armor. The encounter marker is the cage. A hero who steps on
  it frees the baker's husband, and earns the rumor's reward. If he is still there and Velmor lives as the overlord's
  sixth turn starts, he becomes a master Razorwing, and the reward is lost.
goal: Free the baker's husband before the overlord's sixth turn, kill Velmor, and reach the portal.
rumor:
  heard: >-
    A baker's husband took the morning loaves up to the sorcerer's tower, and has not come down. She wants him back,
    in his own shape if possible.
  distance: 2
  reward:
    - treasury: 500
    - potion: party
    - conquest: 2
  byTrigger: true
minions:
  A: { skeleton: 3, sorcerer: 2 }
  B: { razorwing: 3, beastman: 2 }
  C: { golem: 1, kobold: 4 }
  D: { dark-priest: 2, razorwing: 2 }
map: |
  ###,,,,######....C####
  #,,,@,,,###.T.....?###
  #,,,,,,,###....a...###
  ##..,,..###.r....r.K,P
  #..r..r..##......*.K,,
  #........###..T...####
  #.T....>.####.>..#####
  ##*..$..##############
legend:
  a: { monster: sorcerer, master: true, name: Velmor, tag: velmor, leader: true, gives: { maxWounds: 8, armor: 1 } }
  "?": { marker: encounter, mark: cage }
areas:
  1:
    name: The Borrowed Husband
    triggers:
      - when: marker-taken
        at: cage
        do:
          - say: The baker's husband runs for home, moulting.
          - reward: true
      - when: overlord-turn-start
        turn: 6
        left: cage
        living: velmor
        do:
          - say: The last feather comes in.
          - unmark: cage
          - muster: { monster: razorwing, master: true, at: cage }
