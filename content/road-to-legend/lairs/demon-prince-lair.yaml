format: 1
game: descent1
kind: level
deck: lair
id: demon-prince-lair
title: The Burning Court
origin: house
setting: temple
story: >-
  The road is paved, and each stone has a promise carved on it. The gate at the end is standing open a crack, to be
  friendly.
minions:
  A: { demon: 1, hell-hound: 2 }
  B: { hell-hound: 3, sorcerer: 2 }
  C: { ferrox: 2, hell-hound: 2, sorcerer: 1 }
  D: { chaos-beast: 1, dark-priest: 2 }
map: |
  ####,,,,,####
  ####,,@,,####
  ##l..,,,..l##
  #....r.r....#
  #*..........#
  #..l.....l.C#
  ###.......###
  #####DD######
  #nn...2...nn#
  nv.........vn
  n..O.....O..n
  .....&&&.....
  .....&&&.....
  n....&&&....n
  nv.........vn
  #nnvv...vvnn#
legend:
  n: { terrain: corrupted, mark: outer }
  v: { terrain: corrupted, mark: inner }
  O: { terrain: summoning-circle, mark: seal }
areas:
  1: { name: The Burning Court }
  2:
    name: The Pit Throne
    story: The Demon Prince thanks you for coming all this way, and the walls catch fire.
    rules: >-
      As the overlord's second turn ends, the corrupted ground along the walls becomes lava; as his fourth ends, the
      rest of it does. The Demon Prince has Regeneration 3 unless a hero stands on one of the two summoning circles.
    triggers:
      - when: revealed
        do:
          - standing: { name: Fed from below, for: avatar, gives: { regeneration: 3 }, while: { vacant: seal } }
      - when: overlord-turn-end
        turn: 2
        do:
          - say: The edge of the floor melts.
          - terrain: { terrain: lava, at: outer }
      - when: overlord-turn-end
        turn: 4
        do:
          - say: The fire closes in.
          - terrain: { terrain: lava, at: inner }
