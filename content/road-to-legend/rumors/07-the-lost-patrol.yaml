format: 1
game: descent1
kind: level
deck: rumor
number: 7
id: the-lost-patrol
title: The Lost Patrol
origin: house
setting: dungeon
story: Three bundles hang in the webs, and all three are swearing. The spider has been saving them.
rules: >-
  Widow is a master Bane Spider with 12 extra wounds and +2 armor. The three encounter markers are watchmen. A hero
  who steps on one cuts him down, and takes a web token unless they roll an enhancement. Each watchman throws his
  spear as he leaves, and deals Widow 2 wounds. Freeing all three earns the rumor's reward and the red runekey, which
  Widow does not carry.
goal: Free the three watchmen, and reach the portal.
keyless: true
rumor:
  heard: >-
    Three of the city watch chased something down a hole last week. Their captain would like them back before he has
    to write it down.
  distance: 1
  reward:
    - conquest: 3
    - treasury: 400
  byTrigger: true
minions:
  A: { bane-spider: 3, razorwing: 1 }
  B: { bane-spider: 1, beastman: 3, skeleton: 2 }
  C: { bane-spider: 2, ferrox: 2 }
  D: { bane-spider: 2, dark-priest: 2 }
map: |
  ####,,,,,####...?####
  ####,,@,,###.....####
  #####,,,###...r..C###
  #?...,,..........####
  #...r.......##...####
  ##......aa..##...K,P#
  ##*.....aa.......K,,#
  ####..r......r.*.####
  ####$...##..?..######
legend:
  a: { monster: bane-spider, master: true, name: Widow, tag: widow, leader: true, gives: { maxWounds: 12, armor: 2 } }
  "?": { marker: encounter, mark: watchman }
areas:
  1:
    name: The Lost Patrol
    triggers:
      - when: marker-taken
        at: watchman
        do:
          - monsters: { which: widow, wounds: 2 }
          - harm: { who: hero, tokens: { web: 1 }, save: enhancement }
      - when: marker-taken
        at: watchman
        bare: watchman
        do:
          - reward: true
          - unlock: red
