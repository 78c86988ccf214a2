format: 1
game: descent2
kind: quest
id: into-the-dark
title: Into the Dark
origin: house
act: 2
route: [street, street]
rewards:
  heroes: { gold: 25 }
  overlord: { xp: 1 }
encounters:
  - name: The Last Lamplighter
    setting: dungeon
    story: >-
      A changeling needs its original alive, for reference. So everyone who has been replaced is somewhere, and old
      Wick the lamplighter has noticed which stair the soup goes down. He will show you, if you can keep up.
    goal:
      heroes: Raise the grille, and see Wick off the map by the deep stair.
      overlord: Defeat Wick.
    rules: >-
      A hero next to the capstan may spend an action to turn it, once a round. After 2 turns the grille is gone. Wick
      may leave from the deep stair for 1 movement point. Wick has 25/69/32 Health and two gray defense dice, and
      takes one action after the heroes, with Speed 5. Each overlord turn starts with 1 more of the changelings at the
      alcove, within the group’s limit. The overlord wins when round 10 ends. Numbers with slashes are for 2/3/4
      heroes.
    endings:
      heroes: Wick lights the lamp at the bottom, out of habit. Hundreds of faces turn towards it.
      overlord: The lamp rolls down the stair ahead of you and goes out. You follow the sound.
    rounds: 10
    timeUp: overlord
    needs: {}
    map: |
      #########################
      #EE...2##gg..##++c+##xxx#
      #EE....##gg..##++++##xxx#
      #.w....P.....##==++##...#
      #......P..o.........#LL##
      ###..###.....^^.........#
      ###..###..~~.....o......#
      #2........~~..###..nn...#
      #....o....__.4###..nn..3#
      #########################
    legend:
      w: { place: lamp-post }
      g: { place: alcove }
      c: { high: true, place: capstan }
      x: { place: deep-stair }
      L: { door: portcullis, locked: true, place: grille }
      "n": { place: culvert }
    groups:
      - { monster: changeling, at: alcove, reinforce: { at: alcove, count: 1 } }
      - { open: [dark, water], tag: lurkers, at: culvert }
    figures:
      - { tag: wick, name: Wick, kind: ally, at: lamp-post, health: [25, 69, 32], defense: [gray, gray], speed: 5 }
    tokens:
      - { tag: capstan, name: Capstan, at: capstan }
    objectives:
      - { type: use, side: heroes, token: capstan, label: Turn the capstan, times: 2, do: [{ destroy: grille }] }
      - { type: escape, side: heroes, who: wick, to: deep-stair, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: wick, do: [{ win: overlord }] }
  - name: The Larder
    setting: hive
    story: >-
      The originals hang in rows, wrapped in black glass and neatly labelled. Verminous has the catering contract.
      Seeing you, he scuttles for the sluice wheel: if he cannot keep the stock, he can at least drown it.
    goal:
      heroes: Shatter the four glass cages.
      overlord: Turn the sluice wheel 6 times.
    rules: >-
      Any monster next to the wheel may spend an action to turn it, once a round in all. If the heroes brought Wick
      down, each cage starts with 2 damage. If not, each hero starts with 2 fatigue. The overlord’s influence is drawn
      at random, unseen by anyone, and revealed at the end of round 2. Each glass cage has 8/8/18 Health and a gray
      defense die. Each overlord turn starts with 1 more of the rat swarms at the pipes, within the group’s limit. The
      overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: Half the city climbs the stairs, blinking, to have words with whoever has been wearing its clothes.
      overlord: The water rises. You save those you can reach, and upstairs their doubles begin to improvise.
    rounds: 8
    timeUp: overlord
    needs: { heroes: 4 }
    map: |
      ####################
      #c..2##++ww++##3..c#
      #....##++W+++##....#
      #.~~.##++++++##.~~.#
      #.~~.##==++==##.~~.#
      #....P...gg...D....#
      #....P...gg...D....#
      ###..##.o..o.##..###
      #.c.....ffff.....c.#
      #2..^^........^^..4#
      ########EEEE########
      ####################
    legend:
      c: { place: cages }
      W: { high: true, place: wheel }
      w: { high: true, place: pipes }
      g: { place: kitchen }
      f: { place: gutter }
    groups:
      - { lieutenant: verminous, at: pipes }
      - { monster: rat-swarm, at: kitchen, reinforce: { at: pipes, count: 1 } }
      - { open: [cave, mountain], tag: warders, at: gutter, only: master }
    figures:
      - { tag: cage, name: Glass cage, kind: object, side: overlord, at: cages, health: [8, 8, 18], defense: [gray] }
    tokens:
      - { tag: wheel, name: Sluice wheel, at: wheel }
    objectives:
      - { type: slay, side: heroes, who: cage }
      - { type: use, side: overlord, token: wheel, label: Turn the wheel, times: 6, do: [{ win: overlord }] }
    triggers:
      - when: start
        do:
          - { if: heroes-won-1, affect: { who: cage, damage: 2 } }
          - { if: overlord-won-1, affect: { who: heroes, fatigue: 2 } }
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: shuffled
      effects:
        - id: hot-fat
          name: Hot Fat
          text: The gutter becomes a hazard.
          do:
            - { ignite: gutter }
        - id: own-label
          name: Your Own Label
          text: Each hero tests Willpower, and is Stunned if he fails.
          do:
            - { affect: { who: heroes, test: willpower, condition: stunned } }
