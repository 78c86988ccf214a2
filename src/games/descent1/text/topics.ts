import type { Origin } from '../model/cards';

export interface Topic {
  name: string;
  origin: Origin;
  /** The first line stands alone, as a hover. */
  lines: readonly string[];
}

export const topic = (name: string, ...lines: string[]): Topic => ({ name, origin: 'printed', lines });

/** The rules that belong to no card. */
export const coreTopics = {
  turn: topic(
    "A hero's turn",
    'Lingering effects act, exhausted cards refresh, the hero may change equipment for free, and then declares one action.',
    'Run gives twice your speed in movement. Battle gives 2 attacks. Advance gives your speed and 1 attack. Ready gives an order, and either your speed or 1 attack.',
    'The parts of an action can be used in any order, or not at all. Familiars move when their owner is done.',
    'The heroes take their turns in any order that they like, and then the monsters act.',
  ),
  fatigue: topic(
    'Fatigue',
    'In your own turn, 1 fatigue buys 1 movement. On any attack, 1 fatigue buys 1 more power die, before or after the roll.',
    'A Rest order or a vitality potion brings it all back.',
  ),
  movement: topic(
    'Movement',
    'A step to any of the eight neighbouring spaces costs 1 movement, even past a corner or away from an enemy.',
    'You pass through friends but cannot stop on them, and never enter an enemy.',
    'Movement also pays for deeds: 1 to drink a potion, give an item or use a glyph; 2 to work a door, open a chest or change equipment; 3 to trade in town.',
  ),
  large: topic(
    'Large monsters',
    'A large monster sees from, and is seen in, any of its spaces. One attack strikes it once.',
    'It must fit whole after every step. A square base slides any way. An oblong one slides along its length or diagonally, or swings one end sideways.',
    'Pits, lava, mud and ice affect it only when they are under all of it. It cannot take stairs.',
  ),
  sight: topic(
    'Sight and range',
    'Sight is a straight line between the centres of two spaces. Walls, closed doors, rubble and other figures block it; a line that only touches a corner is clear.',
    'Range counts spaces, with diagonals as 1. "Within so many spaces" goes round walls and closed doors, and ignores everything else.',
  ),
  attack: topic(
    'Attacks',
    "Pick a weapon and a space: beside you for melee, anywhere in sight for ranged and magic. Roll the weapon's dice, and a power die for each point of the matching trait.",
    'Any X misses. Otherwise each enhancement adds 1 range or 1 damage, and surges buy the lines on the weapon, as often as they will stretch.',
    'A ranged or magic attack whose range falls short of the distance misses. Damage less armor is dealt as wounds, which shields may then cancel.',
    'No attack has more than 5 power dice, or is re-rolled more than once.',
    'With no weapon you fight with one red die. With a one-handed melee weapon in each hand, you attack with one and add the off-hand bonus of the other.',
  ),
  carrying: topic(
    'Carrying',
    "A hero equips two hands' worth, one armor, three potions and two other items, and packs three more that cannot be used meanwhile.",
    'An item just received may be equipped at once. A dropped item is gone, unless it is a relic. Coins cannot be handed over. A hero drinks one potion a turn.',
  ),
  door: topic(
    'Doors',
    'A closed door stops movement, sight and every attack. Opening or closing one from a space beside it costs 2 movement.',
    'It cannot close on a large monster. Monsters never open a door to the unknown.',
  ),
  glyph: topic(
    'Glyphs',
    'A hero who steps onto an unlit glyph lights it for 3 conquest. Once a turn, 1 movement carries a hero between town and a space on or beside any lit glyph.',
    'Monsters may cross a lit glyph, but not stop on it.',
  ),
  coins: topic('Coin piles', 'A hero who steps here finds 100 coins for every hero.'),
  town: topic(
    'Town',
    'For 3 movement, a hero in town buys and sells any amount.',
    'Shop cards cost what they say, while copies last. A potion is 50 coins, a random copper, silver or gold treasure 250, 500 or 750, a trait die 500 and a random skill 1,000.',
    'Items sell for half their price, rounded down to 25. Heroes in town are all beside each other, and heal only by potion.',
  ),
  death: topic(
    'Death and conquest',
    "A hero who loses the last wound wakes in town, whole and free of effects, less half their coins. The party loses that hero's conquest value, and loses the game when none is left.",
    'Killing an unnamed master with an attack pays 50 coins.',
  ),
} satisfies Record<string, Topic>;

export const questTopics = {
  round: topic(
    'The round',
    'The threat pool loses a token for each hero. A power die is rolled, and a surge draws an event. Each hero takes a turn, and then each monster.',
    'Threat and events begin once the first door is open, and go on even with everyone in town.',
  ),
  threat: topic(
    'Threat',
    'When the pool is empty, all seven attack dice are rolled on a chart for a dark power, and the pool is filled again.',
    'Powers stay, and most add up. Cards that would take threat from an overlord put tokens back in the pool.',
  ),
  exploring: topic(
    'Exploring',
    'Opening this door draws a door card, and then a new area: perhaps with a glyph, and with a monster card.',
    'There is a glyph if two power dice match. A blank on one more is an ambush: the heroes lose their turns and their Guard orders, and the monsters act.',
    'The objective is one of the last five cards of a stack of nine. At a fork the stack is dealt between the doors, so a path can run out.',
  ),
  placing: topic(
    'Placing monsters',
    'Melee groups come first. The first group stands 4 spaces from the nearest hero, and each later one 3 behind the last, spread out.',
    'Short of room, a group goes behind the heroes; then the gaps shrink; what still does not fit stays away. On the cards, h is the number of heroes, and fractions round down.',
  ),
  monsters: topic(
    'How monsters act',
    'The nearest monster goes first. It picks the hero in sight who has been picked least, closes to melee or to range 3, attacks, and backs away.',
    'With nobody in sight it heads for the heroes, opening doors. A swarm keeps to one target and stands its ground. Monsters stay out of Auras while any of them can attack without entering.',
    'Breath and Blast go where they catch the most heroes, and Knockback toward a hazard. The referee can hand the monsters to the players.',
  ),
  loot: topic(
    'Loot',
    "When all of a monster card's monsters are dead, five power dice are rolled on the loot table, and each hero gets the reward.",
    'Treasure is copper for the first four areas, silver for the next three, and then gold. The town sells the treasure of the current stage.',
  ),
  chest: topic('Chests', 'A hero standing on it opens it for 2 movement: 2 conquest, and a treasure for each hero.'),
} satisfies Record<string, Topic>;
