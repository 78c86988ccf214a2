format: 1
game: descent1
kind: level
deck: rumor
number: 10
id: the-couriers-boots
title: The Courier's Boots
origin: house
setting: cave
story: >-
  Pebbles rattle down all round you, and the props are bending like bows. The giant who holds up the far end is
  getting tired.
rules: >-
  Prop is a Giant with 4 extra wounds. As each of the overlord's turns ends, one space of open floor at random becomes
  rubble. From his third turn on, each hero then takes 1 wound unless they roll an enhancement.
rumor:
  heard: >-
    The fastest runner in Terrinoth was finally caught, by a roof. Her boots are as good as ever, if you can get in
    and out before the rest comes down.
  distance: 1
  reward:
    - permanent: { who: chosen, gives: { speed: 1 } }
minions:
  A: { razorwing: 3, beastman: 2 }
  B: { bane-spider: 2, skeleton: 3 }
  C: { kobold: 5, ferrox: 1 }
  D: { blood-ape: 2, skeleton: 1 }
map: |
  ,,,,###.....####..C##
  ,@,,,,........#.....#
  ,,,,,,...r....*.....#
  ,,,,##.......o..aa..#
  ######..###.....aa..#
  #####...####........#
  #####.*..###..r..#KK#
  ######$.......####,,#
  ##################P,#
legend:
  a: { monster: giant, name: Prop, tag: prop, leader: true, gives: { maxWounds: 4 } }
areas:
  1:
    name: The Courier's Boots
    triggers:
      - when: overlord-turn-end
        do:
          - terrain: { terrain: rubble, at: random }
      - when: overlord-turn-end
        turn: 3
        every: 1
        do:
          - harm: { who: all, wounds: 1, save: enhancement }
