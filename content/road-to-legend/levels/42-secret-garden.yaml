format: 1
game: descent1
kind: level
deck: dungeon
number: 42
id: secret-garden
title: Secret Garden
origin: house
box: tomb-of-ice
setting: forest
story: >-
  A shaft in the mountain has let in the sun, and a whole wood has grown up under it. Somebody among the trees is
  singing, and your feet want to go and see.
rules: >-
  Lorelei is a master Medusa with 6 extra wounds. As each of the overlord's turns starts while she lives, each hero
  rolls a power die, and unless it is an enhancement is drawn 2 spaces toward the bower, the giant mushrooms. A hero
  who ends a turn in the bower loses 2 fatigue.
minions:
  A: { shade: 2, lava-beetle: 3 }
  B: { master-shade: 1, shade: 4 }
  C: { shade: 3, kobold: 3 }
  D: { shade: 3, master-dark-priest: 1 }
map: |
  #######t...t###.C.####
  #,,,##......t......###
  ,,,,,,..t.......t..###
  ,,@,,,.....uu......###
  ,,,,,#..~..uu...a..K,P
  #,,,##.~~~.....t...K,,
  ######..~~..t......###
  ######t..*....##.*.###
  ########.$.t####..####
legend:
  a: { monster: medusa, master: true, name: Lorelei, tag: lorelei, leader: true, gives: { maxWounds: 6 } }
  u: { terrain: mushrooms, mark: bower }
areas:
  1:
    name: Secret Garden
    triggers:
      - when: overlord-turn-start
        living: lorelei
        do:
          - each:
              do:
                - roll:
                    blank: [{ drag: { who: hero, toward: bower, spaces: 2 } }]
                    surge: [{ drag: { who: hero, toward: bower, spaces: 2 } }]
      - when: hero-turn-end
        at: bower
        do:
          - harm: { who: hero, fatigue: 2 }
