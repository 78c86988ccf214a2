format: 1
game: descent1
kind: level
deck: dungeon
number: 33
id: down-the-drain
title: Down the Drain
origin: house
setting: dungeon
story: >-
  All the filth of the upper levels comes through here, at a good speed. It leaves by a hole that nobody has ever
  heard anything land in.
rules: >-
  Sludge is a master Naga with 5 extra wounds. The mud is a stream. As the overlord's turn starts, each hero in it is
  dragged toward the drain, the pit, by the range of a yellow die. A hero who enters the drain is killed. Monsters
  keep out of the stream: one that ends the overlord's turn in it takes 1 wound.
minions:
  A: { razorwing: 3, skeleton: 2 }
  B: { skeleton: 4, sorcerer: 1 }
  C: { razorwing: 2, ferrox: 2 }
  D: { dark-priest: 2, razorwing: 2 }
map: |
  #########mm###########
  #,,,###..mm...##.C.###
  ,,,,,#...mm........###
  ,,@,,,...mm..r.aa..###
  ,,,,,,..rmm....aa..K,P
  #,,,##...mmm.......K,,
  ######...*mm..##.*.###
  ######$...mm..##...###
  #########.mm.#########
  ##########oo##########
legend:
  a: { monster: naga, master: true, name: Sludge, tag: sludge, leader: true, gives: { maxWounds: 5 } }
  m: { terrain: mud, mark: stream }
  o: { terrain: pit, mark: drain }
areas:
  1:
    name: Down the Drain
    triggers:
      - when: overlord-turn-start
        do:
          - each: { on: stream, do: [{ drag: { who: hero, toward: drain } }] }
      - when: hero-enters
        at: drain
        do:
          - say: The drain swallows what it is given.
          - harm: { who: hero, wounds: 99 }
      - when: overlord-turn-end
        do:
          - monsters: { on: stream, wounds: 1 }
