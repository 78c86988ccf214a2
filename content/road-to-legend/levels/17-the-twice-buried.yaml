format: 1
game: descent1
kind: level
deck: dungeon
number: 17
id: the-twice-buried
title: The Twice Buried
origin: house
setting: crypt
story: He was too wicked for one grave, so they gave him two. He has been using both.
rules: >-
  Old Mordaunt is a master Skeleton with 5 extra wounds, +1 armor, +2 damage and no Undying. He cannot be wounded
  while an encounter marker lies on either frozen sarcophagus. A hero who steps on one breaks its seal and takes 1
  wound.
minions:
  A: { skeleton: 4, sorcerer: 1 }
  B: { beastman: 2, sorcerer: 2 }
  C: { ferrox: 2, skeleton: 3 }
  D: { dark-priest: 2, skeleton: 3 }
map: |
  #########..?.#########
  ########......########
  ,,,,####*.b...##.C.###
  ,,,,,####..####....###
  ,@,,,,..........a..K,P
  ,,,,,,.............K,,
  ,,,,#####..####..b.###
  ########......##.*.###
  ########$...?.########
  #########....#########
legend:
  a:
    monster: skeleton
    master: true
    name: Old Mordaunt
    tag: mordaunt
    leader: true
    gives: { maxWounds: 5, armor: 1, damage: 2, undying: -1 }
  "?": { terrain: frozen-sarcophagus, marker: encounter, mark: seal }
areas:
  1:
    name: The Twice Buried
    triggers:
      - when: revealed
        do:
          - standing: { name: Twice buried, for: mordaunt, warded: true, while: { left: seal } }
      - when: marker-taken
        at: seal
        do:
          - say: The seal cracks.
          - harm: { who: hero, wounds: 1 }
