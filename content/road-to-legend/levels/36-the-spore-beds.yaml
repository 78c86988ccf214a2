format: 1
game: descent1
kind: level
deck: dungeon
number: 36
id: the-spore-beds
title: The Spore Beds
origin: house
setting: hive
story: >-
  The mushrooms stand taller than you do, and they sigh when you brush them. Yellow dust lies on everything, the bones
  included.
rules: >-
  Puffball is a master Bane Spider with 7 extra wounds and +1 armor. As each even turn of the overlord's ends, the
  caps burst: each hero who is not in a fountain takes a poison token, and each hero among mushrooms takes 1 wound
  too. A hero who ends a turn in a fountain sheds all effect tokens.
minions:
  A: { bane-spider: 2, skeleton: 3 }
  B: { beastman: 3, razorwing: 2 }
  C: { ferrox: 2, bane-spider: 2 }
  D: { blood-ape: 2, skeleton: 1 }
map: |
  #,,,####uu..###.C.##
  ,,,,,##u.....#....u#
  ,,@,,,...F.......uu#
  ,,,,,,.u....uu.....#
  #,,,##.uu...uu*.aa.#
  #####.....#.....aa.#
  #####*...###..F....#
  ######u.......u##KK#
  #######uu$..uu###,,#
  #################P,#
legend:
  a:
    monster: bane-spider
    master: true
    name: Puffball
    tag: puffball
    leader: true
    gives: { maxWounds: 7, armor: 1 }
  F: { terrain: fountain, mark: spring }
areas:
  1:
    name: The Spore Beds
    triggers:
      - when: overlord-turn-end
        turn: 2
        every: 2
        do:
          - say: The caps burst.
          - each: { off: spring, do: [{ harm: { who: hero, tokens: { poison: 1 } } }] }
          - each: { on: mushrooms, do: [{ harm: { who: hero, wounds: 1 } }] }
      - when: hero-turn-end
        at: spring
        do:
          - heal: { who: hero, cleanse: true }
