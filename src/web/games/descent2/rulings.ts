/** Where the rules are silent or lost, what the game does. */
export const rulings: Readonly<Record<string, readonly string[]>> = {
  'On the map': [
    'Lava and other hazards deal 1 damage to a figure that enters, and defeat one that ends its turn there.',
    'A large monster meets a pit or a hazard only with its whole base, and keeps a door from closing through it.',
    'A large monster that a hero interrupts takes its full size, and then goes on with its move.',
    'Elevation gives a large figure no black die if any of it can be struck on the level.',
    'Working a portcullis counts as opening a door, whichever way it goes.',
    'A ranged attack counts its range to wherever its target has gone by the roll. A melee attack holds.',
  ],
  'Heroes and cards': [
    'A Conjurer takes an image back for nothing. Only one that is broken has a price.',
    'A hero cannot part with an item whose Health is all that keeps them standing.',
    'Lieutenants and relics appear wherever a quest names them. Corrupt citizens appear only in the campaign.',
  ],
  'Quests and the campaign': [
    "The quests' maps, rules and rewards are lost. All 19 here are house designs under the printed names.",
    'The winner of the introduction picks the first quest of Act I.',
    'Act II offers three pairs in turn: Overdue Demise or Arise My Friends, Into the Dark or Widespread Panic, and Nightmares or Lost.',
    'The influence effects of the mess hall, the library and the barracks belong to one quest. The library tests Willpower.',
    'If time runs out in an encounter that is decided by score, a tie goes to the overlord.',
  ],
};
