format: 1
game: descent2
kind: quest
id: respected-citizen
title: Respected Citizen
origin: house
act: 1
route: [street, street]
rewards:
  heroes: { gold: 40 }
  overlord: { xp: 1 }
encounters:
  - name: The Town House
    setting: castle
    story: >-
      Bertram chairs four charities and owns the people who own the docks. Someone has been measuring him in his
      sleep. He refuses to believe it, or to leave, until you show him the tailor’s notes, and his own iron footmen
      have stopped taking orders.
    goal:
      heroes: Find the tailor’s notes in one of the four bureaus, then see Bertram off the map by the entrance.
      overlord: Defeat Bertram.
    rules: >-
      A hero next to a bureau may spend an action to search it, once a round for each bureau. It takes 2 searches to
      empty one, and one at random holds the notes. Bertram may then leave from the entrance for 1 movement point.
      Only attacks affect him, and a hero may attack him only bare-handed. The ironbound appear in the lobby at the
      end of round 2. In a campaign the overlord gains The Scoundrel if he wins this encounter. Bertram has 25/34/48
      Health and a gray defense die, and takes one action after the heroes, with Speed 3. Each overlord turn starts
      with 1 more of the changelings at the kitchen, within the group’s limit. The overlord wins when round 7 ends.
      Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: Bertram reads his own inside leg in a stranger’s writing, and sends for his coat.
      overlord: Bertram is carried out through the kitchen. Another Bertram waves from the window.
    rounds: 7
    timeUp: overlord
    needs: {}
    map: |
      #####################
      #k..2##++K+++##ss..3#
      #....##++++++##ss..k#
      #.o..##++==++##.....#
      #....D.....b..D.....#
      #....D........D..o..#
      #######.o..o.####PP##
      #k..2##..ll..##4..gg#
      #........ll.......gg#
      #.^^.##......##.....#
      ########EEEE#########
      #####################
    legend:
      K: { high: true, place: bureaus }
      k: { place: bureaus }
      b: { place: hearth }
      s: { place: kitchen }
      g: { place: garden }
      l: { place: lobby }
    groups:
      - { monster: changeling, at: kitchen, reinforce: { at: kitchen, count: 1 } }
      - { open: [wilderness, building], tag: intruders, at: garden }
      - { monster: ironbound }
    figures:
      - tag: bertram
        name: Bertram
        kind: ally
        at: hearth
        health: [25, 34, 48]
        defense: [gray]
        speed: 3
        gains: [untouchable]
    tokens:
      - { tag: bureau, name: Bureau, at: bureaus }
    objectives:
      - type: use
        side: heroes
        token: bureau
        label: Search the bureau
        times: 2
        decoys: [{ tell: Nothing but thank-you letters. }]
        do: [{ note: convinced }]
      - { type: escape, side: heroes, who: bertram, to: entrance, if: convinced, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: bertram, do: [{ win: overlord }] }
    triggers:
      - { when: round-end, round: 2, do: [{ spawn: { group: ironbound, at: lobby } }] }
      - { when: end, if: overlord-won-1, do: [{ citizen: the-scoundrel }] }
  - name: The Counting House
    setting: dungeon
    story: >-
      There is a Bertram at the bank, signing everything he owns over to a Mr Mirklace. The signature is perfect. It
      is the first time that the clerks have known him to say please.
    goal:
      heroes: Defeat the false Bertram, who is the master changeling.
      overlord: Have the false Bertram sign both deeds.
    rules: >-
      The false Bertram may spend an action next to a deed to sign a page, once a round for each deed. A deed has 3
      pages. If the heroes won the town house, he starts with 4 damage. If the overlord did, his Speed is 1 higher.
      The false Bertram has 13/13/24 extra Health. Each overlord turn starts with 1 more of the open group (the
      clerks) at the vault, within the group’s limit. The overlord wins when round 8 ends. Numbers with slashes are
      for 2/3/4 heroes.
    endings:
      heroes: The forgery runs down the front steps and into a drain. The bank charges you for the carpet.
      overlord: The docks, the granaries and four charities change hands. The orphans are said to be very quiet now.
    rounds: 8
    timeUp: overlord
    needs: { overlord: 2 }
    map: |
      ######################
      #EE..2##......##+++Q+#
      #EE...P..o..o...=++++#
      #.....P...gg....=+SS+#
      ###..###..gg..###+SS+#
      ###..###......###==###
      #2.....##^^..##......#
      #..o...D.....D....vv.#
      #......D..4..D.d..vv3#
      ######################
    legend:
      Q: { high: true, place: deeds }
      d: { place: deeds }
      S: { high: true, place: office }
      g: { place: counter }
      v: { place: vault }
    groups:
      - { monster: changeling, masterTag: false-bertram, at: office, extraHealth: [13, 13, 24] }
      - { open: [civilized, mountain], tag: clerks, at: counter, reinforce: { at: vault, count: 1 } }
    tokens:
      - { tag: deed, name: Deed, at: deeds }
    objectives:
      - { type: use, side: overlord, by: false-bertram, token: deed, label: Sign a page, times: 3 }
      - { type: slay, side: heroes, who: false-bertram, do: [{ win: heroes }] }
    triggers:
      - when: start
        do:
          - { if: heroes-won-1, affect: { who: false-bertram, damage: 4 } }
          - { if: overlord-won-1, affect: { who: false-bertram, gains: hastened } }
