// What the strong bot cares about. The unit is one conquest token.

const STAKES = {
  /** The share of a hero's death that its wounds amount to just before it. */
  wound: 0.55,
  /** How much dearer a death is when little conquest would be left. */
  scarcity: 1,
  /** A death that ends the game. */
  lastDeath: 9,
};

export const HERO_WEIGHTS = {
  ...STAKES,
  /** One step toward the party's goal. */
  step: 0.08,
  /** How much more a step is worth for each round since the last area was found. */
  impatience: 0.08,
  fatigue: 0.08,
  /** The harm that the monsters can do in their next turn. */
  danger: 0.7,
  /** The same, for monsters that might be spawned out of sight. */
  spawn: 0.5,
  /** The turns of attacks that a living monster is good for after its next. */
  menace: 0.8,
  /** The share of a kill that wounds short of it are worth. */
  chip: 0.55,
  /** A monster or a thing whose death is the objective. */
  leader: 3.5,
  glyph: 2.2,
  chest: 1.8,
  coins: 0.6,
  /** For each point by which an item would serve another hero better. */
  gift: 0.25,
  /** For each wound's worth of shopping. */
  market: 0.1,
  /** The cost of leaving the party for the town. */
  absence: 0.35,
  /** Opening the way on, and the fear of what is behind it. */
  door: 0.7,
  unknown: 0.8,
  /** The share of its best attack that a Guard can be counted on for. */
  guard: 0.6,
  /** Having no movement for a healing potion, or a visit to the market, that is wanted. */
  thirst: 0.6,
  /** The share of the harm that a Dodge turns aside. */
  dodge: 0.35,
};

export const OVERLORD_WEIGHTS = {
  ...STAKES,
  wound: 0.7,
  /** How far the attacks of monsters that have yet to act are counted on. */
  support: 0.9,
  /** One step nearer to the heroes. */
  approach: 0.08,
  /** Standing where the heroes can attack at their ease. */
  exposure: 0.02,
  /** Standing in the way of a monster that has yet to attack. */
  crowding: 0.35,
  /** One step added to one hero's way on. */
  blocking: 0.008,
  /** A monster's turns after the one in which it is spawned. */
  lasting: 1,
  threat: 0.08,
};

export type StakeWeights = Readonly<typeof STAKES>;
export type HeroWeights = Readonly<typeof HERO_WEIGHTS>;
export type OverlordWeights = Readonly<typeof OVERLORD_WEIGHTS>;
