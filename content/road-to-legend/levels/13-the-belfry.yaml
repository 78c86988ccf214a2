format: 1
game: descent1
kind: level
deck: dungeon
number: 13
id: the-belfry
title: The Belfry
origin: house
setting: temple
story: >-
  The bell is as big as a cottage, and it hangs just over your heads. The ringer went deaf long ago, and has never
  enjoyed his work more.
rules: >-
  Clapper is a master Ogre with 4 extra wounds. While he lives, the bell tolls as each odd turn of the overlord's
  ends. Each hero who is not on a table, where the felt is kept, then loses 1 fatigue and takes a daze token unless
  they roll a surge.
minions:
  A: { razorwing: 3, master-razorwing: 1 }
  B: { beastman: 3, skeleton: 2 }
  C: { kobold: 4, razorwing: 2 }
  D: { dark-priest: 2, razorwing: 2 }
map: |
  ########P,##########
  ########KK##########
  #####T......T#######
  ####.*.aa.....#..C##
  ###T...aa..........#
  ###....oo...T......#
  ###....oo.....#.*.$#
  ####T........T######
  #####..,,,..########
  #####,,,,,,,########
  #####,,,@,,,########
  ######,,,,,#########
legend:
  a: { monster: ogre, master: true, name: Clapper, tag: clapper, leader: true, gives: { maxWounds: 4 } }
areas:
  1:
    name: The Belfry
    triggers:
      - when: overlord-turn-end
        turn: 1
        every: 2
        living: clapper
        do:
          - say: The bell tolls.
          - each: { off: table, do: [{ harm: { who: hero, fatigue: 1, tokens: { daze: 1 }, save: surge } }] }
