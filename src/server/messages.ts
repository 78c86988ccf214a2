import { z } from 'zod';
import { BadRequest } from '../games/scenario';
import type { ClientMessage, NewGame } from '../match/protocol';
import { LARGEST_SEED } from '../match/setup';

/** Real messages are a few hundred bytes. A larger one than this is refused with a reason. */
export const MESSAGE_BYTES = 64 * 1024;
/** One larger than this is not even read: its connection is closed. */
export const FRAME_BYTES = 1024 * 1024;

/** A new game may bring a whole campaign's files. */
export const NEW_GAME_BYTES = 4 * 1024 * 1024;

const name = z.string().max(1000);
const names = z.array(name).max(500);
const request = z.int();

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('answer'),
    request,
    decision: name,
    answer: z.union([name, names, z.number()], 'expected a key, a list of keys or a number'),
    sequel: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('undo'), request }),
  z.strictObject({ type: z.literal('errand'), request, orders: z.unknown() }),
  z.strictObject({ type: z.literal('hold'), request, seat: name, holder: name }),
  z.strictObject({ type: z.literal('standing'), request, seats: names, order: name, mode: name }),
  z.strictObject({ type: z.literal('correct'), request, correction: z.unknown() }),
  z.strictObject({ type: z.literal('go-back'), request, landmark: name }),
  z.strictObject({ type: z.literal('resume'), request }),
]);

export const newGameSchema: z.ZodType<NewGame> = z.strictObject({
  scenario: name,
  files: z.record(name, z.string()).optional(),
  config: z.record(name, z.union([z.string(), z.number(), z.boolean()])).optional(),
  holders: z.record(name, name).optional(),
  seed: z.int().min(0).max(LARGEST_SEED).optional(),
  kept: z.record(name, name).optional(),
});

export const newKeptSchema = z.strictObject({ text: z.string() });

export const changedKeptSchema = newKeptSchema.extend({ revision: z.int() });

export const logQuerySchema = z.object({
  before: z
    .string()
    .regex(/^\d{1,15}$/, 'expected a whole number')
    .transform(Number)
    .optional(),
});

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

export function readMessage(bytes: Buffer): ClientMessage | Unreadable {
  if (bytes.length > MESSAGE_BYTES)
    return { request: null, reason: `The message is larger than ${MESSAGE_BYTES / 1024} KB.` };
  let data: unknown;
  try {
    data = JSON.parse(bytes.toString());
  } catch {
    return { request: null, reason: 'The message is not JSON.' };
  }
  const message = clientMessage.safeParse(data);
  if (message.success) return message.data;
  return {
    request: z.object({ request }).safeParse(data).data?.request ?? null,
    reason: `The message is malformed (${firstIssue(message.error)}).`,
  };
}
