export const BLANK_QUEST = `format: 1
game: descent1
kind: quest
id: my-quest
title: My Quest
setting: dungeon
goal: Kill whatever rules this place.
conquest: 5
map: |
  .....
  .0...
  ..@..
  .....
areas:
  0:
    name: The Way In
`;

export const BLANK_ROOM = `format: 1
game: descent1
kind: dungeon-card
id: my-room
title: My Room
setting: dungeon
map: |
  ..XX..
  ......
  ......
  ......
  ......
  ..EE..
`;

export const BLANK_LEVEL = `format: 1
game: descent1
kind: level
deck: dungeon
id: my-level
title: My Level
setting: dungeon
minions:
  A: { beastman: 2, skeleton: 2 }
map: |
  ###.......###
  ,,,.......K,P
  ,@,.....L.K,,
  ,,,.......###
  ###.......###
legend:
  L: { monster: beastman, master: true, leader: true }
areas:
  1:
    name: The Hall
`;
