format: 1
game: descent1
kind: level
deck: legendary
id: valley-of-souls
title: The Valley of Souls
origin: house
setting: crypt
story: >-
  Everyone who ever fell to the overlord is here, standing in rows in the mist. Their shepherd carries the sword that
  the best of them brought.
rules: >-
  The Shepherd is a master Demon with 10 extra wounds. The four encounter markers are chains of souls. While one is
  left, the Shepherd cannot be wounded, and a Skeleton rises from a bone heap as each of the overlord's turns ends,
  unless two that did so are still alive. A hero who steps on a chain breaks it: they heal 3 wounds, and the party
  gains 1 conquest. When the Shepherd dies, a hero of the party's choice takes the Blade of Light, each hero draws a
  treasure, and the party gains 10 XP.
minions:
  A: { skeleton: 3, master-skeleton: 1, sorcerer: 1 }
  B: { razorwing: 2, sorcerer: 1, ogre: 1 }
  C: { ferrox: 2, golem: 1 }
  D: { dark-priest: 2, deep-elf: 1 }
map: |
  ########..?..####..b..C#####
  #,,,###..ff...##......t.####
  ,,,,,#...ff.t......?.....###
  ,,@,,,.b........ff.......###
  ,,,,,,.....t..*.ff..aa...K,P
  #,,,##..............aa...K,,
  #####..t...ff..b.........###
  #####...?..ff.....t..?..####
  ######$......##.......C#####
  ########.b..####..ff########
legend:
  a: { monster: demon, master: true, name: The Shepherd, tag: shepherd, leader: true, gives: { maxWounds: 10 } }
  "?": { marker: encounter, mark: chain }
  b: { terrain: bone-heap, mark: grave }
areas:
  1:
    name: The Valley of Souls
    triggers:
      - when: revealed
        do:
          - standing: { name: The flock, for: shepherd, warded: true, while: { left: chain } }
      - when: marker-taken
        at: chain
        do:
          - say: A row of the dead looks up, and is gone.
          - heal: { who: hero, wounds: 3 }
          - conquest: 1
      - when: overlord-turn-end
        left: chain
        do:
          - muster: { monster: skeleton, tag: strayed, at: grave, most: 2 }
      - when: monster-killed
        which: shepherd
        do:
          - item: { who: chosen, item: blade-of-light }
          - treasure: { who: party }
          - xp: 10
