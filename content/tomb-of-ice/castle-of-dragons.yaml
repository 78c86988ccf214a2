format: 1
game: descent1
kind: quest
id: castle-of-dragons
title: The Castle of Dragons
origin: house
setting: castle
story: >-
  The keep stood empty for three hundred years, and was the best neighbour the north ever had. Now it has tenants, the
  tenants have staff, and a shepherd who got close says that they are furnishing a nursery.
goal: Kill the three ice wyrms, Sardrac, Kosric and Malandra.
conquest: 6
treachery: { event: 4, trap: 2, monster: 3 }
chests:
  copper:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 1, conquest: 1, treasure: 1 }
    - { curses: 1, conquest: 1, coins: 100, feats: 1 }
  silver:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 1, treasure: 1, feats: 1 }
    - { curses: 2, conquest: 1, treasure: 1 }
  gold:
    - { curses: 3, conquest: 2, treasure: 1, feats: 1 }
    - { curses: 3, conquest: 3, treasure: 1 }
map: |
  #.!.C.#######.@.##########.C.P#
  .*...n#######.0.##########n..*B
  ..qq..#######...##########.qq..
  ..qq.1D..................D2qq.$
  #..C.$D..................D.....
  #######LL######################
  ######.3.#o...U.....*.#...#####
  ######*..#o...........R...#####
  ######.Y.#..MMM..8....R.z.#####
  #####..a.#o.MMM.T.....#g.7#####
  #####ww..#....iiT.....#.Y.#####
  #####ww.a#o.KKK.......#.ww#####
  ######...#o.KKK..H....#.ww#####
  #######DD##############DD######
  #.k...D.4.*..e......E..*.D.6.ii
  ...O..D..Y...mm.e....j.$.D..SSS
  .k...=####################U.SSS
  ..k.5*####################.....
legend:
  C: { chest: copper }
  Y: { chest: silver }
  U: { chest: gold }
  L: { door: yellow }
  "!": { runekey: yellow }
  R: { door: red }
  "=": { runekey: red }
  P: { item: ring-of-rogues }
  q: { monster: ogre }
  n: { monster: beastman }
  a: { monster: shade }
  w: { monster: wendigo }
  e: { monster: lava-beetle }
  j: { monster: lava-beetle, heroes: 3 }
  E: { monster: lava-beetle, master: true, heroes: 3 }
  k: { monster: medusa, tag: coven, leader: true, confined: true }
  g: { monster: skeleton }
  z: { monster: skeleton, master: true, heroes: 3 }
  o: { monster: monster-egg, title: Dragon Egg, tag: egg, stats: { wounds: 4, armor: 4 } }
  S: { monster: ice-wyrm, name: Sardrac, tag: sardrac, leader: true, perHero: { maxWounds: 2 } }
  K: { monster: ice-wyrm, name: Kosric, tag: kosric, leader: true, perHero: { maxWounds: 2 } }
  M: { monster: ice-wyrm, master: true, name: Malandra, tag: malandra, leader: true, perHero: { maxWounds: 6 } }
areas:
  0:
    name: The Gatehouse
    story: A new board by the gate says that deliveries should walk straight in, and take off anything with buckles.
  1:
    name: The North-West Tower
    story: >-
      The porter is an ogre. He has been told to keep the key safe and to let nobody in, and can manage one thing at a
      time.
  2:
    name: The North-East Tower
    story: This ogre works nights, and you have woken him.
  3:
    name: The Long Gallery
    story: >-
      The family portraits are gone, but some of the family have stayed. Something white stands very still in an alcove,
      being a statue.
  4:
    name: The Kitchen Passage
    setting: forge
    story: Every old kitchen has beetles. These have taken over the cooking.
  5:
    name: The South-West Tower
    setting: temple
    story: >-
      Three medusae are most of the way through a spell for sending dinner up to the great hall. They look you over, and
      nod.
    rules: >-
      The three Medusae stay in the tower. If any is alive as the overlord's third turn from now starts, the overlord
      places every hero, even from town, in the great hall.
    triggers:
      - when: overlord-turn-start
        turn: 1
        living: coven
        do:
          - tell: The first verse ends. There is a strong smell of parsley, and it is coming from you.
      - when: overlord-turn-start
        turn: 2
        living: coven
        do:
          - tell: The second verse ends. You can see a long table through your own hands. There is one verse left.
      - id: served
        when: overlord-turn-start
        turn: 3
        living: coven
        do:
          - tell: A gong sounds. You are served.
          - gather: 8
          - summon: { tag: sardrac, area: 8, tell: The gong brings Sardrac down from his tower. }
      - when: monster-killed
        dead: [coven]
        unless: served
        once: true
        do:
          - tell: The spell stops a few words short. A gravy boat vanishes, and goes up to the hall alone.
  6:
    name: The South-East Tower
    setting: ice
    story: The son of the house has the room at the end. It has not been cleaned since he hatched.
    rules: >-
      Sardrac is an Ice Wyrm with 2 extra wounds for each hero. He is here unless he has been called to the great hall.
  7:
    name: The Guard Walk
    story: The old garrison was never stood down. It has kept up its archery, and got itself a pet.
  8:
    name: The Great Hall
    setting: ice
    story: >-
      Icicles hang from the rafters on threads, turning slowly, with a knight on the end of each. The parents have only
      just got the eggs to sleep.
    rules: >-
      Kosric is an Ice Wyrm with 2 extra wounds for each hero, and Malandra a master with 6 extra for each. An egg has 4
      wounds and 4 armor, and breaking it deals 2 wounds to every Ice Wyrm in the hall.
    triggers:
      - when: monster-killed
        which: egg
        living: ice-wyrm
        once: true
        do:
          - tell: The shell caves in. The same crack runs down the scales of every wyrm in the hall.
      - when: monster-killed
        which: egg
        do:
          - monsters: { which: ice-wyrm, wounds: 2 }
      - when: monster-killed
        which: ice-wyrm
        do:
          - summon:
              { tag: sardrac, area: 8, tell: A door slams in a far tower. Sardrac has come to see about the noise. }
      - when: monster-killed
        dead: [sardrac, kosric, malandra]
        do:
          - conquest: 4
          - win: >-
              You nail a board to the gate, offering the keep to a quiet tenant with no children. The shepherd has it by
              spring, for the sheep.
