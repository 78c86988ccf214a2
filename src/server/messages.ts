import { z } from 'zod';
import { BadRequest } from '../games/scenario';
import { nestsDeeper } from '../kernel/json';
import { type ClientMessage, type Hello, LONGEST_CHAT, type NewGame, REAL_DICE } from '../match/protocol';
import { LARGEST_SEED } from '../match/setup';
import { LIMITS } from './limits';

const LONGEST_WAIT_SECONDS = 30 * 24 * 60 * 60;

const name = z.string().max(1000);
const names = z.array(name).max(500);
const request = z.int();
const toSide = z.boolean().optional();
const coordinate = z.number().min(-1e6).max(1e6);

const message: z.ZodType<ClientMessage | Hello> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('hello'),
    key: name.optional(),
    sender: z
      .string()
      .regex(/^[a-z][a-z\d-]{7,39}$/i, 'expected a letter, then 7 to 39 letters, digits or hyphens')
      .optional(),
    publicOnly: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('answer'),
    request,
    decision: name,
    answer: z.union([name, names, z.number()], 'expected a key, a list of keys or a number'),
    sequel: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal(['undo', 'resume', 'ask-export', 'resign', 'begin']), request }),
  z.strictObject({ type: z.literal('roll'), request, roll: name, faces: z.array(z.number()).max(500).optional() }),
  z.strictObject({ type: z.literal('real-dice'), request, realDice: z.enum(REAL_DICE) }),
  z.strictObject({ type: z.literal('errand'), request, orders: z.unknown() }),
  z.strictObject({ type: z.literal('standing'), request, seats: names, order: name, mode: name }),
  z.strictObject({ type: z.literal('correct'), request, correction: z.unknown() }),
  z.strictObject({ type: z.literal('amend'), request, kept: name }),
  z.strictObject({ type: z.literal('go-back'), request, landmark: name }),
  z.strictObject({ type: z.literal('join'), request, name, seats: names.optional() }),
  z.strictObject({ type: z.literal('hold'), request, seat: name, holder: name }),
  z.strictObject({ type: z.literal('hand'), request, seat: name, player: name }),
  z.strictObject({ type: z.literal('bring'), request, seat: name, kept: name }),
  z.strictObject({ type: z.literal('consent'), request, proposal: z.int(), agree: z.boolean() }),
  z.strictObject({ type: z.literal('wait'), request, seconds: z.int().min(0).max(LONGEST_WAIT_SECONDS).nullable() }),
  z.strictObject({ type: z.literal(['dismiss', 'appoint']), request, player: name }),
  z.strictObject({ type: z.literal('chat'), request, text: z.string().trim().min(1).max(LONGEST_CHAT), toSide }),
  z.strictObject({ type: z.literal('ping'), request, x: coordinate, y: coordinate, toSide }),
  z.strictObject({ type: z.literal('away'), request, away: z.boolean() }),
]);

export const newGameSchema: z.ZodType<NewGame> = z.strictObject({
  scenario: name,
  files: z.record(name, z.string()).optional(),
  config: z.record(name, z.union([z.string(), z.number(), z.boolean()])).optional(),
  holders: z.record(name, name).optional(),
  seed: z.int().min(0).max(LARGEST_SEED).optional(),
  kept: z.record(name, name).optional(),
  gather: z.boolean().optional(),
  realDice: z.enum(REAL_DICE).optional(),
});

// Neither database can hold such text as it is.
const storable = z.string().refine((text) => !/[\0\p{Cs}]/u.test(text), 'it holds a NUL or half a character');

export const newKeptSchema = z.strictObject({ text: storable });

export const changedKeptSchema = newKeptSchema.extend({ revision: z.int() });

export const keySchema = z.strictObject({ key: name });

export const logQuerySchema = z.object({ before: name.optional() });

export const hintQuerySchema = z.object({ decision: name });

export const replayQuerySchema = z.object({ seats: name.optional() });

export const copySchema = z.strictObject({ cursor: name });

export function firstIssue({ issues: [issue] }: z.ZodError): string {
  const where = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  return `${where}${issue?.message ?? 'unreadable'}`.slice(0, 300);
}

export function checked<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new BadRequest(`The request is malformed (${firstIssue(result.error)}).`);
}

export interface Unreadable {
  request: number | null;
  reason: string;
}

export const TOO_DEEP = `The message nests deeper than ${LIMITS.nesting} levels.`;

export function readMessage(bytes: Buffer): ClientMessage | Hello | Unreadable {
  if (bytes.length > LIMITS.messageBytes)
    return { request: null, reason: `The message is larger than ${LIMITS.messageBytes / 1024} KB.` };
  const text = bytes.toString();
  if (nestsDeeper(text, LIMITS.nesting)) return { request: null, reason: TOO_DEEP };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { request: null, reason: 'The message is not JSON.' };
  }
  const read = message.safeParse(data);
  if (read.success) return read.data;
  return {
    request: z.object({ request }).safeParse(data).data?.request ?? null,
    reason: `The message is malformed (${firstIssue(read.error)}).`,
  };
}
