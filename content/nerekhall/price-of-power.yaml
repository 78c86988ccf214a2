format: 1
game: descent2
kind: quest
id: price-of-power
title: Price of Power
origin: house
act: 1
route: [street, building]
rewards:
  heroes: { relic: ynfernal-rune, gold: 15 }
  overlord: { relic: ynfernal-rune, citizen: the-mage }
encounters:
  - name: The Auction
    setting: castle
    story: >-
      Lot nineteen is a rune that must never be sold, used or described, and bidding is brisk. When you show your
      warrant the bidders turn to look at you, all with the same expression. The auctioneer suggests that possession
      decides.
    goal:
      heroes: Hold the rostrum at the end of 6 rounds.
      overlord: Defeat three of the four porters who guard the lots.
    rules: >-
      The heroes hold the rostrum, and score, if more heroes than monsters stand on it as a round ends. Each porter
      has 12/18/22 Health and a gray defense die, and does not move. Each overlord turn starts with 1 more of the
      changelings at the back door, within the group’s limit. Each overlord turn starts with 0/1/1 more of the open
      group (the bidders) at the storeroom, within the group’s limit. The overlord wins when round 7 ends. Numbers
      with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        The hammer falls to you. The rune has already gone out by the back door, but you have the buyer’s address and
        his protective amulet.
      overlord: Sold, to the gentleman with several faces. He is given a receipt and a long start.
    rounds: 7
    timeUp: overlord
    needs: { heroes: 6, overlord: 3 }
    map: |
      ####################
      #ss.3##++++++##2.bb#
      #ss..##+RRRR+##..bb#
      #.v..##+RRRR+##..v.#
      #....##==++==##....#
      #....D........P....#
      #....D.o.cc.o.P....#
      ######...cc...######
      #2.v...^....^...v.4#
      #..................#
      ########EEEE########
      ####################
    legend:
      R: { high: true, place: rostrum }
      s: { place: storeroom }
      b: { place: back-door }
      v: { place: lots }
      c: { place: seats }
    groups:
      - { monster: changeling, at: seats, reinforce: { at: back-door, count: 1 } }
      - { open: [civilized, cave], tag: bidders, at: storeroom, reinforce: { at: storeroom, count: [0, 1, 1] } }
    figures:
      - { tag: porter, name: Porter, kind: ally, at: lots, health: [12, 18, 22], defense: [gray] }
    objectives:
      - { type: hold, side: heroes, place: rostrum }
      - { type: slay, side: overlord, who: porter }
  - name: The Bill
    setting: forge
    story: >-
      The buyer is a mage who wanted to be the greatest in the city and did not read to the bottom of the page. Three
      braziers are feeding him into the rune, a little at a time. He would like to discuss a refund.
    goal:
      heroes: Destroy the three braziers.
      overlord: Hold the circle at the end of 6 rounds.
    rules: >-
      The overlord holds the circle, and scores, if more monsters than heroes stand on it as a round ends. If the
      heroes won the auction, each brazier starts with 2 damage. If the overlord did, each hero starts with 2 fatigue.
      Each brazier has 14/14/12 Health and a gray defense die. Each overlord turn starts with 1 more of the
      changelings at the furnace, within the group’s limit. The overlord wins when round 8 ends. Numbers with slashes
      are for 2/3/4 heroes.
    endings:
      heroes: >-
        The fires go out and most of the mage comes back. He gives you the rune, and a name that he heard in it:
        Mirklace.
      overlord: The mage is now the greatest in the city. Somebody else is enjoying it.
    rounds: 8
    timeUp: overlord
    needs: { heroes: 3, overlord: 6 }
    map: |
      #####################
      ######ff+CC+ff#######
      #b.2##..+CC+..##3..b#
      #...##..+CC+..##....#
      #...P...=++=...D....#
      #...P..........D..^^#
      #.^^##..o..o..##....#
      #...##...gg.b.##....#
      #2.......gg........4#
      ######...^^...#######
      ########EEEE#########
      #####################
    legend:
      C: { high: true, place: circle }
      b: { place: braziers }
      f: { place: furnace }
      g: { place: floor }
    groups:
      - { open: [hot], tag: summoned, at: floor }
      - { monster: changeling, at: circle, reinforce: { at: furnace, count: 1 } }
    figures:
      - tag: brazier
        name: Brazier
        kind: object
        side: overlord
        at: braziers
        health: [14, 14, 12]
        defense: [gray]
    objectives:
      - { type: slay, side: heroes, who: brazier }
      - { type: hold, side: overlord, place: circle }
    triggers:
      - when: start
        do:
          - { if: heroes-won-1, affect: { who: brazier, damage: 2 } }
          - { if: overlord-won-1, affect: { who: heroes, fatigue: 2 } }
