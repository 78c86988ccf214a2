format: 1
game: descent2
kind: quest
id: a-demonstration
title: A Demonstration
origin: house
act: 1
encounters:
  - name: The Gallows Square
    setting: city
    story: >-
      Nerekhall hangs its sorcerers in public, so that everyone can see how little sorcery there is. Today the rope
      goes taut, the prisoner laughs, and his face slides off like wet paper. Here and there in the crowd, other people
      begin to laugh in the same voice.
    goal:
      heroes: Find the gate key among the magistrate's strewn belongings, and defeat the laughing prisoner.
      overlord: Strike down four of the onlookers.
    rules: The prisoner cannot be reached until the scaffold's gate is unlocked. He joins in from round 3 regardless.
    endings:
      heroes: >-
        The thing from the scaffold comes apart without bleeding. A magistrate thanks you, and asks you not to mention
        it to anyone.
      overlord: >-
        When the square has emptied there are no bodies. By evening, everyone who fell has been seen walking home.
    rounds: 7
    timeUp: overlord
    needs: { overlord: 4 }
    map: |
      ####aaaaaa########
      ####aaaaaa########
      ######PP##########
      #2..v....v..##..3#
      #...........##.rr#
      #.o..+SS+...D..rr#
      #.k..+SS+=..D....#
      #....++++=..##.k.#
      #v.........v######
      #..~~...o...######
      #..~~.....k4######
      #v..........######
      #####....#########
      #####EEEE#########
    legend:
      a: { place: alley }
      r: { place: cellar }
      S: { high: true, place: scaffold }
      v: { place: crowd }
      k: { place: satchels }
    groups:
      - { monster: changeling, masterTag: prisoner, at: scaffold, extraHealth: [2, 4, 8] }
      - { open: [building, dark], tag: vermin, at: cellar, reinforce: { at: alley, count: 1 } }
    figures:
      - { tag: villager, name: Onlooker, kind: ally, at: crowd, health: 5, defense: [gray] }
    tokens:
      - { tag: satchel, name: Satchel, at: satchels }
    objectives:
      - { type: slay, side: overlord, who: villager }
      - { type: slay, side: heroes, who: prisoner, do: [{ win: heroes }] }
      - { type: use, side: heroes, token: satchel, label: Rummage, decoys: [], do: [{ note: key }] }
