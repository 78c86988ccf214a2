format: 1
game: descent1
kind: objective
id: crypt-of-the-undeath
title: Crypt of the Undeath
origin: inferred
setting: crypt
story: >-
  The captain's company swore to serve until he released them. He has been careful not to.
rules: >-
  Captain Lansing is a master Skeleton with 5 extra wounds and 1 extra armor for each hero. An unbroken prolonged action
  (4, any trait) beside the sarcophagus destroys it, and every other master loses Undying.
goal: Kill Captain Lansing.
map: |
  ##.......##
  #C..j.k..b#
  ..p..z..q..
  .r...L...r.
  ...a...g...
  ..m.....n..
  .r..w.y..r.
  ...........
  b.........+
  ##.......##
  ####EE#####
legend:
  z: { terrain: frozen-sarcophagus, mark: sarcophagus }
  L:
    monster: skeleton
    master: true
    name: Captain Lansing
    leader: true
    perHero: { maxWounds: 5, armor: 1 }
  m: { monster: skeleton, master: true }
  n: { monster: skeleton, master: true, heroes: 2 }
  j: { monster: sorcerer, master: true, heroes: 3 }
  k: { monster: sorcerer, master: true, heroes: 2 }
  p: { monster: dark-priest, master: true, heroes: 2 }
  q: { monster: dark-priest, master: true, heroes: 4 }
  a: { monster: shade, master: true, heroes: 2 }
  g: { monster: shade, master: true, heroes: 3 }
  w: { monster: beastman, master: true, heroes: 2 }
  y: { monster: deep-elf, master: true, heroes: 3 }
triggers:
  - when: revealed
    do:
      - task:
          id: sarcophagus
          name: Destroy the sarcophagus
          at: sarcophagus
          traits: [melee, ranged, magic]
          difficulty: 4
          continuous: true
  - when: task-done
    which: sarcophagus
    do:
      - say: The lid splits, and the company's oath with it. Only the captain will rise again.
      - terrain: { terrain: floor, at: sarcophagus }
      - stripMasters: { undying: 1 }
