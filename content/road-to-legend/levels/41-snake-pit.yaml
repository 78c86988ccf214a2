format: 1
game: descent1
kind: level
deck: dungeon
number: 41
id: snake-pit
title: Snake Pit
origin: house
box: tomb-of-ice
setting: temple
story: >-
  What you took for a carved border along the walls has started to slide. The floor is sunken in places, and those
  places are full.
rules: >-
  Sythe is a master Medusa with 6 extra wounds. The pits are full of vipers: a hero who enters one takes 2 poison
  tokens. As each of the overlord's turns ends, each hero within 3 spaces of Sythe is lured 1 space toward the nearest
  pit.
minions:
  A: { bane-spider: 3, naga: 2 }
  B: { skeleton: 3, sorcerer: 2 }
  C: { skeleton: 3, ferrox: 2 }
  D: { bane-spider: 3, dark-priest: 2 }
map: |
  #######......###*.C####
  ,,,,##...oo...#.....###
  ,,,,,,...oo.........###
  ,@,,,,.........oo...###
  ,,,,##..r...........K,P
  ,,,,##......oo...a..K,,
  ######..o...oo......###
  ######*.......##...####
  ########..$..##########
legend:
  a: { monster: medusa, master: true, name: Sythe, tag: sythe, leader: true, gives: { maxWounds: 6 } }
  o: { terrain: pit, mark: vipers }
areas:
  1:
    name: Snake Pit
    triggers:
      - when: hero-enters
        at: vipers
        do:
          - harm: { who: hero, tokens: { poison: 2 } }
      - when: overlord-turn-end
        living: sythe
        do:
          - each: { near: sythe, within: 3, do: [{ drag: { who: hero, toward: vipers, spaces: 1 } }] }
