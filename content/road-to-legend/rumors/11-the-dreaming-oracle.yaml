format: 1
game: descent1
kind: level
deck: rumor
number: 11
id: the-dreaming-oracle
title: The Dreaming Oracle
origin: house
setting: temple
story: >-
  The air is warm and thick, and the beds look wonderful. Something sits among the sleepers, feeding on what they
  dream.
rules: >-
  Somnus is a Demon with 3 extra wounds. While Somnus lives, each hero loses 1 fatigue as the overlord's turn ends,
  and he heals 1 wound for each hero who is on a bed or in fog. A hero who ends a turn on a bed regains 3 fatigue.
rumor:
  heard: >-
    Pilgrims used to sleep one night at a certain shrine, and wake rested for life. Lately they have not been waking.
  distance: 2
  reward:
    - permanent: { who: party, gives: { maxFatigue: 1 } }
minions:
  A: { sorcerer: 3, skeleton: 1 }
  B: { razorwing: 3, skeleton: 2 }
  C: { ferrox: 2, sorcerer: 2 }
  D: { dark-priest: 2, sorcerer: 2 }
map: |
  ######B..ff.B###.C.###
  ,,,,##...ff........###
  ,,,,,,...*..r...f..###
  ,@,,,,.B.......aa..K,P
  ,,,,##....f....aa..K,,
  ,,,,##..r.ff.......###
  ######B......B##.*.###
  #######..$..####...###
legend:
  a: { monster: demon, name: Somnus, tag: somnus, leader: true, gives: { maxWounds: 3 } }
  B: { terrain: bed, mark: couch }
areas:
  1:
    name: The Dreaming Oracle
    triggers:
      - when: overlord-turn-end
        living: somnus
        do:
          - harm: { who: all, fatigue: 1 }
          - each: { on: couch, do: [{ monsters: { which: somnus, heal: 1 } }] }
          - each: { on: fog, do: [{ monsters: { which: somnus, heal: 1 } }] }
      - when: hero-turn-end
        at: couch
        do:
          - heal: { who: hero, fatigue: 3 }
