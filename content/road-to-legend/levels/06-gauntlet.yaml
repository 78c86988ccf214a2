format: 1
game: descent1
kind: level
deck: dungeon
number: 6
id: gauntlet
title: Gauntlet
origin: house
setting: dungeon
story: The corridor ticks like a clock. Its warden sits at the far end beside a lever, with his feet up.
rules: >-
  Tickwell is a master Skeleton with 8 extra wounds, +2 armor and +1 range. He is immune to darts and blades. The
  encounter marker is a lever: when a hero steps on it, all the darts and blades become floor, and the overlord loses
  4 threat.
minions:
  A: { skeleton: 5, master-skeleton: 1 }
  B: { sorcerer: 2, razorwing: 2 }
  C: { kobold: 4, skeleton: 2, sorcerer: 1 }
  D: { dark-priest: 2, skeleton: 3 }
map: |
  ,,,,####..####..####
  ,@,,,,.d..x..d....##
  ,,,,,,.d..x*.d.....#
  ,,,,#######..###...#
  #########$...###xx.#
  ##############?#...#
  #P,K...#####.......#
  #,,K.a....d......*.#
  ####......d.......##
  ####..C..####..#####
legend:
  a:
    monster: skeleton
    master: true
    name: Tickwell
    tag: tickwell
    leader: true
    gives: { maxWounds: 8, armor: 2, range: 1 }
    immune: [darts, blades]
  d: { terrain: darts, mark: works }
  x: { terrain: blades, mark: works }
  "?": { marker: encounter, mark: lever }
areas:
  1:
    name: Gauntlet
    triggers:
      - when: marker-taken
        at: lever
        do:
          - say: The ticking stops.
          - terrain: { terrain: floor, at: works }
          - threat: 4
