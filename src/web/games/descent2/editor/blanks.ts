export const BLANK_SECOND_EDITION = `format: 1
game: descent2
kind: quest
id: my-quest
title: My Quest
act: 1
encounters:
  - name: The First Encounter
    setting: dungeon
    story: Something is waiting in the dark.
    goal:
      heroes: Hold the far end of the hall for three rounds.
      overlord: Keep them from it until time runs out.
    endings:
      heroes: The heroes have won.
      overlord: The overlord has won.
    rounds: 8
    timeUp: overlord
    needs: { heroes: 3 }
    map: |
      ..........
      EE......ff
      EE......ff
      ..........
    legend:
      f: { place: far-end }
    groups: []
    objectives:
      - { type: hold, side: heroes, place: far-end }
`;
