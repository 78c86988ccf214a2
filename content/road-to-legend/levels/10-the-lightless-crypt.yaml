format: 1
game: descent1
kind: level
deck: dungeon
number: 10
id: the-lightless-crypt
title: The Lightless Crypt
origin: house
setting: crypt
story: >-
  Your torches shrink to the size of candle flames. Two cold braziers stand somewhere ahead, and so do other things.
rules: >-
  The Snuffer is a master Sorcerer with 6 extra wounds and +1 armor. The two encounter markers are braziers, and a
  hero lights one by stepping on it. Until both are lit, the heroes' sight reaches 3 spaces. When the second is lit,
  every monster takes 2 wounds.
minions:
  A: { skeleton: 4, master-skeleton: 1 }
  B: { razorwing: 3, skeleton: 2 }
  C: { ferrox: 2, skeleton: 3 }
  D: { deep-elf: 1, skeleton: 3 }
map: |
  ######.?.###.*.C#####
  ######...###....#####
  ,,,,##............###
  ,@,,,,............###
  ,,,,,,....##..a...K,P
  ,,,,##....##......K,,
  ######........r..####
  #####..S.##......####
  #####$...##.*#.?.####
legend:
  a:
    monster: sorcerer
    master: true
    name: The Snuffer
    tag: snuffer
    leader: true
    gives: { maxWounds: 6, armor: 1 }
  "?": { marker: encounter, mark: brazier }
areas:
  1:
    name: The Lightless Crypt
    triggers:
      - when: revealed
        do:
          - standing: { name: The dark, for: heroes, gives: { sightLimit: 3 }, while: { left: brazier } }
      - when: marker-taken
        at: brazier
        bare: brazier
        do:
          - say: Light floods the crypt.
          - monsters: { wounds: 2 }
