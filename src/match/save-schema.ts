import { z } from 'zod';
import { ANSWERERS, CHUNK_ENTRIES, type Chunk, OTHER_CAUSES } from './history';
import type { Patch } from './patch';
import { REAL_DICE } from './protocol';
import type { Save, Setup } from './save';
import { LARGEST_SEED } from './setup';

const count = z.int().nonnegative();
const texts = z.array(z.string());
const byName = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> => z.record(z.string(), value);
const answer = z.union([z.string(), texts, z.number()]);
const place = z.object({ sequence: count, steps: count.optional() });

// Fields are listed in the order in which they are made, because patches keep that order.
const position = z.object({
  checkpoint: byName(z.unknown()),
  answers: z.array(
    z.union([
      z.object({ seat: z.string(), topic: z.string(), answer }),
      z.object({ dice: texts, faces: z.array(count) }),
      z.object({ deck: z.string(), card: z.string() }),
    ]),
  ),
  random: z.array(z.int()).length(4),
  seenDice: z.array(z.object({ die: z.string(), face: count })),
  stopsForDice: z.literal(true).optional(),
});

const undoPoint = z.object({ to: count, chance: z.boolean(), depth: count, by: z.string(), shown: z.boolean() });
const landmark = z.object({ sequence: count, steps: count, label: z.string() });

const motion = z.discriminatedUnion('type', [
  z.object({ type: z.literal('undo'), point: undoPoint }),
  z.object({ type: z.literal('go-back'), landmark }),
  z.object({ type: z.literal('correct'), correction: z.unknown() }),
  z.object({ type: z.literal('hand'), seat: z.string(), player: z.string() }),
  z.object({ type: z.literal('amend'), pack: z.string() }),
  z.object({ type: z.literal('export') }),
  z.object({ type: z.literal('real-dice'), realDice: z.enum(REAL_DICE) }),
]);

const company = z.object({
  players: z.array(z.object({ id: z.string(), name: z.string(), sides: texts, resigned: z.boolean() })),
  host: z.string(),
  seated: byName(z.string()),
  lenders: byName(z.string()),
  gathering: z.boolean(),
  seedKnown: z.boolean(),
  waitSeconds: count.nullable(),
  proposals: count,
  proposal: z.object({ by: z.string(), text: z.string(), motion, agreed: texts }).nullable(),
  exportable: z.object({ player: z.string(), sequence: count }).nullable(),
});

const table = z.object({
  holders: byName(z.string()),
  standing: byName(byName(z.string())),
  asked: byName(z.object({ count, topic: z.string().nullable() })),
  paused: z.boolean(),
  undo: undoPoint.nullable(),
  landmarks: z.array(landmark),
  stepBegan: place,
  acting: z.string().nullable(),
  realDice: z.enum(REAL_DICE),
  rolls: count,
  remappedAt: count.optional(),
  company,
  conceded: z.object({ winner: z.string().nullable(), text: z.string() }).nullable(),
  receipts: byName(z.int()),
});

const patch: z.ZodType<Patch> = z.lazy(() =>
  z.union([
    z.strictObject({ set: z.unknown() }),
    z.strictObject({ fields: byName(patch), drop: texts.optional() }),
    z.strictObject({ items: byName(patch), length: count }),
  ]),
);

const events = z.array(
  z.looseObject({
    type: z.string(),
    audience: z.union([z.literal('all'), texts]),
    text: z.string().optional(),
    detail: z.string().optional(),
  }),
);

const entry = z.object({
  sequence: count,
  cause: z.union([
    z.object({ type: z.literal('answer'), by: z.enum(ANSWERERS), seat: z.string(), topic: z.string(), answer }),
    z.object({ type: z.literal('roll'), player: z.string().nullable(), faces: z.array(count).nullable() }),
    z.object({ type: z.enum(OTHER_CAUSES) }),
  ]),
  from: place.optional(),
  steps: z.array(z.object({ events, patch: patch.optional() })),
  events,
  patch: patch.optional(),
});

export const chunkSchema: z.ZodType<Chunk> = z
  .object({ first: count, keyframe: z.object({ position, table }), entries: z.array(entry).max(CHUNK_ENTRIES) })
  .refine(({ first, entries }) => entries.every(({ sequence }, index) => sequence === first + index), {
    error: 'An entry is missing or out of order',
  })
  .refine(({ entries }) => entries.every(({ sequence, from }) => !from || from.sequence < sequence), {
    error: 'An entry goes on from a later one',
  });

export const setupSchema: z.ZodType<Setup> = z.object({
  scenario: z.string(),
  config: byName(z.union([z.string(), z.number(), z.boolean()])),
  seed: count.max(LARGEST_SEED),
  files: byName(z.string()),
});

export const saveSchema: z.ZodType<Omit<Save, 'format' | 'version'>> = z.object({
  setup: setupSchema,
  position,
  table,
  history: z.array(chunkSchema).min(1),
});
