import { z } from 'zod';
import { fields, prose, slug, whole } from '../../../script/fields';
import type { Content } from '../model/cards';
import { ABILITIES, ATTACK_TYPES, BONUSES, EFFECTS, RUNES, TIERS } from '../model/keywords';
import { type Effect, type Group, LEVEL_VERBS, type LevelVerb, type Verb, type Verbs, WHO } from './effect';
import { HEADINGS, type LegendEntry, layableTerrain, type MonsterEntry, SETTINGS } from './legend';
import { MOMENTS, type Trigger } from './trigger';

const RESULTS = ['blank', 'surge', 'enhancement'] as const;
export const flag = z.boolean().optional();
export const goalLine = z.string().min(1).max(160);
/** YAML reads a bare digit as a number. */
export const areaId = z.union([slug, whole(0, 99).transform(String)]);
const who = z.enum(WHO);
const marker = z.enum(['chest', 'coins', 'glyph']);
const amount = whole(0, 99).optional();
const heroes = whole(1, 6).optional();

const numbersFor = (names: readonly string[], min: number): z.ZodType<Record<string, number | undefined>> =>
  fields(Object.fromEntries(names.map((name) => [name, whole(min, 99).optional()])));
const ranks = numbersFor([...BONUSES, ...ABILITIES], -99);
const tokens = numbersFor(EFFECTS, 1).optional();

/** A figure that suddenly had less of these could be left dead, or holding too much. */
const LIMITS: readonly string[] = ['maxWounds', 'maxFatigue', 'hands', 'otherSlots', 'packSlots'];
const passingRanks = numbersFor(
  [...BONUSES, ...ABILITIES].filter((keyword) => !LIMITS.includes(keyword)),
  -99,
);
const whereabouts = { on: slug.optional(), off: slug.optional() };
const situation = {
  living: slug.optional(),
  dead: z.array(slug).min(1).max(20).optional(),
  held: z.array(slug).min(1).max(6).optional(),
  vacant: slug.optional(),
  manned: slug.optional(),
  occupied: flag,
  left: slug.optional(),
  bare: slug.optional(),
  after: slug.optional(),
  unless: slug.optional(),
};

export function groupSchema(content: Content): z.ZodType<Group> {
  return fields({
    monster: z.enum(Object.keys(content.monsters)),
    count: whole(0, 12).optional(),
    perHero: z.number().min(0).max(4).optional(),
    max: whole(1, 24).optional(),
    master: z.literal([true, false, 'roll']).optional(),
    heroes,
    stage: z.enum(TIERS).optional(),
  });
}

/** `without` lists the verbs that this kind of file lacks, and `more` the campaign's verbs that it has. */
export function effectsSchema(
  content: Content,
  without: readonly Verb[],
  more: readonly LevelVerb[] = [],
): z.ZodType<Effect[]> {
  const lacking: readonly string[] = [...without, ...LEVEL_VERBS.filter((verb) => !more.includes(verb))];
  const shortName = z.string().min(1).max(60);
  const effects: z.ZodType<Effect[]> = z.lazy(() => z.array(effect).max(30));
  const group = groupSchema(content);
  const verbs: { [Verb in keyof Verbs]: z.ZodType<Verbs[Verb]> } = {
    say: prose,
    tell: prose,
    goal: goalLine,
    trap: effects,
    strain: who,
    take: fields({ who, item: z.enum(giveableItems(content)) }),
    unmark: slug,
    summon: fields({ tag: slug, at: slug.optional(), area: areaId.optional(), tell: prose.optional() }).refine(
      ({ at, area }) => (at === undefined) !== (area === undefined),
      'Say where it arrives, with either "at" or "area".',
    ),
    hatch: slug,
    gather: areaId,
    reveal: areaId,
    removeDoors: z.enum(RUNES),
    unlock: z.enum(RUNES),
    harm: fields({
      who,
      wounds: amount,
      tokens,
      fatigue: amount,
      save: z.enum(RESULTS).optional(),
      dodgeDice: whole(1, 5).optional(),
      trap: flag,
    }),
    heal: fields({ who, wounds: amount, fatigue: amount, cleanse: flag }),
    coins: fields({ who, amount: whole(-5000, 5000) }),
    item: fields({ who, item: z.enum(giveableItems(content)) }),
    potion: who,
    treasure: fields({ who, count: whole(1, 5).optional(), tier: z.enum(TIERS).optional() }),
    feat: who,
    boon: fields({ who, gives: ranks }),
    loseOrders: who,
    teleport: fields({ who, to: slug }),
    drag: fields({ who, toward: slug, spaces: whole(1, 20).optional() }),
    each: fields({ ...whereabouts, near: slug.optional(), within: whole(1, 20).optional(), do: effects }),
    standing: fields({
      name: shortName,
      for: slug,
      ...whereabouts,
      while: fields(situation).optional(),
      gives: passingRanks.optional(),
      warded: flag,
      ring: z.enum(layableTerrain(content).flatMap((card) => (card.enter && !card.sunken ? card.id : []))).optional(),
    }).refine(
      ({ gives, warded, ring }) => gives ?? ring ?? warded,
      'It does nothing. Add "gives", "warded" or "ring".',
    ),
    muster: fields({
      monster: z.enum(Object.keys(content.monsters)),
      at: slug,
      count: whole(1, 12).optional(),
      most: whole(1, 24).optional(),
      master: flag,
      title: shortName.optional(),
      tag: slug.optional(),
      gives: ranks.optional(),
    }),
    treasury: whole(-5000, 5000),
    xp: whole(1, 99),
    permanent: fields({ who, gives: numbersFor([...BONUSES, ...ABILITIES], 1) }),
    reward: z.literal(true),
    conquest: whole(-20, 20),
    threat: whole(-99, 99),
    darkPower: z.literal(true),
    calm: whole(1, 20),
    spawn: fields({ groups: z.array(group).min(1).max(6), at: slug.optional(), behind: flag, ambush: flag }),
    monsterCard: fields({ at: slug.optional() }),
    monsters: fields({
      which: slug.optional(),
      everywhere: flag,
      wounds: amount,
      heal: amount,
      tokens,
      gives: ranks.optional(),
      ...whereabouts,
      to: slug.optional(),
      destroy: flag,
    }),
    stripMasters: ranks,
    areaGives: ranks,
    terrain: fields({
      terrain: z.enum(['floor', ...layableTerrain(content).map(({ id }) => id)]),
      at: slug,
      count: whole(1, 30).optional(),
    }),
    marker: fields({ marker, at: slug }),
    holdDoor: whole(1, 10),
    caveIn: z.literal(true),
    deadenGlyphs: z.literal(true),
    wind: z.literal(true),
    turn: fields({ around: slug, radius: whole(0, 20) }),
    task: fields({
      id: slug,
      name: prose,
      at: slug,
      traits: z.array(z.enum(ATTACK_TYPES)).min(1),
      difficulty: whole(1, 50),
      continuous: flag,
      pooled: flag,
    }),
    roll: fields({ blank: effects.optional(), surge: effects.optional(), enhancement: effects.optional() }),
    test: fields({
      trait: z.enum(ATTACK_TYPES),
      needs: whole(1, 6),
      pass: effects.optional(),
      fail: effects.optional(),
    }),
    choose: z
      .array(fields({ label: prose, cost: whole(0, 5000).optional(), do: effects.optional() }))
      .min(2)
      .max(6)
      .refine((options) => options.some(({ cost }) => !cost), 'Every option has a cost. Add one that is free.'),
    win: prose,
  };
  const effect: z.ZodType<Effect> = fields(
    Object.fromEntries(
      Object.entries(verbs)
        .filter(([verb]) => !lacking.includes(verb))
        .map(([verb, schema]) => [verb, schema.optional()]),
    ),
  ).refine((value) => Object.keys(value).length === 1, {
    error: 'An effect has exactly one verb. Start each with its own "- ".',
    when: ({ issues }) => issues.length === 0,
  });
  return effects;
}

function giveableItems(content: Content): string[] {
  return Object.values(content.items).flatMap((card) => (card.cache || card.threat ? [] : card.id));
}

/** The fields that every scenario file starts with. */
export const HEADING = {
  format: z.literal(1),
  game: z.literal('descent1'),
  id: slug,
  title: z.string().min(1).max(80),
  origin: z.enum(['printed', 'inferred', 'house']).optional(),
  setting: z.enum(SETTINGS).optional(),
  story: prose.optional(),
  rules: prose.optional(),
};

type Shape<Fields> = { [Field in keyof Fields]-?: z.ZodType<Fields[Field]> };

export function monsterFields(content: Content): Shape<MonsterEntry> {
  const name = z.string().min(1).max(60).optional();
  return {
    monster: z.enum(Object.keys(content.monsters)).optional(),
    master: flag,
    name,
    title: name,
    tag: slug.optional(),
    leader: flag,
    confined: flag,
    heroes,
    stats: fields({ wounds: whole(1, 999).optional(), armor: amount, speed: whole(0, 20).optional() }).optional(),
    gives: ranks.optional(),
    perHero: ranks.optional(),
    immune: z.array(z.enum([...new Set([...ABILITIES, ...EFFECTS, ...Object.keys(content.terrain)])])).optional(),
  };
}

export function legendSchema(content: Content, kind: 'room' | 'quest'): z.ZodType<LegendEntry> {
  const item = z.enum(giveableItems(content)).optional();
  const forQuests = {
    marker: z.enum(['coins', 'glyph', 'encounter']).optional(),
    area: areaId.optional(),
    chest: z.enum(TIERS).optional(),
    runekey: z.enum(RUNES).optional(),
    door: z.enum(['plain', 'none', ...RUNES]).optional(),
    key: item,
    boulder: z.enum(HEADINGS).optional(),
    crushingWall: z.enum(HEADINGS).optional(),
  };
  return fields({
    terrain: z.enum(layableTerrain(content).map(({ id }) => id)).optional(),
    mark: slug.optional(),
    item,
    ...monsterFields(content),
    ...(kind === 'quest' ? forQuests : { marker: z.enum([...marker.options, 'encounter']).optional() }),
  });
}

export function triggerSchema(
  content: Content,
  without: readonly Verb[],
  more?: readonly LevelVerb[],
): z.ZodType<Trigger> {
  const item = z.enum(giveableItems(content)).optional();
  return fields({
    id: slug.optional(),
    when: z.enum(MOMENTS),
    at: slug.optional(),
    which: slug.optional(),
    here: flag,
    carrying: item,
    notCarrying: item,
    cleared: z.enum(['all', 'masters']).optional(),
    ...situation,
    lastOut: flag,
    turn: whole(1, 99).optional(),
    every: whole(1, 20).optional(),
    once: flag,
    do: effectsSchema(content, without, more),
  });
}
