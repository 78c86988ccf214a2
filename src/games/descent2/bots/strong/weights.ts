import type { Side } from '../../model/state';

/** Worths are in points, of which an ordinary attack gains some five to ten. Both sides' figures are priced by the planning side's weights. */
export type Weights = {
  /** A whole encounter, spread over the Health of those who must be defeated to win it. */
  quest: number;
  /** How much more the last wounds of such a figure count than the first. */
  focus: number;
  /** The enemy's objectives, against one's own. */
  defence: number;
  /** The share of an encounter that a side can hope to gain in a round. */
  pace: number;
  /** One action's work at an objective, and a turn's run toward one. */
  task: number;
  run: number;
  /** Standing on a place that is fought over, against the point that it scores. */
  hold: number;
  /** What is left of a task's worth once a friend is nearer to it. */
  spare: number;
  /** A search in the last encounter, in one that another follows, and what its gold adds in a campaign. */
  search: number;
  stock: number;
  gold: number;
  knockout: number;
  revive: number;
  /** Defeating a monster: a flat amount, and a share of what it would go on to do. */
  body: number;
  menace: number;
  /** In place of that share, if its group is reinforced: a smaller one, and one of what is lost until the next arrives. */
  replaced: number;
  delay: number;
  /** Defeating an enemy that bars the way to a goal, against a turn's gain there. */
  clearing: number;
  /** With fewer rounds than this to spare, heroes care less for those shares. */
  leisure: number;
  /** The part of a defeat that is as good as gained falls by `1 / (1 + fade)` with each point of Health left. */
  fade: number;
  /** The next turn counts `1 / (1 + haste)` of this one. */
  haste: number;
  /** Later turns, against this one; and those after a goal is done, against those before. */
  future: number;
  sequel: number;
  /** The enemy's next turn: what it gains by attacking this figure, and what it loses by being blocked. */
  danger: number;
  block: number;
  /** In place of `danger`, for heroes who will carry their wounds into another encounter. */
  wariness: number;
  /** The share of its attacks that it makes on this figure though it has better to do. */
  stray: number;
  fatigue: number;
  /** A point of damage in a card's own rule of thumb. */
  advice: number;
  /** The same, in the rule of thumb for ending a condition. */
  cure: number;
  /** Keeping an overlord card for later. */
  card: number;
};

export const WEIGHTS: Readonly<Record<Side, Weights>> = {
  heroes: {
    quest: 240,
    focus: 0.26,
    defence: 1,
    pace: 0.2,
    task: 20,
    run: 49,
    hold: 0.43,
    spare: 0.23,
    search: 0.85,
    stock: 3.5,
    gold: 5,
    knockout: 16,
    revive: 14,
    body: 2.5,
    menace: 1.4,
    replaced: 0.11,
    delay: 0.18,
    clearing: 0.73,
    leisure: 6.4,
    fade: 0.12,
    haste: 0.33,
    future: 0.51,
    sequel: 0.39,
    danger: 0.068,
    block: 0.15,
    wariness: 0.16,
    stray: 0.18,
    fatigue: 1,
    advice: 2.8,
    cure: 1.4,
    card: 5,
  },
  overlord: {
    quest: 200,
    focus: 0.5,
    defence: 1,
    pace: 0.2,
    task: 30,
    run: 40,
    hold: 0.5,
    spare: 0.35,
    search: 4,
    stock: 4,
    gold: 4,
    knockout: 25,
    revive: 18,
    body: 4,
    menace: 1,
    replaced: 0.7,
    delay: 0.3,
    clearing: 0,
    leisure: 8,
    fade: 0.17,
    haste: 0.4,
    future: 1,
    sequel: 0.6,
    danger: 0.5,
    block: 0.5,
    wariness: 0.5,
    stray: 0.2,
    fatigue: 1.5,
    advice: 2.5,
    cure: 1.5,
    card: 5,
  },
};
