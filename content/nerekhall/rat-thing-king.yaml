format: 1
game: descent2
kind: quest
id: rat-thing-king
title: Rat-Thing King
origin: house
act: 1
route: [street, street, sewer]
rewards:
  heroes: { gold: 25, xp: 1 }
  overlord: { xp: 1 }
encounters:
  - name: The Royal Road
    setting: dungeon
    story: >-
      The rats of Nerekhall have begun to march in step. They are carrying tribute to somebody called Verminous, down
      a road paved with spoons. Two barricades of chewed furniture stand between you and an audience.
    goal:
      heroes: Destroy both barricades.
      overlord: Move 4 rat swarms off the map by the royal drain.
    rules: >-
      A rat swarm on the royal drain may leave for 1 movement point. A hero who enters the chute suffers 2 damage and
      is placed in the sump. Each barricade has 11/11/14 Health and a gray defense die. Each overlord turn starts with
      1 more of the rat swarms at the nest, within the group’s limit. The overlord wins when round 8 ends. Numbers
      with slashes are for 2/3/4 heroes.
    endings:
      heroes: You arrive unannounced, and the court has no time to put on its armour.
      overlord: The tribute gets through, and with it a full description of you.
    rounds: 8
    timeUp: overlord
    needs: { heroes: 2, overlord: 4 }
    map: |
      #####################
      #nn..2###+++B###..3##
      #nn...###++++###...##
      #.....###==++###.b.##
      #..~~.....gg...P...##
      #..~~..c..gg...P...##
      ###..#####..#####..##
      ###..##uu#..##4....d#
      #EE....uu.....^^...d#
      #EE..2....~~.......d#
      #####################
    legend:
      "n": { place: nest }
      B: { high: true, place: barricades }
      b: { place: barricades }
      c: { place: chute }
      u: { place: sump }
      d: { place: royal-drain }
      g: { place: crossing }
    groups:
      - { monster: rat-swarm, at: nest, reinforce: { at: nest, count: 1 } }
      - { open: [cave, dark], tag: courtiers, at: crossing }
    figures:
      - tag: barricade
        name: Barricade
        kind: object
        side: overlord
        at: barricades
        health: [11, 11, 14]
        defense: [gray]
    objectives:
      - { type: slay, side: heroes, who: barricade }
      - { type: escape, side: overlord, who: rat-swarm, to: royal-drain }
    triggers:
      - { when: enters, who: heroes, place: chute, do: [{ affect: { who: self, damage: 2, send: sump } }] }
  - name: The Court of Verminous
    setting: hive
    story: >-
      Verminous holds court on a heap of lost property. Chained before him is Ixzhod, a minor demon who knows who is
      paying the rats and has offered to tell anybody. The king has decided to have him for dinner.
    goal:
      heroes: Defeat Verminous.
      overlord: Destroy Ixzhod, who can be attacked as an object.
    rules: >-
      If the heroes won the Royal Road, Verminous starts with 3 damage. If the overlord did, he draws 2 cards at the
      start. Ixzhod has 59/75/80 Health and a gray defense die. Verminous has 25/25/40 extra Health. Each overlord
      turn starts with 1 more of the rat swarms at the nest, within the group’s limit. The overlord wins when round 8
      ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        The king abdicates down a pipe. Ixzhod says that the rats are paid by the city treasury, monthly, under
        Sundries.
      overlord: Ixzhod is served in several courses. Whatever he knew is now distributed among the rats.
    rounds: 8
    timeUp: overlord
    needs: {}
    map: |
      #####################
      #####++TTT++####nn.3#
      #2..#++TTT++####nn..#
      #...#==+++==#####PP##
      #...D.......~~......#
      #ww.D.^...^.~~..gg..#
      #ww.#...x...##..gg..#
      #####.......##.....4#
      #2....__..o.....#####
      #.......~~......#####
      #####EEEE############
      #####################
    legend:
      T: { high: true, place: throne }
      x: { place: chains }
      "n": { place: nest }
      w: { place: warren }
      g: { place: larder }
    groups:
      - { lieutenant: verminous, at: throne, extraHealth: [25, 25, 40] }
      - { monster: rat-swarm, at: warren, reinforce: { at: nest, count: 1 } }
      - { open: [wilderness, cave], tag: courtiers, at: larder }
    figures:
      - { tag: ixzhod, name: Ixzhod, kind: object, at: chains, health: [59, 75, 80], defense: [gray] }
    objectives:
      - { type: slay, side: heroes, who: verminous, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: ixzhod, do: [{ win: overlord }] }
    triggers:
      - when: start
        do: [{ if: heroes-won-1, affect: { who: verminous, damage: 3 } }, { if: overlord-won-1, draw: 2 }]
