format: 1
game: descent1
kind: quest
id: the-hive
title: The Hive
origin: house
setting: hive
story: >-
  First it was the cabbages, then the sheep, and on Tuesday the miller. The farmers have tried smoke, boiling water and
  prayer. They have now had a collection, and are trying you.
goal: Find the Insect Queen and kill her.
rules: All rubble in the hive is wall. Nothing walks, flies or breathes through it.
conquest: 6
treachery: { event: 3, trap: 2, monster: 3 }
rubbleIsWall: true
chests:
  copper:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 1, conquest: 1, treasure: 1 }
    - { curses: 1, coins: 100, feats: 1 }
  silver:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 1, treasure: 1, feats: 1 }
    - { curses: 3, conquest: 1, treasure: 2 }
  gold:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 3, conquest: 3, treasure: 1 }
map: |
  ###.g..####...####..a.###
  ##..1...###.@.C##.....n.#
  #k.r....D...0...D.2.*.r..
  #.g..C..D..rrr..D...C....
  ##.k...####...####..$..##
  ###...#############...###
  ###...#############...###
  ###...#############...###
  ###$..#############...###
  ###DD##############DD####
  #v..3.*m#########..4..hh#
  ..e..Y.mm###U!.###..Y...P
  .m.r......#.a.a.#.....r..
  ..j....E..#pp.pp#..pp....
  ##........Dpp.ppD..pp..##
  ####......D..5..D....####
  ###########..Y..#########
  ############RR###########
  #########.U.6....########
  #######...........#######
  ######.e..r...r..j.######
  ######.o....E.....o######
  #######..o.mm...o..######
  ########..o..o.QQ.#######
  ###########...oQQo#######
legend:
  C: { chest: copper }
  Y: { chest: silver }
  U: { chest: gold }
  R: { door: red }
  "!": { runekey: red }
  P: { item: ring-of-rogues }
  v: { monster: villager, title: The Miller, tag: miller }
  g: { monster: skeleton }
  k: { monster: kobold }
  a: { monster: shade }
  n: { monster: beastman }
  e: { monster: lava-beetle }
  j: { monster: lava-beetle, heroes: 3 }
  E: { monster: lava-beetle, master: true }
  p: { monster: bane-spider }
  h: { monster: hell-hound }
  o: { monster: monster-egg, title: Beetle Egg, tag: egg }
  Q:
    monster: bane-spider
    master: true
    name: The Insect Queen
    tag: queen
    leader: true
    stats: { speed: 0, armor: 4 }
    gives: { range: 3, burn: 1, poison: -1 }
    perHero: { maxWounds: 7 }
areas:
  0:
    name: The Mouth
    setting: cave
    story: The walls are made of something chewed. The tunnel forks, and both ways hum.
  1:
    name: The Midden
    story: >-
      The hive puts out its rubbish here, and the kobolds sort it. Whenever they have enough bones for a set, they make
      a watchman.
  2:
    name: The Lodgers' Cell
    story: >-
      Not everything that lives in a hive is an insect. Some of it just likes the warmth, and one of it is not even
      alive.
  3:
    name: The Larder
    story: The beetles are stacking the winter stores. One of the bundles is floury, and swearing.
    rules: The Miller is a villager. If he leaves by a lit glyph, the party gains 1 conquest and each hero 100 coins.
    triggers:
      - when: villager-saved
        which: miller
        do:
          - tell: The miller pays you out of his boot, and for once in his life gives full weight.
          - conquest: 1
          - coins: { who: party, amount: 100 }
  4:
    name: The Spinnery
    story: >-
      Half a flock of fleeces is being spun into something with eight sleeves. The sheepdog has changed sides, and
      smokes a little.
  5:
    name: The Guard Cell
    story: >-
      Both tunnels end here, at the only thing in the hive with a keyhole. The key hangs across the room from it,
      because the sentries have no pockets.
  6:
    name: The Brood Chamber
    story: >-
      It is as hot as a bakehouse, and the floor ticks. Every egg has a cabbage leaf tucked round it. Their mother has
      been counting them, and you have made her lose her place.
    rules: >-
      The Insect Queen is a master Bane Spider with speed 0, 4 armor and 7 extra wounds for each hero. An egg has 2
      wounds and 2 armor. When a Lava Beetle dies here, the overlord may roll a power die. Unless it is a surge, an egg
      becomes a beetle of the same rank.
    triggers:
      - when: monster-killed
        which: lava-beetle
        here: true
        do:
          - hatch: egg
      - when: monster-killed
        which: queen
        do:
          - conquest: 4
          - win: >-
              The hum stops, and you find that you have been shouting for an hour. The farmers pay you in turnips, and
              ask if you could do anything about moles.
