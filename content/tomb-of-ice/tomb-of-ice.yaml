format: 1
game: descent1
kind: quest
id: tomb-of-ice
title: The Tomb of Ice
origin: house
setting: temple
story: >-
  It is nearly midsummer, and the ploughs are still frozen to the barn floor. The scholars of Greyhaven have traced the
  weather to a cathedral in the far north, where two sisters began a hymn to winter and have not let death interrupt it.
goal: Find the way down to the tomb, and silence both Priestesses.
conquest: 6
treachery: { event: 3, trap: 2, monster: 4 }
chests:
  copper:
    - { curses: 1, conquest: 1, treasure: 1 }
    - { curses: 1, conquest: 1, treasure: 1 }
    - { curses: 2, conquest: 1, treasure: 1, feats: 1 }
  silver:
    - { curses: 1, conquest: 1, treasure: 1 }
    - { curses: 2, conquest: 1, treasure: 1, feats: 1 }
    - { curses: 2, conquest: 2, treasure: 1 }
  gold:
    - { curses: 2, conquest: 2, treasure: 1 }
    - { curses: 3, conquest: 2, treasure: 1, feats: 1 }
map: |
  ###########i..i..i###############
  ##########..r...r..###Y.~~#######
  ##########.QQ...7.U##..*.E#######
  ##########.QQ...*..D.6....>######
  ##########..r.h.r..D...n..>######
  ###########i..i..i###$..y########
  #################################
  ######################>>..#######
  #####..g..###.C..####....a##..g.Y
  #ss##.r.r.###.....n##.*.i.##.i.ww
  ss0D.1*.C.D.2.pp*...D.3...D.4*.ww
  s@sD...$..D...pp.$..D..Y..D.....H
  #ss##.r.rz###C....###.i..k##+...#
  #############################BB##
  ###########..+r..g.r...######.5.S
  ##########.j...i.......#####U..g.
  ##########....iIIi.K.8.<##<.....k
  ##########.L..iXIi.K.*.<##<..S.N.
  ###########...r.q..r..###########
legend:
  C: { chest: copper }
  Y: { chest: silver }
  U: { chest: gold }
  B: { door: blue, key: smouldering-heart }
  "<": { terrain: stairs }
  X: { terrain: iced-sarcophagus, marker: encounter, mark: lid }
  g: { monster: skeleton }
  z: { monster: skeleton, heroes: 3 }
  q: { monster: skeleton, heroes: 4 }
  p: { monster: bane-spider, master: true }
  n: { monster: beastman }
  y: { monster: beastman, heroes: 4 }
  N: { monster: beastman, master: true, heroes: 3 }
  a: { monster: shade }
  k: { monster: sorcerer }
  w: { monster: wendigo }
  E: { monster: lava-beetle }
  h: { monster: sorcerer, heroes: 4 }
  Q: { monster: demon, master: true, name: Styg, tag: styg, leader: true, perHero: { maxWounds: 2 } }
  K: { monster: skeleton, master: true, title: Guardian, tag: guardian, gives: { bodyguard: 1 } }
  j:
    monster: shade
    master: true
    name: The Elder Priestess
    tag: priestess
    leader: true
    gives: { powerDice: 1 }
    perHero: { maxWounds: 7 }
  L:
    monster: shade
    master: true
    name: The Younger Priestess
    tag: priestess
    leader: true
    gives: { powerDice: 1 }
    perHero: { maxWounds: 7 }
areas:
  0:
    name: The West Steps
    setting: ice
    story: You heard it three days ago. From here you can make out the words, and there are a great many verses.
  1:
    name: The Antechamber
    story: >-
      The congregation's last amen is still lying in drifts between the pillars. The ushers come to show you to your
      places.
  2:
    name: The Nave
    story: Lace hangs from every arch, as if for a wedding. The one who made it is coming down the aisle.
  3:
    name: The Crossing
    story: >-
      A cat has left the only tracks in the frost. They go straight up the stairs, and a cat always knows where the
      stove is.
  4:
    name: The Chancel
    setting: ice
    story: The singing comes up through your boots. The south door has no handle, only a hollow the size of a fist.
    rules: The blue door opens only for a hero who carries something hot enough.
  5:
    name: The Undercroft
    setting: crypt
    story: >-
      The bishops who lie here have had no sleep for a year, and it has done nothing for their tempers. More stairs go
      down.
  6:
    name: The Choir Loft
    setting: forge
    story: The organ has been broken up for firewood, and its pipes now plumb a bath. You have let the draught in.
  7:
    name: The Belfry
    setting: castle
    story: >-
      The warmth has horns. Styg has bought up every woodpile in the north, and sits among the bells working out what he
      will charge in August.
    rules: Styg is a master Demon with 2 extra wounds for each hero.
    triggers:
      - when: monster-killed
        which: styg
        do:
          - tell: >-
              Styg goes out like a stove, and you rake one coal from the ash. It is still beating, and would thaw any
              lock.
          - item: { who: hero, item: smouldering-heart }
          - goal: Carry Styg's heart to the blue door, and silence both Priestesses.
  8:
    name: The Tomb of Ice
    setting: ice
    story: >-
      Your breath falls to the floor and breaks. The sisters circle their one coffin, a third apart, and neither has
      ever been willing to stop first.
    rules: >-
      Each Priestess is a master Shade with 7 extra wounds for each hero. A Guardian may take a blow meant for a monster
      within 3 spaces. A hero who ends a turn here without Styg's heart loses 1 fatigue or takes 1 wound, until its
      bearer steps onto the encounter marker.
    triggers:
      - when: hero-turn-end
        notCarrying: smouldering-heart
        unless: thaw
        do:
          - strain: hero
      - id: thaw
        when: hero-enters
        at: lid
        carrying: smouldering-heart
        once: true
        do:
          - tell: >-
              You post the heart under the lid like a warming pan. The sisters go flat, and you can feel your fingers.
          - take: { who: hero, item: smouldering-heart }
          - unmark: lid
          - unlock: blue
      - when: monster-killed
        dead: [priestess]
        do:
          - conquest: 4
          - win: >-
              The hymn stops at verse nine thousand and six, with the rhyme still to come. You walk home through three
              months of mud, and nobody complains.
