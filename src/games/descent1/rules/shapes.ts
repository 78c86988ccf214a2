// Reading a field is several times quicker where every object has the same fields in the same order.
// A field that is `undefined` is not there in JSON, so none of this shows in a save.
import type { Door, Monster, Turn } from '../model/state';

export function uniformMonster(monster: Monster): Monster {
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
    grade: monster.grade,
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

export function uniformTurn(turn: Turn): Turn {
  return {
    type: turn.type,
    figure: turn.figure,
    stage: turn.stage,
    action: turn.action,
    movement: turn.movement,
    attacks: turn.attacks,
    orders: turn.orders,
    spent: turn.spent,
    trail: turn.trail,
    stunned: turn.stunned,
    busy: turn.busy,
    target: turn.target,
    notes: turn.notes,
  } satisfies Record<keyof Turn, unknown>;
}

export function uniformDoor({ id, cells, facing, open, unexplored, shutUntil, rune, locked, key }: Door): Door {
  return { cells, facing, id, open, unexplored, shutUntil, rune, locked, key } satisfies Record<keyof Door, unknown>;
}

/** Copies of some cards, each with every field that any of them has. */
export function uniformCards<Card extends object>(cards: readonly Card[]): Card[] {
  const fields = [...new Set(cards.flatMap((card) => Object.keys(card)))] as (keyof Card)[];
  return cards.map((card) => Object.fromEntries(fields.map((field) => [field, card[field]])) as Card);
}
