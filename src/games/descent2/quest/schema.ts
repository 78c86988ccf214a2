import { z } from 'zod';
import { fields, prose, slug, whole } from '../../../script/fields';
import { ATTRIBUTES, CONDITIONS, DEFENSE_DICE, ICONS, SIDES } from '../model/state';

export const TERRAINS = ['obstacle', 'water', 'pit', 'hazard'] as const;
export const TRAITS = [
  'building',
  'cave',
  'civilized',
  'cold',
  'cursed',
  'dark',
  'hot',
  'mountain',
  'water',
  'wilderness',
] as const;

const side = z.enum(SIDES);
const name = z.string().min(1).max(80);
const yes = z.literal(true);

/** One number, or one each for 2, 3 and 4 heroes. */
const scaled = (min: number, max: number): z.ZodUnion<readonly [z.ZodNumber, z.ZodArray<z.ZodNumber>]> =>
  z.union([whole(min, max), z.array(whole(min, max)).length(3)]);

export const space = fields({
  terrain: z.enum(TERRAINS).optional(),
  /** An elevation line runs between a high space and a low one, unless either is stairs. */
  high: yes.optional(),
  stairs: yes.optional(),
  door: z.enum(['door', 'portcullis']).optional(),
  locked: yes.optional(),
  open: yes.optional(),
  /** A search token, for at least this many heroes. */
  search: whole(2, 4).optional(),
  place: z.union([slug, z.array(slug).min(1).max(6)]).optional(),
});

const effect = fields({
  if: slug.optional(),
  unless: slug.optional(),
  /** It is done once for each figure or token with this tag. */
  each: slug.optional(),
  tell: prose.optional(),
  note: slug.optional(),
  affect: fields({
    /** `heroes`, `self`, or a tag. */
    who: slug,
    /** Those who pass are spared. */
    test: z.enum(ATTRIBUTES).optional(),
    damage: whole(1, 20).optional(),
    fatigue: whole(1, 9).optional(),
    condition: z.enum(CONDITIONS).optional(),
    heal: whole(1, 30).optional(),
    gains: slug.optional(),
    send: slug.optional(),
    remove: yes.optional(),
  }).optional(),
  /** `at` is a place, a tag, or `here`. With no rank and no count the whole group comes. */
  spawn: fields({
    group: slug,
    at: slug,
    rank: z.enum(['minion', 'master']).optional(),
    count: whole(1, 5).optional(),
  }).optional(),
  /** These name the place that doors stand in. */
  unlock: slug.optional(),
  destroy: slug.optional(),
  ignite: slug.optional(),
  reveal: yes.optional(),
  draw: whole(1, 4).optional(),
  discard: whole(1, 4).optional(),
  law: slug.optional(),
  gold: whole(1, 500).optional(),
  citizen: slug.optional(),
  score: side.optional(),
  win: side.optional(),
});

const effects = z.array(effect).max(20);

const task = {
  side,
  /** Only figures with this tag, or of this group. */
  by: slug.optional(),
  /** It counts only once this has been noted. */
  if: slug.optional(),
  /** Left out, the side scores a point. */
  do: effects.optional(),
};

const objective = z.discriminatedUnion('type', [
  fields({
    type: z.literal('use'),
    ...task,
    label: name,
    /** Left out, it can be done anywhere, once a round. */
    token: slug.optional(),
    test: z.enum(ATTRIBUTES).optional(),
    /** Successes needed on each token. */
    times: scaled(1, 9).optional(),
    /** Only one of the tokens is the right one, and nobody knows which. The others do this. */
    decoys: effects.optional(),
    fail: effects.optional(),
  }),
  fields({ type: z.literal('carry'), ...task, token: slug, to: slug }),
  fields({ type: z.literal('escape'), ...task, who: slug, to: slug }),
  fields({ type: z.literal('slay'), ...task, who: slug }),
  fields({ type: z.literal('hold'), ...task, place: slug }),
]);

const group = fields({
  monster: slug.optional(),
  open: z.array(z.enum(TRAITS)).min(1).max(10).optional(),
  lieutenant: slug.optional(),
  /** An open group needs one. The others go by their type. */
  tag: slug.optional(),
  masterTag: slug.optional(),
  /** Left out, the group waits off the map. */
  at: slug.optional(),
  only: z.enum(['minion', 'master']).optional(),
  /** Its limit is what the box holds. */
  unlimited: yes.optional(),
  /** This many come at the start of each of the overlord's turns. */
  reinforce: fields({ at: slug, count: scaled(0, 4) }).optional(),
  /** A lieutenant that is knocked out instead of defeated. */
  knockedOut: yes.optional(),
  /** For a lieutenant or a master. */
  extraHealth: scaled(0, 60).optional(),
  speed: whole(0, 8).optional(),
});

/** A character that counts as a hero, or a thing that can be attacked. One stands on each space of `at`. */
const figure = fields({
  tag: slug,
  name,
  kind: z.enum(['ally', 'object']),
  side: side.default('heroes'),
  at: slug,
  health: scaled(1, 99),
  defense: z.array(z.enum(DEFENSE_DICE)).max(4).default([]),
  speed: whole(0, 8).default(0),
  gains: z.array(slug).max(4).default([]),
});

const trigger = fields({
  when: z.enum(['start', 'hero-start', 'overlord-start', 'round-end', 'enters', 'defeated', 'end']),
  round: whole(1, 30).optional(),
  from: whole(1, 30).optional(),
  place: slug.optional(),
  /** `heroes`, or a tag. */
  who: slug.optional(),
  if: slug.optional(),
  once: yes.optional(),
  do: effects,
});

const bySide = <T extends z.ZodType>(each: T): z.ZodObject<{ heroes: T; overlord: T }, z.core.$strict> =>
  fields({ heroes: each, overlord: each });

const encounter = fields({
  name,
  setting: slug,
  story: prose,
  goal: bySide(prose),
  rules: prose.optional(),
  endings: bySide(prose),
  rounds: scaled(1, 30),
  /** Who wins when the last round ends. By `score`, a tie goes to the overlord. */
  timeUp: z.enum([...SIDES, 'score']),
  /** Points that win at once. */
  needs: bySide(scaled(1, 30).optional()),
  map: z.string().min(1).max(4000),
  legend: z.record(z.string().length(1), space).default({}),
  groups: z.array(group).max(8),
  figures: z.array(figure).max(8).default([]),
  /** One lies on each space of `at`. */
  tokens: z
    .array(fields({ tag: slug, name, at: slug }))
    .max(8)
    .default([]),
  objectives: z.array(objective).min(1).max(10),
  triggers: z.array(trigger).max(20).default([]),
  /** One search token, at random, does this in place of a card. */
  unique: effects.optional(),
  influence: fields({
    pick: z.enum(['chosen', 'shuffled']),
    /** An effect's id is noted when it is revealed. */
    effects: z
      .array(fields({ id: slug, name, text: prose, do: effects }))
      .min(2)
      .max(3),
  }).optional(),
});

const reward = fields({
  /** For each hero. */
  gold: whole(1, 200).optional(),
  xp: whole(1, 2).optional(),
  relic: slug.optional(),
  citizen: slug.optional(),
});

export const questSchema = fields({
  format: z.literal(1),
  game: z.literal('descent2'),
  kind: z.literal('quest'),
  id: slug,
  title: name,
  origin: z.enum(['printed', 'inferred', 'house']).default('house'),
  act: z.union([z.literal(1), z.literal(2)]),
  route: z.array(z.enum(ICONS)).max(8).default([]),
  rewards: bySide(reward.default({})).default({ heroes: {}, overlord: {} }),
  encounters: z.array(encounter).min(1).max(2),
});

export type QuestFile = z.infer<typeof questSchema>;
export type Encounter = z.infer<typeof encounter>;
export type Objective = z.infer<typeof objective>;
export type GroupPlan = z.infer<typeof group>;
export type QuestEffect = z.infer<typeof effect>;
export type Trigger = z.infer<typeof trigger>;
export type Space = z.infer<typeof space>;
export type Terrain = (typeof TERRAINS)[number];
export type Scaled = number | readonly number[];

export const forParty = (amount: Scaled, heroes: number): number =>
  typeof amount === 'number' ? amount : (amount[heroes - 2] ?? 0);
