/** A command was refused, and changed nothing. The message says why, in words for the player. */
export class Refusal extends Error {}

/** The store did not take a change. */
export class NotSaved extends Error {}

/** Another writer moved the game on, or removed it. Nothing was stored. */
export class Overtaken extends NotSaved {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
