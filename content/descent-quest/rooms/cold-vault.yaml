format: 1
game: descent1
kind: dungeon-card
id: cold-vault
title: Cold Vault
origin: house
setting: ice
story: >-
  One coffin, sheathed in frost, and a great many footprints leading away from it.
rules: The first hero to step onto the coffin finds a treasure, and takes a frost token.
map: |
  ss....ss
  s..z...X
  .......X
  .i....i.
  .ii..ii*
  s......s
  ###EE###
legend:
  z: { terrain: frozen-sarcophagus, mark: coffin, marker: coins }
triggers:
  - when: hero-enters
    at: coffin
    once: true
    do:
      - treasure: { who: hero }
      - harm: { who: hero, tokens: { frost: 1 } }
