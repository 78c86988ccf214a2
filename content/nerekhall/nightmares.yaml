format: 1
game: descent2
kind: quest
id: nightmares
title: Nightmares
origin: house
act: 2
route: [street, building, tower, hazard]
rewards:
  heroes: { gold: 25 }
  overlord: { citizen: the-hero }
encounters:
  - name: The Shared Dream
    setting: ice
    story: >-
      Everyone in Nerekhall has the same dream now, about a shining champion who saves them from you. It is being
      dreamt first by a child in the clock tower and passed round. Go in, find the champion, and try not to notice
      that the floor is breathing.
    goal:
      heroes: Unmask the false champion behind one of three looking glasses, then defeat him.
      overlord: Defeat the dreamer.
    rules: >-
      A hero next to a looking glass may spend an action and test Willpower, suffering 1 fatigue if he fails. Each
      glass takes 2 successes, at most one a round. One at random hides the champion: the master changeling is placed
      there. The overlord’s influence is drawn at random, unseen by anyone, and revealed at the end of round 2. The
      dreamer has 33/57/47 Health and two gray defense dice, and does not move. The champion has 14/14/27 extra
      Health. Each overlord turn starts with 1 more of the minion changelings at the wardrobe, within the group’s
      limit. Each overlord turn starts with 0/0/1 more of the open group (the terrors) at the night, within the
      group’s limit. The overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        The child wakes and asks for a glass of water. All over the city, people sleep badly in their own ways again.
      overlord: The dream goes on after sunrise. People in the street hiss when you pass, and cannot say why.
    rounds: 8
    timeUp: overlord
    needs: {}
    map: |
      #####################
      #ww.2###++G++###3.nn#
      #ww..###+++++###..nn#
      #....###+===+###....#
      #.g..P.........D..g.#
      #....P..^.d.^..D....#
      ###..##..fff..##..###
      #2...__..fff..__...4#
      #......o.....o......#
      ######.........######
      ########EEEE#########
      #####################
    legend:
      G: { high: true, place: glasses }
      g: { place: glasses }
      d: { place: bed }
      w: { place: wardrobe }
      "n": { place: night }
      f: { place: quilt }
    groups:
      - monster: changeling
        masterTag: champion
        at: wardrobe
        only: minion
        extraHealth: [14, 14, 27]
        reinforce: { at: wardrobe, count: 1 }
      - { open: [dark, cold, mountain], tag: terrors, at: night, reinforce: { at: night, count: [0, 0, 1] } }
    figures:
      - { tag: dreamer, name: Dreamer, kind: ally, at: bed, health: [33, 57, 47], defense: [gray, gray] }
    tokens:
      - { tag: glass, name: Looking glass, at: glasses }
    objectives:
      - type: use
        side: heroes
        token: glass
        label: Look closely
        test: willpower
        times: 2
        fail: [{ affect: { who: self, fatigue: 1 } }]
        decoys: [{ tell: It is only you. }]
        do: [{ note: unmasked }, { spawn: { group: changeling, at: here, rank: master } }]
      - { type: slay, side: heroes, who: champion, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: dreamer, do: [{ win: overlord }] }
    triggers:
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: shuffled
      effects:
        - id: falling
          name: Falling
          text: Each hero tests Awareness. Whoever fails suffers 2 damage and is placed at the entrance.
          do:
            - { affect: { who: heroes, test: awareness, damage: 2, send: entrance } }
        - id: running
          name: Running on the Spot
          text: Each hero tests Might, and is Immobilized if he fails.
          do:
            - { affect: { who: heroes, test: might, condition: immobilized } }
        - id: fever
          name: Fever
          text: The quilt becomes a hazard, and the overlord draws a card.
          do:
            - { ignite: quilt }
            - { draw: 1 }
