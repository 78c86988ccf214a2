// Reading a field is several times quicker where every object has the same fields in the same order.
// A field that is `undefined` is not there in JSON, so none of this shows in a save.
import type { Monster } from '../model/state';

export function inOneShape(monster: Monster): Monster {
  return {
    kind: monster.kind,
    id: monster.id,
    at: monster.at,
    wounds: monster.wounds,
    tokens: monster.tokens,
    boons: monster.boons,
    acted: monster.acted,
    card: monster.card,
    master: monster.master,
    name: monster.name,
    title: monster.title,
    tag: monster.tag,
    extra: monster.extra,
    leader: monster.leader,
    band: monster.band,
    confinedTo: monster.confinedTo,
    closesIn: monster.closesIn,
    owner: monster.owner,
    hurtBy: monster.hurtBy,
    chest: monster.chest,
    carrying: monster.carrying,
  } satisfies Record<keyof Monster, unknown>;
}

/** Copies of some cards, each with every field that any of them has. */
export function alike<Card extends object>(cards: readonly Card[]): Card[] {
  const fields = [...new Set(cards.flatMap((card) => Object.keys(card)))] as (keyof Card)[];
  return cards.map((card) => Object.fromEntries(fields.map((field) => [field, card[field]])) as Card);
}
