format: 1
game: descent1
kind: level
deck: rumor
number: 9
id: the-overlords-paymaster
title: The Overlord's Paymaster
origin: house
setting: castle
story: >-
  It is pay day, and the queue goes round the hall. The paymaster looks at you over his ledger and offers a bonus.
rules: >-
  Assessor is a master Manticore with 8 extra wounds and +1 armor. While he lives, he hires help as each of the
  overlord's turns ends: a Beastman comes in at a summoning circle, unless two that did so are still alive, and the
  overlord loses 1 threat.
rumor:
  heard: >-
    A deserter says that the overlord's army is paid from one strongroom, by one manticore. By the time he has
    finished telling you, somebody has left to report it.
  distance: 2
  first:
    - conquest: -1
  reward:
    - conquest: 5
    - treasury: 500
minions:
  A: { beastman: 3, skeleton: 2 }
  B: { ogre: 1, skeleton: 2, sorcerer: 1 }
  C: { ferrox: 2, kobold: 4 }
  D: { troll: 1, beastman: 2 }
map: |
  ######.O.####.*$.C####
  ######...####.....####
  ,,,,##....r....TT..###
  ,,,,,,.........aa..K,P
  ,@,,,,..TT.....aa..K,,
  ,,,,##....r....TT..###
  ######...####.....####
  ######.O.####*..$.####
legend:
  a:
    monster: manticore
    master: true
    name: Assessor
    tag: assessor
    leader: true
    gives: { maxWounds: 8, armor: 1 }
  O: { terrain: summoning-circle, mark: door }
areas:
  1:
    name: The Overlord's Paymaster
    triggers:
      - when: overlord-turn-end
        living: assessor
        do:
          - muster: { monster: beastman, tag: hireling, at: door, most: 2 }
          - threat: 1
