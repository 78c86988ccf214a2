format: 1
game: descent1
kind: level
deck: dungeon
number: 21
id: arena
title: Arena
origin: house
setting: castle
story: The tiers are packed, and the betting is against you. The crowd will pay for a good show, whoever gives it.
rules: >-
  Brax is a master Ogre with 5 extra wounds and no Undying. While he lives, the crowd throws the party 50 coins for
  each monster killed, and the gates (the summoning circles) let in a Hell Hound as the overlord's second turn ends
  and a Manticore as the fourth ends.
minions:
  A: { beastman: 3, master-beastman: 1 }
  B: { ogre: 1, skeleton: 2 }
  C: { ferrox: 2, beastman: 2 }
  D: { blood-ape: 1, beastman: 2 }
map: |
  ##########OO########
  ########......##.C.#
  ,,,,###........#...#
  ,,,,,#...r...o.....#
  ,,@,,,.......aa....#
  ,,,,,,.......aa.##.#
  ,,,,,#...o...r..#*.#
  #######........#####
  ########..*...K,,###
  ##########OO..K,P###
legend:
  a: { monster: ogre, master: true, name: Brax, tag: brax, leader: true, gives: { maxWounds: 5, undying: -1 } }
  O: { terrain: summoning-circle, mark: gate }
areas:
  1:
    name: Arena
    triggers:
      - when: monster-killed
        here: true
        living: brax
        do:
          - treasury: 50
      - when: overlord-turn-end
        turn: 2
        living: brax
        do:
          - muster: { monster: hell-hound, at: gate }
      - when: overlord-turn-end
        turn: 4
        living: brax
        do:
          - muster: { monster: manticore, at: gate }
