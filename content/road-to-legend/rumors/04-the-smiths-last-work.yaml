format: 1
game: descent1
kind: level
deck: rumor
number: 4
id: the-smiths-last-work
title: The Smith's Last Work
origin: house
setting: forge
story: The fire she found has a name, and has kept her workshop just as she left it. It is wearing most of her stock.
rules: >-
  Clinker is a Demon with 3 extra wounds and −1 armor. He is immune to lava. He has +3 armor unless a hero stands on
  one of the two summoning circles, which work the quenching pipes.
rumor:
  heard: >-
    The best armorer in Forge went below to find a hotter fire. It is said that she found one, and that her last piece
    is still on the anvil.
  distance: 2
  reward:
    - permanent: { who: chosen, gives: { armor: 1 } }
minions:
  A: { hell-hound: 3, skeleton: 2 }
  B: { sorcerer: 2, beastman: 3 }
  C: { golem: 1, ferrox: 2 }
  D: { troll: 1, dark-priest: 2 }
map: |
  #######O..ll####.C.####
  ,,,,###....l.......####
  ,,,,,,...r......aa*l###
  ,@,,,,......T...aa..###
  ,,,,##..ll..T.......K,P
  ,,,,##..ll.....r....K,,
  #######......O....l####
  #######.*..###..$.ll###
legend:
  a: { monster: demon, name: Clinker, tag: clinker, leader: true, gives: { maxWounds: 3, armor: -1 }, immune: [lava] }
  O: { terrain: summoning-circle, mark: pipe }
areas:
  1:
    name: The Smith's Last Work
    triggers:
      - when: revealed
        do:
          - standing: { name: White-hot mail, for: clinker, gives: { armor: 3 }, while: { vacant: pipe } }
