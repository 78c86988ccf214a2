format: 1
game: descent1
kind: dungeon-card
id: reliquary
title: The Reliquary
origin: house
setting: temple
story: >-
  A pedestal, a heap of offerings, and a long silence where a warning ought to be.
rules: >-
  The first hero onto the pedestal rolls a power die. An enhancement finds a treasure, a surge springs a trap for
  3 wounds, and a blank finds a relic.
map: |
  ##XX##
  *.....
  .r..r.
  ..p...
  ......
  .r..r.
  ......
  ##EE##
legend:
  p: { mark: pedestal, marker: coins }
triggers:
  - when: hero-enters
    at: pedestal
    once: true
    do:
      - roll:
          enhancement: [{ treasure: { who: hero } }]
          surge: [{ harm: { who: hero, wounds: 3, trap: true } }]
          blank:
            - roll:
                enhancement:
                  - roll:
                      enhancement: [{ item: { who: hero, item: rune-plate } }]
                      surge: [{ item: { who: hero, item: touch-of-death } }]
                      blank: [{ item: { who: hero, item: touch-of-death } }]
                surge: [{ item: { who: hero, item: blade-of-light } }]
                blank: [{ item: { who: hero, item: soulbiter } }]
