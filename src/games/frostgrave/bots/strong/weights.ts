/** Worths are in points, of which a plain soldier at full Health is `soldier`. The rest are factors on such worths. */
const WARBAND = {
  soldier: 13,
  apprentice: 24,
  wizard: 42,
  /** An uncontrolled creature that is coming for this warband, against a soldier of its strength. */
  creature: 0.5,
  /** Between having the token that decides the game and losing it. */
  treasure: 72,
  /** A turn gained by a carrier, by a figure that is sent for a token, and by one that is sent to fight over it. */
  haste: 0.17,
  race: 0.12,
  pursuit: 0.11,
  /** The harm that enemy shots and enemy charges could do before the figure's next activation. */
  shots: 0.35,
  charges: 0.65,
  /** The next round of a fight that the figure is left in. */
  melee: 0.35,
  /** Keeping a figure in combat, and so from carrying, casting or shooting. */
  pin: 0.3,
  /** In points, for each friend who is in the same fight or about to join it. */
  support: 2,
  /** The shot that the figure would have next turn from where it stops. */
  outlook: 0.25,
  /** The spellcaster's own Health, spent on empowering or lost by failing. */
  blood: 0.8,
  /** The most Health that he puts into one casting roll. */
  empowering: 7,
  /** Leap and Telekinesis, and the spells that neither move nor attack. */
  shifting: 0.8,
  blessings: 1.6,
  /** Nobody is sent to fetch a token that the warband has less than this chance of. */
  hopeless: 0.33,
  /** In turns: how much worse a token is placed where creatures come on. */
  lairs: 1.5,
  /** How much a carrier minds enemies along a way out, against its length. */
  wariness: 1,
  /** What a missile weapon adds to a soldier's worth. */
  missile: 0.5,
  /** The bad odds of a fight with a creature that the figure is in already. */
  dread: 0.4,
};

export type Priorities = Readonly<typeof WARBAND>;

/** The crypt's two sides have none, since no search is made there. */
export const WEIGHTS: Readonly<Record<string, Priorities>> = {
  red: WARBAND,
  blue: WARBAND,
  green: WARBAND,
  yellow: WARBAND,
};
