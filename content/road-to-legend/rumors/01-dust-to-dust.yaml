format: 1
game: descent1
kind: level
deck: rumor
number: 1
id: dust-to-dust
title: Dust to Dust
origin: house
setting: crypt
story: >-
  Grey dust streams along the floor against the draught. At the end of the vault it is standing up, and has begun on
  the face.
rules: >-
  Derafin is a master Sorcerer with 12 extra wounds and no Undying. The three encounter markers are urns, and a hero
  smashes one by stepping on it. While one is left, Derafin has Regeneration 3 and +2 armor. Each urn smashed deals
  him 2 wounds.
rumor:
  heard: >-
    A gravedigger says that old Derafin will not stay buried. His ashes were shared among three urns, and each is
    trying to get back to the others.
  distance: 1
  reward:
    - xp: 3
    - treasury: 300
minions:
  A: { skeleton: 4, master-skeleton: 1, sorcerer: 1 }
  B: { beastman: 3, sorcerer: 2 }
  C: { ferrox: 2, skeleton: 4 }
  D: { dark-priest: 2, skeleton: 4 }
map: |
  ######.?..####..C.#####
  ,,,,##....b###...*#####
  ,@,,,,.......r.....?###
  ,,,,,,..##..........###
  ,,,,##..##..S...a...K,P
  ######......r.......K,,
  ######b..####...##..###
  ######.*.###$..?##..###
legend:
  a:
    monster: sorcerer
    master: true
    name: Derafin
    tag: derafin
    leader: true
    gives: { maxWounds: 12, undying: -1 }
  "?": { marker: encounter, mark: urn }
areas:
  1:
    name: Dust to Dust
    triggers:
      - when: revealed
        do:
          - standing:
              name: Gathering dust
              for: derafin
              gives: { regeneration: 3, armor: 2 }
              while: { left: urn }
      - when: marker-taken
        at: urn
        do:
          - monsters: { which: derafin, wounds: 2 }
