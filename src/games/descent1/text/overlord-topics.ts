import { type Topic, topic } from './topics';

/** The rules of play against an overlord, and of quests. */
export const overlordTopics = {
  overlordTurn: topic(
    "The overlord's turn",
    'The overlord gains 1 threat for each hero, draws 2 cards and discards down to 8.',
    'Boulders and crushing walls move before that. After it come, in any order, at most one spawn card, at most one power, and any cards for the start of the turn. Then each monster may be activated once.',
    'The overlord wins the moment the party has no conquest left.',
  ),
  threat: topic(
    'Threat',
    'The overlord pays for cards with threat, and keeps what is left from turn to turn.',
    'A card can be discarded for its value instead of being played, at any time. So a card can be played with too little threat in hand, if discards make up the rest.',
    'When an attack hits a hero, every 2 spare surges are 1 threat.',
  ),
  deck: topic(
    "The overlord's deck",
    'When its last card is drawn, the party loses 3 conquest and the discards are the new deck.',
    'The hand is secret, and starts at 3 cards. At most one event and one trap answer any one trigger, and they go before any act of a hero. No card acts on a hero in town.',
  ),
  spawning: topic(
    'Spawning',
    'A spawned monster stands wholly on free, revealed spaces that no hero can see. Monsters do not block that sight.',
    'It avoids obstacles and lit glyphs, but not other markers, and may be as near as it likes. It can act in the same turn.',
    'There are only so many figures of each kind, normal and master. The overlord may lift one off the board to spawn it again. The monsters of a quest are all placed, however many there are.',
  ),
  treachery: topic(
    'Treachery',
    'Each quest gives the overlord event, trap and monster treachery, to buy cards of that colour before play.',
    'Each card bought replaces one of the basic deck. A dark glyph costs 2. Every 2 left over is one more card in the first hand, up to 8.',
    "The base game's quests give, as event, trap and monster: Into the Dark 4, 4, 4; The Brothers Durnog 4, 2, 4; Problems of Life and Death 3, 3, 4; Spoiled Brat 3, 3, 3; Last Wishes 4, 4, 2; The Eternal Guardian 3, 2, 5. The Black Blade's is lost, and we give it 3, 3, 4.",
    'In Area 3 of Into the Dark, the Razorwing that is printed off the map starts one space to the south.',
  ),
  areas: topic(
    'Hidden areas',
    "The map's outline is known from the start. An area is furnished the moment a hero sees into it.",
    "The hero's turn goes on, and the new monsters wait for the overlord's. No monster opens a door to a hidden area.",
  ),
  chest: topic(
    "A quest's chests",
    'Stand on it and pay 2 movement. Only the overlord knows what it holds.',
    'Each curse in it gives the overlord 1 threat for each hero, and then a trap may be sprung. Its conquest goes to the party, and its coins, treasures and feats to every hero, in town or not.',
    'The town sells treasure of a colour only once a chest of that colour has been opened.',
  ),
  runes: topic(
    'Rune doors',
    'A runekey unlocks every door of its colour, for all the heroes and for good. It takes no room.',
    'Named monsters open rune doors with no key, and close only those that are unlocked. Other monsters do neither.',
  ),
  named: topic(
    'Named monsters',
    'The overlord tells the heroes how its numbers differ from its card, but not its special abilities.',
    'It cannot be stunned, and pays no bounty but what the quest says.',
  ),
  encounter: topic('Encounters', 'Something happens when a hero ends their movement here. The quest says what.'),
  darkRelics: topic(
    'Dark relics',
    'A dark relic is equipped at once, and cannot be taken off, given, sold or dropped.',
    "It can be destroyed like any item, and is discarded at its bearer's death.",
  ),
  noOverlord: {
    ...topic(
      'A quest with no overlord',
      "The quest's monsters, chests and conquest stand, and Descent Quest's threat pool, events and ambushes take the overlord's place.",
      'No door, dungeon or monster card is drawn, and no glyph or loot is rolled for. Each curse takes 1 token from the pool for each hero. A choice that the quest gives the overlord is made to hurt the heroes most.',
    ),
    origin: 'house',
  },
} satisfies Record<string, Topic>;
