format: 1
game: descent2
kind: quest
id: the-black-realm
title: The Black Realm
origin: house
act: 2
route: [street, street, sewer, hazard]
encounters:
  - name: Behind Every Mirror
    setting: hive
    story: >-
      Nerekhall has thrown out its doubles, and Gargan Mirklace has gone home to wait for a more gullible century. You
      follow. The Black Realm is made of everything that the city did not want to see, and it starts work on you at
      once.
    goal:
      heroes: Break both anchors to open the sanctum, then defeat Mirklace.
      overlord: Keep Mirklace alive until the Realm has corrupted the heroes, when round 9 ends.
    rules: >-
      A hero next to an anchor may spend an action to break it. Each anchor removes one of the sanctum’s two gates.
      From round 3, each hero tests Willpower as his turn starts, and suffers 1 damage if he fails. The overlord’s
      influence, chosen in secret, is revealed at the end of round 3. Mirklace has 13/17/28 extra Health. The overlord
      wins when round 9 ends. Numbers with slashes are for 2/3/4 heroes.
    endings:
      heroes: >-
        Mirklace cracks from side to side. You step out of a shop window into an ordinary wet morning, and a watchman
        fines you for the glass. You have never been so glad of anything.
      overlord: >-
        It is not so bad here, once you are used to it. Some heroes return to Nerekhall in triumph that evening, and
        everyone says how well they look.
    rounds: 9
    timeUp: overlord
    needs: {}
    map: |
      ########################
      #EE..2##a..^^###+++++++#
      #EE...##..gg.###++SSS++#
      #.....P...gg.###++SSS++#
      #.o...P......###++SSS++#
      ###..####..#####+==++++#
      ###..####..######MM#####
      #2.....^^....K....ff####
      #..__....cc..K....ff####
      #3....o..cc..###########
      ####4......b.###########
      ########################
    legend:
      a: { place: first-anchor }
      b: { place: second-anchor }
      S: { high: true, place: sanctum }
      K: { door: door, locked: true, place: outer-gate }
      M: { door: door, locked: true, place: inner-gate }
      g: { place: shallows }
      c: { place: causeway }
      f: { place: brink }
    groups:
      - { lieutenant: mirklace, at: sanctum, extraHealth: [13, 17, 28] }
      - { monster: changeling, at: causeway, only: master }
      - { open: [dark, hot, cursed], tag: natives, at: shallows }
    tokens:
      - { tag: outer-anchor, name: Outer anchor, at: first-anchor }
      - { tag: inner-anchor, name: Inner anchor, at: second-anchor }
    objectives:
      - { type: use, side: heroes, token: outer-anchor, label: Break the outer anchor, do: [{ destroy: outer-gate }] }
      - { type: use, side: heroes, token: inner-anchor, label: Break the inner anchor, do: [{ destroy: inner-gate }] }
      - { type: slay, side: heroes, who: mirklace, do: [{ win: heroes }] }
    triggers:
      - { when: hero-start, from: 3, do: [{ affect: { who: self, test: willpower, damage: 1 } }] }
      - { when: round-end, round: 3, do: [{ reveal: true }] }
    influence:
      pick: chosen
      effects:
        - id: homesickness
          name: Homesickness
          text: Each hero suffers 2 fatigue.
          do:
            - { affect: { who: heroes, fatigue: 2 } }
        - id: old-faces
          name: Old Faces
          text: Up to two changelings appear at the brink.
          do:
            - { spawn: { group: changeling, at: brink, count: 2 } }
        - id: black-heart
          name: Black Heart
          text: Mirklace’s attacks gain +1 damage.
          do:
            - { affect: { who: mirklace, gains: enraged } }
