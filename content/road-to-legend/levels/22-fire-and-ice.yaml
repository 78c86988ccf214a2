format: 1
game: descent1
kind: level
deck: dungeon
number: 22
id: fire-and-ice
title: Fire and Ice
origin: house
setting: forge
story: >-
  One half of this cave runs with lava and the other is frozen solid. Its two masters loathe each other, and each
  keeps the other in check.
rules: >-
  Ember is a master Hell Hound with 3 extra wounds. Rime is a master Sorcerer with 3 extra wounds, Frost and no
  Undying. Both are leaders. Ember is immune to lava. Rime is immune to ice, and every space beside her counts as ice.
  When one dies, the other has +1 armor and +2 damage.
minions:
  A: { hell-hound: 2, skeleton: 2 }
  B: { razorwing: 2, sorcerer: 2 }
  C: { ferrox: 2, hell-hound: 2 }
  D: { dark-priest: 2, razorwing: 2 }
map: |
  ########..ll.*C######
  #,,,###....l....l####
  ,,,,,#..l....aa...###
  ,,,,,,....ll......###
  ,,@,,,..r#####r...K,P
  ,,,,,,....ii......K,,
  ,,,,,#..i..ii..e..###
  #,,,###.ii....ii.####
  ########..*.i..$#####
legend:
  a:
    monster: hell-hound
    master: true
    name: Ember
    tag: ember
    leader: true
    gives: { maxWounds: 3 }
    immune: [lava]
  e:
    monster: sorcerer
    master: true
    name: Rime
    tag: rime
    leader: true
    gives: { maxWounds: 3, frost: 1, undying: -1 }
    immune: [ice]
areas:
  1:
    name: Fire and Ice
    triggers:
      - when: revealed
        do:
          - standing: { name: Rime's chill, for: rime, ring: ice }
          - standing: { name: Unchecked, for: ember, gives: { armor: 1, damage: 2 }, while: { dead: [rime] } }
          - standing: { name: Unchecked, for: rime, gives: { armor: 1, damage: 2 }, while: { dead: [ember] } }
