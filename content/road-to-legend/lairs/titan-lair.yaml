format: 1
game: descent1
kind: level
deck: lair
id: titan-lair
title: The Roof of the World
origin: house
setting: cave
story: >-
  The stairs were cut for legs much longer than yours. Above the last of them, what you took for the peak turns its
  head.
minions:
  A: { ogre: 2, beastman: 2 }
  B: { giant: 1, skeleton: 3 }
  C: { golem: 1, ferrox: 2 }
  D: { troll: 1, ogre: 1 }
map: |
  ,,,,###..r..*###...o....####
  ,@,,,,........#..........r##
  ,,,,,,..TT....#..T.........#
  ,,,,##..TT....D......&&&...#
  ######......r.D.2....&&&.T.#
  #####..r......#......&&&...#
  #####C..##..$.#..T.........#
  ###############.r.....o...##
  ################.........###
areas:
  1: { name: The Roof of the World }
  2:
    name: The Summit
    story: The Titan picks up a piece of the mountain, and weighs it in his hand.
    rules: >-
      As each odd turn of the overlord's ends, the Titan throws a rock: one hero at random and each hero beside them
      take 3 wounds unless they roll a surge. As each even turn ends he stamps: each hero within 2 spaces of him who
      is not on a table of rock takes a stun token unless they roll an enhancement.
    triggers:
      - when: overlord-turn-end
        turn: 1
        every: 2
        do:
          - say: The Titan throws a rock.
          - harm: { who: near, wounds: 3, save: surge }
      - when: overlord-turn-end
        turn: 2
        every: 2
        do:
          - say: The Titan stamps.
          - each:
              near: avatar
              within: 2
              off: table
              do: [{ harm: { who: hero, tokens: { stun: 1 }, save: enhancement } }]
