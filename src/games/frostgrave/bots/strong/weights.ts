/** Worths are in points, of which a plain soldier at full Health is `soldier`. The rest are factors on such worths. */
const WARBAND = {
  soldier: 12,
  apprentice: 24,
  wizard: 36,
  /** An uncontrolled creature that is coming for this warband, against a soldier of its strength. */
  creature: 0.5,
  /** Between having the token that decides the game and losing it. */
  treasure: 60,
  /** A turn gained by a carrier, by a figure that is sent for a token, and by one that is sent to fight over it. */
  haste: 0.25,
  race: 0.2,
  pursuit: 0.15,
  /** The harm that enemy shots and enemy charges could do before the figure's next activation. */
  shots: 0.8,
  charges: 0.5,
  /** The next round of a fight that the figure is left in. */
  melee: 0.6,
  /** Keeping a figure in combat, and so from carrying, casting or shooting. */
  pin: 0.6,
  /** In points, for each friend who is in the same fight or about to join it. */
  support: 2,
  /** The shot that the figure would have next turn from where it stops. */
  outlook: 0.25,
  /** The spellcaster's own Health, spent on empowering or lost by failing. */
  blood: 0.8,
};

export type Priorities = Readonly<typeof WARBAND>;

/** Nobody plays the dungeon, but every side must be listed. */
export const WEIGHTS: Readonly<Record<string, Priorities>> = {
  red: WARBAND,
  blue: WARBAND,
  green: WARBAND,
  yellow: WARBAND,
  heroes: WARBAND,
  dungeon: WARBAND,
};
