format: 1
game: descent2
kind: quest
id: arise-my-friends
title: Arise My Friends
origin: house
act: 2
route: [street, building, sewer, building]
rewards:
  heroes: { gold: 25 }
  overlord: { xp: 1 }
encounters:
  - name: The Stony Path
    setting: open-crypt
    story: >-
      Tristayne has never found it easy to keep friends, so he has gone where they are kept. Three black obelisks hum
      among the graves. The dead are getting up and setting off for town along the Stony Path, some of them with old
      scores and addresses.
    goal:
      heroes: Destroy the three obelisks.
      overlord: Move 3 zombies off the map by the lych gate.
    rules: >-
      A zombie on the lych gate may leave for 1 movement point. Each obelisk has 11/12/27 Health and a gray defense
      die. Each overlord turn starts with 1 more of the zombies at the graves, within the group’s limit. The overlord
      wins when round 9 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        The humming stops, and the dead sit down wherever they are. From a safe distance Tristayne calls them
        fair-weather friends, and leaves by way of a puddle.
      overlord: The dead go home, hang up their shrouds and ask who has been sitting in their chair.
    rounds: 9
    timeUp: overlord
    needs: { heroes: 3, overlord: 3 }
    map: |
      ######################
      #++B+###zzz..2###.b.3#
      #++++###zzz...###....#
      #++++###..o...P...mm.#
      #+==+###......P...mm.#
      #.........^^..###....#
      #2..o..o......#####..#
      #......__..o.....b...#
      #EE.........~~.......#
      #EE..4####..~~..######
      ##########ggg#########
      ######################
    legend:
      B: { high: true, place: obelisks }
      b: { place: obelisks }
      z: { place: graves }
      m: { place: mausoleum }
      g: { place: lych-gate }
    groups:
      - { monster: zombie, at: graves, reinforce: { at: graves, count: 1 } }
      - { open: [dark, cold], tag: mourners, at: mausoleum, only: master }
    figures:
      - tag: obelisk
        name: Obelisk
        kind: object
        side: overlord
        at: obelisks
        health: [11, 12, 27]
        defense: [gray]
    objectives:
      - { type: slay, side: heroes, who: obelisk }
      - { type: escape, side: overlord, who: zombie, to: lych-gate }
