format: 1
game: descent1
kind: quest
id: cousin-durnog
title: Cousin Durnog
origin: house
setting: ice
story: >-
  You wake feeling oddly calm, and find that you have no pulse. The note on the pillow is from a giant called Kanthar.
  It says that you killed his cousin, which is quite possible, and that he is keeping your hearts somewhere cool.
goal: Break both ice pillars, or kill Kanthar the hard way.
rules: >-
  Kanthar lands in the shaft at the end of the overlord's second turn. He is a master Giant with 10 armor and 40 wounds.
  Each ice pillar that breaks deals him 20 wounds.
conquest: 5
treachery: { event: 3, trap: 2, monster: 4 }
chests:
  copper:
    - { curses: 1, conquest: 1, treasure: 1 }
    - { treasure: 1 }
    - { curses: 2, conquest: 2, treasure: 1 }
  silver:
    - { curses: 1, conquest: 2, treasure: 1 }
    - { curses: 1, treasure: 1, feats: 1 }
    - { curses: 2, conquest: 3, treasure: 1 }
map: |
  #ssss#######.....C.*.#####
  sXXss.y####.....ii..C.####
  sXXs0..D1...iiii###.$.####
  ss...@.D....#######i.v####
  #......############...####
  #......############...####
  #......############...####
  #n.....############...####
  ###LL##############DD#####
  ###..############..2..*.C#
  #Q.....k#########.n.TT...#
  ...r...g#########...TT.k.#
  ..ii...qq########Y.....N.P
  .*..4..qq#########RR######
  Y......####.....o..*.3..##
  ###....D..ww....o.ii..Y.##
  ###$...D..ww....ii..o...##
  ########.ww.........o.####
  ########.ww.##############
legend:
  C: { chest: copper }
  Y: { chest: silver }
  R: { door: red }
  L: { door: blue }
  X: { mark: landing, terrain: snow }
  n: { monster: beastman }
  y: { monster: beastman, heroes: 3 }
  N: { monster: beastman, master: true }
  g: { monster: skeleton }
  k: { monster: sorcerer }
  v: { monster: razorwing }
  w: { monster: wendigo }
  q: { monster: ogre }
  P: { monster: ice-pillar, tag: first-pillar, leader: true }
  Q: { monster: ice-pillar, tag: second-pillar, leader: true }
reserves:
  - monster: giant
    master: true
    name: Kanthar
    tag: kanthar
    stats: { armor: 10, wounds: 40 }
    gives: { treadIce: 1 }
areas:
  0:
    name: The Shaft
    story: >-
      The quick way into the mine is also the only one. From the bottom, the sky is a small white coin, and then a head
      fills it.
    triggers:
      - when: overlord-turn-end
        turn: 2
        do:
          - tell: >-
              The light goes out. There is a long whistle, getting lower, and every icicle in the mine comes down at
              once.
          - summon: { tag: kanthar, at: landing }
      - when: monster-killed
        which: kanthar
        do:
          - conquest: 4
          - win: >-
              Kanthar takes a long time to fall, and blocks the tunnel when he has. Something thumps in your chest. You
              try not to wonder how many more cousins there are.
  1:
    name: The Crooked Drift
    story: The miners followed the seam wherever it went, and it seems to have been drunk. Their canary has grown.
  2:
    name: The Foreman's Office
    setting: cave
    story: >-
      It is pay day, and the queue does not care to be jumped. At the back, between the ledgers, a column of ice is
      ticking.
    rules: The ice pillar has 4 armor and 4 wounds. Breaking it deals Kanthar 20 wounds and removes the red rune door.
    triggers:
      - when: monster-killed
        which: first-pillar
        do:
          - tell: Half of you feel a great deal better. The red door turns to slush, and somewhere a giant sits down.
          - removeDoors: red
          - monsters: { which: kanthar, everywhere: true, wounds: 20 }
  3:
    name: The Kennels
    story: >-
      The floor is either ice or missing. There are two bowls by the wall, each the size of a bath, and both are empty.
  4:
    name: The Cold Store
    story: >-
      Hams, cheeses, half a mammoth, and at the back the rest of your hearts. The far door must lead to the shaft again.
    rules: The ice pillar has 4 armor and 4 wounds. Breaking it deals Kanthar 20 wounds and removes the blue rune door.
    triggers:
      - when: monster-killed
        which: second-pillar
        do:
          - tell: The hearts find their owners, or near enough. The blue door runs away down a drain.
          - removeDoors: blue
          - monsters: { which: kanthar, everywhere: true, wounds: 20 }
