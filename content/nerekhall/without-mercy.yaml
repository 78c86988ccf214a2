format: 1
game: descent2
kind: quest
id: without-mercy
title: Without Mercy
origin: house
act: 1
route: [street, street, sewer]
rewards:
  heroes: { gold: 25, relic: spirited-scythe }
  overlord: { relic: spirited-scythe, citizen: the-executioner }
encounters:
  - name: The Drowned Cells
    setting: dungeon
    story: >-
      A laundress saw her employer take off his face and send it down with the shirts. She reported it, and was
      sentenced for slander within the hour. The executioner, who has never been early for anything, is on his way.
    goal:
      heroes: Raise the cell gate, and see the laundress off the map by the entrance.
      overlord: Defeat the laundress.
    rules: >-
      A hero next to the winch may spend an action to turn it, once a round. After 2 turns the cell gate is gone, and
      the laundress may leave from the entrance for 1 movement point. At the end of round 3 the drain outside the cell
      catches fire and becomes a hazard. The laundress has 30/71/39 Health and a gray defense die, and takes one
      action after the heroes, with Speed 5. Each overlord turn starts with 1 more of the changelings at the
      guardroom, within the group’s limit. The overlord wins when round 10 ends. Numbers with slashes are for 2/3/4
      heroes.
    endings:
      heroes: She gives her evidence, and a list of eleven other households whose collars have stopped getting dirty.
      overlord: The sentence is carried out. Next morning she is back at her tubs, and withdraws the remark.
    rounds: 10
    timeUp: overlord
    needs: {}
    map: |
      ####################
      #++W+###gggg###.ccc#
      #++++###gggg###.cpc#
      #+==+####DD####.ccc#
      #2.......~~..dd#LL##
      #....o...~~........#
      ###..##..~~..##..3.#
      ###..##..__..##..ss#
      #EE......~~..P...ss#
      #EE..2.^^~~.4P.....#
      ####################
    legend:
      W: { high: true, place: winch }
      g: { place: guardroom }
      c: { place: cell }
      p: { place: [bench, cell] }
      L: { door: portcullis, locked: true, place: cell-gate }
      d: { place: drain }
      s: { place: sluice }
    groups:
      - { monster: changeling, at: guardroom, reinforce: { at: guardroom, count: 1 } }
      - { open: [water, cave], tag: lurkers, at: sluice }
    figures:
      - { tag: laundress, name: Laundress, kind: ally, at: bench, health: [30, 71, 39], defense: [gray], speed: 5 }
    tokens:
      - { tag: winch, name: Winch, at: winch }
    objectives:
      - type: use
        side: heroes
        token: winch
        label: Turn the winch
        times: 2
        do: [{ destroy: cell-gate }, { note: freed }]
      - { type: escape, side: heroes, who: laundress, to: entrance, if: freed, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: laundress, do: [{ win: overlord }] }
    triggers:
      - { when: round-end, round: 3, do: [{ ignite: drain }] }
