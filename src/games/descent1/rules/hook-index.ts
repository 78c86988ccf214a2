import { joined } from '../../../kernel/lists';
import { NameCache } from '../../../kernel/name-cache';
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

let slotCount = KEYWORDS.length;

function slotsAfter(first: readonly string[], each: number): NameCache<Slot> {
  const slots = new Map<string, Slot>(first.map((name, slot) => [name, slot]));
  return new NameCache((name) => {
    let slot = slots.get(name);
    if (slot === undefined) {
      slots.set(name, (slot = slotCount));
      slotCount += each;
    }
    return slot;
  });
}

const questions = slotsAfter(KEYWORDS, 1);
const windows = slotsAfter([], 2);

/** A window's offers are in the slot after its reactions. */
export const offersSlot = (reactions: Slot): Slot => reactions + 1;

export function slotOf(kind: HookKind, name: string): Slot {
  if (kind === 'modify') return questions.get(name);
  return kind === 'on' ? windows.get(name) : offersSlot(windows.get(name));
}

export type SomeHooks = readonly HeldHook[] | undefined;

const NO_HOOKS: readonly HeldHook[] = [];

export function inOrder(first: SomeHooks, second: SomeHooks): readonly HeldHook[] {
  return first && second ? joined([first, second]) : (first ?? second ?? NO_HOOKS);
}

/** The hooks in each slot. A list is replaced and never edited, so copies of an index may share it. */
export type HookIndex = SomeHooks[];

/** About as many slots as there are. An index grows if it needs more. */
const USUAL_SLOTS = 224;

export const emptyIndex = (): HookIndex => new Array<undefined>(USUAL_SLOTS);

export function addHook(index: HookIndex, hook: HeldHook): void {
  index[hook.slot] = inOrder(index[hook.slot], [hook]);
}

export function addHookFirst(index: HookIndex, hook: HeldHook): void {
  index[hook.slot] = inOrder([hook], index[hook.slot]);
}

const bitsOf = (slot: Slot): number => (1 << (slot & 15)) | (0x10000 << ((slot >> 4) & 15));

/** An index for the few hooks of one figure, which is built too often to have room for every slot. */
export class SmallIndex {
  /** A bit for the last four bits of each slot in use, and one for the next four, to answer most questions at once. */
  private used = 0;
  private readonly slots: Slot[] = [];
  private readonly lists: (readonly HeldHook[])[] = [];

  get(slot: Slot): SomeHooks {
    const bits = bitsOf(slot);
    return (this.used & bits) === bits ? this.search(slot) : undefined;
  }

  add(hook: HeldHook): void {
    const earlier = this.get(hook.slot);
    if (earlier) this.lists[this.lists.indexOf(earlier)] = inOrder(earlier, [hook]);
    else {
      this.slots.push(hook.slot);
      this.lists.push([hook]);
    }
    this.used |= bitsOf(hook.slot);
  }

  private search(slot: Slot): SomeHooks {
    for (let place = 0; place < this.slots.length; place++) if (this.slots[place] === slot) return this.lists[place];
    return undefined;
  }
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
