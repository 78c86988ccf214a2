format: 1
game: descent2
kind: quest
id: overdue-demise
title: Overdue Demise
origin: house
act: 2
route: [street, street, tower]
rewards:
  heroes: { gold: 25 }
  overlord: { xp: 1 }
encounters:
  - name: The Registry of Deaths
    setting: crypt
    story: >-
      Rylan has been killed twice this month without effect. It turns out that he has had his death certificate
      misfiled, and in Nerekhall nothing happens without the paper. The registrar is willing to stamp it, if it can be
      found and he is still alive.
    goal:
      heroes: Find Rylan’s certificate in one of the three cabinets, then defeat him.
      overlord: Defeat the registrar.
    rules: >-
      A hero next to a cabinet may spend an action to search it, once a round for each cabinet. It takes 2 searches to
      empty one. One at random holds the certificate, and Rylan is then placed on the balcony. The registrar has
      70/70/96 Health and two gray defense dice, and takes one action after the heroes, with Speed 2. Rylan has
      15/30/42 extra Health. Each overlord turn starts with 1 more of the changelings at the stacks, within the
      group’s limit. The overlord wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: The stamp comes down. Rylan checks the document, finds it in order, and dies.
      overlord: >-
        The new registrar finds that it is you who are dead, and have been since Tuesday. Rylan retires from public
        life to enjoy it.
    rounds: 8
    timeUp: overlord
    needs: {}
    map: |
      #####################
      #k..2##++BBB++##3..k#
      #....##++BBB++##....#
      #.oo.##==+++==##.oo.#
      #....P.........D....#
      #mm..P..o...o..D..ss#
      #mm####....r..####ss#
      #..####.^...^.####..#
      #2..................#
      #....o...k.....o...4#
      ########EEEE#########
      #####################
    legend:
      k: { place: cabinets }
      B: { high: true, place: balcony }
      r: { place: desk }
      m: { place: morgue }
      s: { place: stacks }
    groups:
      - { lieutenant: rylan, extraHealth: [15, 30, 42] }
      - { monster: changeling, at: stacks, reinforce: { at: stacks, count: 1 } }
      - { open: [cursed, dark], tag: deceased, at: morgue }
    figures:
      - tag: registrar
        name: Registrar
        kind: ally
        at: desk
        health: [70, 70, 96]
        defense: [gray, gray]
        speed: 2
    tokens:
      - { tag: cabinet, name: Cabinet, at: cabinets }
    objectives:
      - type: use
        side: heroes
        token: cabinet
        label: Search the cabinet
        times: 2
        decoys: [{ tell: Nothing but other people. }]
        do: [{ note: certified }, { spawn: { group: rylan, at: balcony } }]
      - { type: slay, side: heroes, who: rylan, do: [{ win: heroes }] }
      - { type: slay, side: overlord, who: registrar, do: [{ win: overlord }] }
