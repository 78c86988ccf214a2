format: 1
game: descent1
kind: level
deck: dungeon
number: 18
id: garden-of-grazius
title: Garden of Grazius
origin: house
setting: forest
story: >-
  Grazius grows apples by the light of a crack in the roof, and counts them every morning. You can guess what he uses
  for fertiliser.
rules: >-
  Grazius is a Giant with 4 extra wounds. The three encounter markers are ripe apples. A hero who steps on one heals 4
  wounds and regains 2 fatigue. Grazius has +2 damage once an apple is gone, and +2 speed too once all are.
minions:
  A: { ogre: 1, skeleton: 3 }
  B: { skeleton: 5, sorcerer: 1 }
  C: { ferrox: 2, skeleton: 3 }
  D: { blood-ape: 1, skeleton: 3 }
map: |
  #######..t...####P,#
  #,,,##.....?..t##KK#
  ,,,,,,..t.....*....#
  ,,@,,,......t..aa..#
  ,,,,,#..?......aa.t#
  #,,,##....~~.......#
  #####..t..~~..t..?.#
  #####.*..........C##
  #######..t..$..#####
legend:
  a: { monster: giant, name: Grazius, tag: grazius, leader: true, gives: { maxWounds: 4 } }
  "?": { terrain: tree, marker: encounter, mark: apple }
areas:
  1:
    name: Garden of Grazius
    triggers:
      - when: revealed
        do:
          - standing: { name: Robbed, for: grazius, gives: { damage: 2 }, while: { after: theft } }
          - standing: { name: Stripped bare, for: grazius, gives: { speed: 2 }, while: { bare: apple } }
      - id: theft
        when: marker-taken
        at: apple
        do:
          - heal: { who: hero, wounds: 4, fatigue: 2 }
