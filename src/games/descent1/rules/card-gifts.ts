import { memoized } from '../../../kernel/memo';
import type { Gifts } from '../model/cards';
import type { Hooks } from '../model/hooks';
import type { Keyword } from '../model/keywords';
import { type HeldHook, listHooks, type Slot, slotOf } from './hook-index';

/** What one card does for its holder, in a form that is quick to add up. */
export interface Holding {
  ranks: readonly { slot: Slot; rank: number }[];
  attacks: Gifts['attacks'];
  armorAgainst: Gifts['armorAgainst'];
  surges: Gifts['surges'];
  immune: Gifts['immune'];
  own: readonly HeldHook[];
  any: readonly HeldHook[];
}

export function newHolding(card: string, gifts: Gifts, hooks?: Hooks<never>): Holding {
  const { gives, attacks, armorAgainst, surges, immune } = gifts;
  const ranks = [];
  for (const name in gives) ranks.push({ slot: slotOf('modify', name), rank: gives[name as Keyword] ?? 0 });
  const listed = hooks && listHooks(card, hooks);
  return { ranks, attacks, armorAgainst, surges, immune, own: listed?.own ?? [], any: listed?.any ?? [] };
}

export const holdingOf = memoized((card: Gifts & { id: string; hooks?: Hooks<never> }) =>
  newHolding(card.id, card, card.hooks),
);
