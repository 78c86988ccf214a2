import type { Hooks } from '../model/hooks';
import { ABILITIES, BONUSES, type Keyword } from '../model/keywords';
import type { Figure } from '../model/state';

export type HookKind = 'modify' | 'on' | 'may';

/** A number for each question and window, so that an index can be an array. */
export type Slot = number;

/** One hook of one card, with its types forgotten. `Scene` restores them by the hook's name. */
export interface HeldHook {
  slot: Slot;
  card: string;
  run: (...parameters: never[]) => unknown;
  /** `itself` is whichever figure the question is about, so that figures with the same cards share their hooks. */
  holder: Figure | 'itself' | undefined;
}

export const holderOf = ({ holder }: HeldHook, figure: Figure): Figure | undefined =>
  holder === 'itself' ? figure : holder;

export const heldBy = ({ slot, card, run }: HeldHook, holder: Figure | undefined): HeldHook => ({
  slot,
  card,
  run,
  holder,
});

/** The keywords have the first slots, in this order. */
export const KEYWORDS: readonly Keyword[] = [...BONUSES, ...ABILITIES];

const questions = new Map<string, Slot>(KEYWORDS.map((keyword, slot) => [keyword, slot]));
const reactions = new Map<string, Slot>();
const offerings = new Map<string, Slot>();

export function slotOf(kind: HookKind, name: string): Slot {
  const slots = kind === 'modify' ? questions : kind === 'on' ? reactions : offerings;
  let slot = slots.get(name);
  if (slot === undefined) slots.set(name, (slot = questions.size + reactions.size + offerings.size));
  return slot;
}

/** The hooks in each slot. A list is replaced and never edited, so copies of an index may share it. */
export type HookIndex = (readonly HeldHook[] | undefined)[];

/** About as many slots as there are. An index grows if it needs more. */
const USUAL_SLOTS = 224;

export const emptyIndex = (): HookIndex => new Array<undefined>(USUAL_SLOTS);

export function addHook(index: HookIndex, hook: HeldHook): void {
  const earlier = index[hook.slot];
  index[hook.slot] = earlier ? [...earlier, hook] : [hook];
}

export function addHookFirst(index: HookIndex, hook: HeldHook): void {
  const later = index[hook.slot];
  index[hook.slot] = later ? [hook, ...later] : [hook];
}

/** A card's hooks about its holder, and those about anyone. */
export interface Listing {
  card: string;
  own: readonly HeldHook[];
  any: readonly HeldHook[];
}

const listings = new WeakMap<Hooks<never>, Listing>();

export function listHooks(card: string, hooks: Hooks<never>): Listing {
  let listed = listings.get(hooks);
  if (listed?.card === card) return listed;
  const list = (kind: HookKind, table: object = {}): HeldHook[] =>
    Object.entries(table).map(([name, run]) => ({
      slot: slotOf(kind, name),
      card,
      run: run as HeldHook['run'],
      holder: 'itself',
    }));
  listed = {
    card,
    own: [...list('modify', hooks.modify), ...list('on', hooks.on), ...list('may', hooks.may)],
    any: [...list('modify', hooks.modifyAny), ...list('on', hooks.onAny), ...list('may', hooks.mayAny)],
  };
  listings.set(hooks, listed);
  return listed;
}
