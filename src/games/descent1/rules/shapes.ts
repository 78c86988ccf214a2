// Reading a field is several times quicker where every object has the same fields in the same order.
// A field that is `undefined` is not there in JSON, so none of this shows in a save. Never `delete` one.
import { deepened } from '../../../kernel/json';
import { mapped } from '../../../kernel/lists';
import type { Door, Familiar, Hero, Monster, State, Turn } from '../model/state';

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

export function uniformHero(hero: Hero): Hero {
  return {
    kind: hero.kind,
    id: hero.id,
    at: hero.at,
    wounds: hero.wounds,
    tokens: hero.tokens,
    boons: hero.boons,
    acted: hero.acted,
    card: hero.card,
    fatigue: hero.fatigue,
    coins: hero.coins,
    skills: hero.skills,
    equipped: hero.equipped,
    pack: hero.pack,
    exhausted: hero.exhausted,
    order: hero.order,
    potion: hero.potion,
    training: hero.training,
    growth: hero.growth,
    swallowedBy: hero.swallowedBy,
    away: hero.away,
    charmed: hero.charmed,
    feats: hero.feats,
    notes: hero.notes,
  } satisfies Record<keyof Hero, unknown>;
}

export function uniformFamiliar(familiar: Familiar): Familiar {
  return {
    kind: familiar.kind,
    id: familiar.id,
    at: familiar.at,
    wounds: familiar.wounds,
    tokens: familiar.tokens,
    boons: familiar.boons,
    acted: familiar.acted,
    card: familiar.card,
    owner: familiar.owner,
    carrying: familiar.carrying,
  } satisfies Record<keyof Familiar, unknown>;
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

/** Most of a state's fields are its figures', and a copy with its fields written out is far quicker than a spread. */
export function copyState<Whole extends State>(state: Whole): Whole {
  const copy = { ...state };
  copy.heroes = [];
  copy.monsters = [];
  copy.familiars = [];
  deepened(copy);
  copy.heroes = mapped(state.heroes, (hero) => deepened(uniformHero(hero)));
  copy.monsters = mapped(state.monsters, (monster) => deepened(uniformMonster(monster)));
  copy.familiars = mapped(state.familiars, (familiar) => deepened(uniformFamiliar(familiar)));
  return copy;
}

/** Copies of some cards, each with every field that any of them has. */
export function uniformCards<Card extends object>(cards: readonly Card[]): Card[] {
  const fields = [...new Set(cards.flatMap((card) => Object.keys(card)))] as (keyof Card)[];
  return cards.map((card) => Object.fromEntries(fields.map((field) => [field, card[field]])) as Card);
}
