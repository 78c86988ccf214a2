format: 1
game: descent2
kind: quest
id: a-demonstration
title: A Demonstration
origin: house
act: 1
rewards:
  heroes: { xp: 1 }
  overlord: { xp: 1 }
encounters:
  - name: The Gallows Square
    setting: castle
    story: >-
      Nerekhall hangs its sorcerers in public, so that everyone can see how little sorcery there is. Today the rope
      goes taut, the prisoner laughs, and his face slides off like wet paper. He steps into the crowd and borrows
      another.
    goal:
      heroes: Unmask the prisoner among the three hooded figures, then defeat him.
      overlord: Defeat four of the five villagers.
    rules: >-
      A hero next to a hooded figure may spend an action to question it, once a round for each figure. The second
      questioning lifts its hood. One of the three, at random, is the prisoner: the master changeling is placed there
      and the others leave. In a campaign, whoever wins, the heroes earn 25 gold for each villager left, and the
      overlord gains The Civilian if any was defeated. Each villager has 10/17/18 Health and a gray defense die, and
      does not move. The prisoner has 20/25/45 extra Health. Each overlord turn starts with 1/1/2 more of the open
      group (the vermin) at the alley, within the group’s limit. The overlord wins when round 8 ends. Numbers with
      slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        The prisoner comes apart without bleeding. Magistrate Rylan Olliven thanks you warmly, hires you on the spot,
        and asks you not to mention it to anyone.
      overlord: >-
        When the square has emptied there are no bodies. By evening, everyone who fell has been seen walking home.
        Magistrate Rylan Olliven hires you to find out why.
    rounds: 8
    timeUp: overlord
    needs: { overlord: 4 }
    map: |
      ##################
      ##aaaaaa##########
      ##aaaaaa##########
      ####PP############
      #2..v....v..##.k3#
      #.k.........##.rr#
      #.o..+SS+...D..rr#
      #....+SS+=..D....#
      #v...++++=..##.2.#
      #.^^.......v######
      #.~~...o....######
      #.~~..v....k4#####
      #####EEEE#########
      ##################
    legend:
      a: { place: alley }
      r: { place: cellar }
      S: { high: true, place: scaffold }
      v: { place: crowd }
      k: { place: hoods }
    groups:
      - { monster: changeling, masterTag: prisoner, at: scaffold, only: minion, extraHealth: [20, 25, 45] }
      - { open: [building, dark], tag: vermin, at: cellar, reinforce: { at: alley, count: [1, 1, 2] } }
    figures:
      - { tag: villager, name: Villager, kind: ally, at: crowd, health: [10, 17, 18], defense: [gray] }
    tokens:
      - { tag: hood, name: Hooded figure, at: hoods }
    objectives:
      - { type: slay, side: overlord, who: villager, do: [{ note: villager-taken }, { score: overlord }] }
      - type: use
        side: heroes
        token: hood
        label: Question
        times: 2
        decoys: [{ tell: Only a man with a bad haircut. }]
        do: [{ note: unmasked }, { spawn: { group: changeling, at: here, rank: master } }]
      - { type: slay, side: heroes, who: prisoner, do: [{ win: heroes }] }
    triggers:
      - { when: end, do: [{ each: villager, gold: 25 }, { if: villager-taken, citizen: the-civilian }] }
