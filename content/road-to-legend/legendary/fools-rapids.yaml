format: 1
game: descent1
kind: level
deck: legendary
id: fools-rapids
title: The Fool's Rapids
origin: house
setting: cave
story: >-
  Three torrents cross the cavern, and every boat that ever tried them is heaped at the bottom. The queen of the river
  has had the pick of the cargoes.
rules: >-
  Undine is a master Naga with 14 extra wounds and +1 armor. She is immune to mud. The mud is white water: as the
  overlord's turn starts, each hero in it is dragged toward the rocks, the pits, by the range of a yellow die. A hero
  who enters the rocks takes 2 more wounds. The three encounter markers are wrecks, and each gives 300 coins to the
  party when a hero steps on it. When Undine dies, each hero draws a treasure and gains 1 maximum fatigue for good,
  and the party gains 5 XP.
minions:
  A: { razorwing: 3, skeleton: 3 }
  B: { manticore: 1, sorcerer: 2, razorwing: 1 }
  C: { ferrox: 2, razorwing: 3 }
  D: { dark-priest: 2, deep-elf: 1 }
map: |
  #######mm####mm###mm########
  #,,,##.mm..?#mm.*.mm..C.####
  ,,,,,,.mm....mm...mm.....###
  ,,@,,,.mm.r..mm...mm.aa..###
  ,,,,,,.mm....mm.r.mm.aa..K,P
  #,,,##.mm....mm...mm.....K,,
  ######.mm.~~.mm..?mm..r..###
  ######?mm.~~.mm#..mm...C####
  #######mm####mm###mm########
  #######oo####oo###oo########
legend:
  a:
    monster: naga
    master: true
    name: Undine
    tag: undine
    leader: true
    gives: { maxWounds: 14, armor: 1 }
    immune: [mud]
  m: { terrain: mud, mark: rapids }
  o: { terrain: pit, mark: rocks }
  "?": { marker: encounter, mark: wreck }
areas:
  1:
    name: The Fool's Rapids
    triggers:
      - when: overlord-turn-start
        do:
          - each: { on: rapids, do: [{ drag: { who: hero, toward: rocks } }] }
      - when: hero-enters
        at: rocks
        do:
          - harm: { who: hero, wounds: 2 }
      - when: marker-taken
        at: wreck
        do:
          - treasury: 300
      - when: monster-killed
        which: undine
        do:
          - treasure: { who: party }
          - permanent: { who: party, gives: { maxFatigue: 1 } }
          - xp: 5
