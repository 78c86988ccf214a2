format: 1
game: descent1
kind: level
deck: rumor
number: 6
id: the-thieves-guildhall
title: The Thieves' Guildhall
origin: house
setting: castle
story: >-
  The guild is expecting you, and has sold tickets. Its mistress waves from the far side of a floor that is mostly
  trap.
rules: >-
  Lady Latch is a master Beastman with 8 extra wounds, +1 speed and Stealth. She is immune to darts. As each of the
  overlord's turns ends, she takes 50 coins from the party for each hero within 2 spaces of her, and then slips away
  to a patch of fog at random.
rumor:
  heard: >-
    Somebody has left a note in your purse, where some of your money was. It gives an address, and says that you may
    have it back if you can.
  distance: 1
  first:
    - treasury: -200
  reward:
    - treasury: 700
    - item: { who: chosen, item: ring-of-rogues }
minions:
  A: { skeleton: 4, beastman: 2 }
  B: { razorwing: 2, sorcerer: 2 }
  C: { kobold: 6, ferrox: 1 }
  D: { deep-elf: 2, skeleton: 1 }
map: |
  ######f..d...####.C###
  ,,,,##...d..T..*..f###
  ,@,,,,.T.....d.....###
  ,,,,,,....dd.d..a..K,P
  ,,,,##.r...........K,,
  ######...##..T..d..###
  ######.d.##f....d.####
  ######*..###..$...####
legend:
  a:
    monster: beastman
    master: true
    name: Lady Latch
    tag: latch
    leader: true
    gives: { maxWounds: 8, speed: 1, stealth: 1 }
    immune: [darts]
  f: { terrain: fog, mark: smoke }
areas:
  1:
    name: The Thieves' Guildhall
    triggers:
      - when: overlord-turn-end
        living: latch
        do:
          - each: { near: latch, within: 2, do: [{ treasury: -50 }] }
          - monsters: { which: latch, to: smoke }
