format: 1
game: descent2
kind: quest
id: the-true-enemy
title: The True Enemy
origin: house
act: 1
route: [street, building, tower]
rewards:
  heroes: { gold: 25 }
  overlord: { xp: 1 }
encounters:
  - name: The Magistrate’s Tower
    setting: castle
    story: >-
      The release order, the election papers and the rats’ wages are all in one beautiful hand. You have a letter of
      thanks in it. Rylan Olliven is at the top of his tower, before a tall mirror, and says that he hired you in the
      sincere belief that you were stupid.
    goal:
      heroes: Break either of the two seals to open the study, then defeat Rylan.
      overlord: Have Rylan finish his invocation at the mirror.
    rules: >-
      A hero next to a seal may spend an action and test Knowledge to break it, which removes the study gate. Rylan
      may spend an action next to the mirror to invoke it, once a round, and wins with 7 invocations. The overlord’s
      influence, chosen in secret, is revealed at the end of round 2. Rylan has 5/6/9 extra Health. Each overlord turn
      starts with 1 more of the open group (the household) at the west wing, within the group’s limit. The overlord
      wins when round 8 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        Rylan falls with the last word unsaid. His brother drags him through the glass, and from the far side
        something large leans in to look at you. Its name is Gargan Mirklace.
      overlord: Rylan finishes, and bows. Every mirror in Nerekhall now opens from the other side.
    rounds: 8
    timeUp: overlord
    needs: {}
    map: |
      #####################
      #######+++m+++#######
      #######++SSS++#######
      #s..2##+++++++##3..s#
      #....####==#####....#
      #.ww.####LL#####.gg.#
      #.ww.D.........P.gg.#
      #....D..o.cc.o.P....#
      ######....cc...######
      #2.....^^....^^....4#
      #...................#
      ########EEEE#########
      #####################
    legend:
      m: { high: true, place: mirror }
      S: { high: true, place: study }
      s: { place: seals }
      L: { door: portcullis, locked: true, place: study-gate }
      w: { place: west-wing }
      g: { place: east-wing }
      c: { place: hall }
    groups:
      - { lieutenant: rylan, at: study, extraHealth: [5, 6, 9] }
      - { monster: changeling, at: hall, only: master }
      - { open: [civilized, building], tag: household, at: east-wing, reinforce: { at: west-wing, count: 1 } }
    tokens:
      - { tag: seal, name: Seal, at: seals }
      - { tag: mirror, name: Tall mirror, at: mirror }
    objectives:
      - { type: use, side: heroes, token: seal, label: Break the seal, test: knowledge, do: [{ destroy: study-gate }] }
      - type: use
        side: overlord
        by: rylan
        token: mirror
        label: Invoke the mirror
        times: 7
        do: [{ win: overlord }]
      - { type: slay, side: heroes, who: rylan, do: [{ win: heroes }] }
    triggers:
      - { when: round-end, round: 2, do: [{ reveal: true }] }
    influence:
      pick: chosen
      effects:
        - id: contempt
          name: Contempt of Court
          text: Each hero tests Willpower, and is Immobilized if he fails.
          do:
            - { affect: { who: heroes, test: willpower, condition: immobilized } }
        - id: privilege
          name: Privilege
          text: Rylan adds a black defense die.
          do:
            - { affect: { who: rylan, gains: warded } }
        - id: precedent
          name: Precedent
          text: The overlord draws 3 cards.
          do:
            - { draw: 3 }
