format: 1
game: descent1
kind: level
deck: dungeon
number: 30
id: the-bellows
title: The Bellows
origin: house
setting: cave
story: A gale blows down this tunnel, as steady as breathing. The creatures that roost here have learned to lean.
rules: >-
  Squall is a master Razorwing with 8 extra wounds and +2 damage. As each of the overlord's turns ends while he lives,
  each hero who is not in fog, where the air is still, is blown 2 spaces toward the mud by the entrance.
minions:
  A: { razorwing: 3, skeleton: 2 }
  B: { manticore: 1, skeleton: 3 }
  C: { ferrox: 2, razorwing: 2 }
  D: { dark-priest: 2, razorwing: 2 }
map: |
  #,,,###ff####ff*.C####
  ,,,,,#.....##......###
  m,@,,,...r......r..###
  m,,,,,......f...a..K,P
  ,,,,,#..f.....r....K,,
  #,,,##.....##....f.###
  #######..r.##.*...####
  ########ff$####..#####
legend:
  a: { monster: razorwing, master: true, name: Squall, tag: squall, leader: true, gives: { maxWounds: 8, damage: 2 } }
  m: { terrain: mud, mark: mouth }
areas:
  1:
    name: The Bellows
    triggers:
      - when: overlord-turn-end
        living: squall
        do:
          - say: The gale rises.
          - each: { off: fog, do: [{ drag: { who: hero, toward: mouth, spaces: 2 } }] }
