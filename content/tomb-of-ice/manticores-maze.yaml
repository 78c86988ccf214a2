format: 1
game: descent1
kind: quest
id: manticores-maze
title: The Manticore's Maze
origin: house
setting: dungeon
story: >-
  The poster is up in every tavern. A gem that turns lead to gold, free to the first caller, apply at the maze. It is
  signed with a paw. You ask around, and nobody who went has a word to say against it.
goal: Find the three runekeys, and call on Clubtail.
conquest: 6
treachery: { event: 3, trap: 2, monster: 4 }
chests:
  copper:
    - { curses: 1, conquest: 2, treasure: 1 }
    - { curses: 1, coins: 100, treasure: 1 }
    - { curses: 2, conquest: 1, treasure: 1, feats: 1 }
  silver:
    - { curses: 2, conquest: 3, treasure: 1 }
    - { curses: 2, conquest: 2, coins: 200, treasure: 1 }
    - { curses: 1, conquest: 1, treasure: 1 }
  gold:
    - { curses: 2, conquest: 1, treasure: 1, feats: 1 }
    - { curses: 3, conquest: 3, treasure: 1 }
map: |
  .v...6.B.*%.U###########
  ...r...B..T..###########
  .KK..*.#.e.5.###########
  .KK..U.#..m.j###########
  .g.r..h#....e#QQ..k#####
  ##########DD##QQ.Y.#####
  #########↓.....*.....OO#
  #########↓.....$.....OO#
  #########oo#.4.#..######
  #########oo#Y..#########
  ############LL##########
  ##.z.C..##n...y#.*.=TE.#
  ##..##.1.D..0.R3..Y..pp#
  ##..##...D..@.R......pp#
  ##$.g#####.C...#..pp...#
  ##DD###########...pp..##
  ##2.*.ii.C....R..###$.##
  ##...iiww.!.$.R..###..##
  ###....ww.a#########..##
  ####################WW##
legend:
  C: { chest: copper }
  Y: { chest: silver }
  U: { chest: gold }
  R: { door: red }
  "!": { runekey: red }
  L: { door: yellow }
  "=": { runekey: yellow }
  B: { door: blue }
  "%": { runekey: blue }
  E: { marker: encounter, mark: flask }
  O: { boulder: west }
  W: { crushingWall: north }
  n: { monster: beastman }
  y: { monster: beastman, heroes: 3 }
  g: { monster: skeleton }
  z: { monster: skeleton, master: true, heroes: 4 }
  w: { monster: wendigo }
  a: { monster: shade, heroes: 3 }
  p: { monster: bane-spider }
  Q: { monster: ogre }
  k: { monster: sorcerer, heroes: 3 }
  e: { monster: lava-beetle }
  j: { monster: lava-beetle, master: true, heroes: 4 }
  v: { monster: razorwing }
  h: { monster: razorwing, heroes: 3 }
  K:
    monster: manticore
    master: true
    name: Clubtail
    tag: clubtail
    leader: true
    gives: { knockback: 1, poison: -1 }
    perHero: { maxWounds: 5 }
areas:
  0:
    name: Reception
    story: >-
      There are three doors, and the two that look promising are locked. The beastmen on the desk have been expecting
      you.
  1:
    name: The Left Turns
    setting: crypt
    story: Chalk arrows point both ways along every wall. Drawing them is a job for life, and then some.
  2:
    name: The Ice House
    setting: ice
    story: The owner likes his callers fresh, and cannot always eat them on the day.
  3:
    name: The Print Shop
    setting: hive
    story: >-
      This is where the posters are printed, eight at a time. One flask on the bench is not ink. Down the south passage,
      a wall clears its throat.
    rules: A crushing wall is coming north. A hero who stops on the encounter marker may try the flask.
    triggers:
      - when: hero-stops
        at: flask
        once: true
        do:
          - unmark: flask
          - choose:
              - label: Drink it
                do:
                  - roll:
                      enhancement:
                        - heal: { who: hero, wounds: 4, fatigue: 4 }
                      surge:
                        - feat: hero
                      blank:
                        - harm: { who: hero, wounds: 2 }
              - label: Pour it away
  4:
    name: The Skittle Alley
    story: >-
      The passage is long, straight and worn into a groove. An ogre leans out of a side room, counts you, and chalks it
      up.
    rules: A boulder is rolling west, and the ramp turns it south. The side passages are safe.
  5:
    name: The Cloakroom
    setting: temple
    story: >-
      Four hundred cloaks hang here, each with its ticket, and not one has been called for. The moths have been eaten by
      something worse. A blue key lies behind the counter.
  6:
    name: The Prize Room
    setting: castle
    story: >-
      There is a velvet cushion, and it has never had anything on it. Posters cost a penny, the manticore explains, and
      the callers bring their own gold.
    rules: Clubtail is a master Manticore with 5 extra wounds for each hero.
    triggers:
      - when: revealed
        do:
          - goal: There is no gem. Kill Clubtail.
      - when: monster-killed
        which: clubtail
        do:
          - conquest: 4
          - win: >-
              In his desk you find a receipt for five thousand more posters. You spend the next month taking them down,
              and twice have to fight people who think that you want the gem for yourselves.
