import type { Seat } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { countOf, must } from '../../../kernel/lists';
import type { Part, Roll } from '../model/hooks';
import type { Item, Member, Warband } from '../model/warband';
import type { Pick } from '../rules/asking';
import type { Battle } from '../rules/battle';
import { makeRolls, rollOnTable, terms, totalOf } from '../rules/dice';
import { type Cards, spellName } from './band';
import { holdingsOf } from './bases';
import { castingNumber } from './schools';
import { type CampOrder, under } from './standing-orders';

/** One thing that befell a warband off the table. */
export interface Tiding {
  text: string;
  /** Its arithmetic. */
  detail?: string;
  /** The roll that decided it. */
  roll?: number;
  tone?: 'good' | 'bad';
  /** What was gained. */
  items?: Item[];
}

export interface Casting {
  worked: boolean;
  /** How far the roll was over the casting number. */
  margin: number;
  /** A scroll needs none. */
  roll?: number;
  detail: string;
}

/** One warband's affairs before or after a game: its dice, its questions and its news. */
export class Camp {
  constructor(
    readonly battle: Battle,
    readonly seat: Seat,
    /** Where the news is kept for a screen of its own, besides going to the log. */
    readonly tidings: Tiding[] = [],
  ) {}

  get cards(): Cards {
    return this.battle.content;
  }

  get band(): Warband {
    return must(this.battle.state.bands[this.seat], `the warband of ${this.seat}`);
  }

  tell(tiding: Tiding): void {
    this.tidings.push(tiding);
    this.battle.say(tiding.text, tiding.detail);
  }

  /** A roll on a table. */
  roll(label: string, parts: Roll['parts'] = []): Flow<number> {
    return rollOnTable(this.battle, label, { seat: this.seat, parts });
  }

  /** One of several things, the first of which is suggested. */
  *choose<Value>(topic: string, prompt: string, picks: readonly Pick<Value>[], order: CampOrder = 'camp'): Flow<Value> {
    const suggested = must(picks[0], `something to choose for ${topic}`).key;
    const options = picks.map(({ key, label, about }) => ({ key, label, action: { ...about, type: 'pick' } }));
    const key = yield* ask({
      kind: 'one',
      seat: this.seat,
      topic,
      prompt,
      options,
      suggested,
      standing: under(order, suggested),
    });
    return must(
      picks.find((pick) => pick.key === key),
      'the pick',
    ).value;
  }

  *agree(
    topic: string,
    prompt: string,
    [yes, no]: readonly [string, string],
    advised: boolean,
    order: CampOrder = 'camp',
  ): Flow<boolean> {
    const suggested = advised ? 'yes' : 'no';
    const options = [
      { key: 'yes', label: yes, action: { type: 'yes' }, advised },
      { key: 'no', label: no, action: { type: 'no' } },
    ];
    return (
      (yield* ask({
        kind: 'one',
        seat: this.seat,
        topic,
        prompt,
        options,
        suggested,
        standing: under(order, suggested),
      })) === 'yes'
    );
  }

  castingParts(caster: Member, spell: string): Part[] {
    const aids = caster.items.map(({ id, spell: attuned }) => ({
      name: this.cards.gear[id]?.name ?? id,
      amount:
        id === 'staff-of-casting' && attuned === spell
          ? 2
          : Number(id === 'candle-of-summoning' && spell === 'summon-demon'),
    }));
    return [
      { name: 'Apprentice', amount: caster.role === 'apprentice' ? -2 : 0 },
      { name: 'Smashed Jaw', amount: -countOf(caster.effects, 'smashed-jaw') },
      ...holdingsOf(this.band).map(({ name, casting }) => ({ name, amount: casting?.[spell] ?? 0 })),
      ...new Map(aids.filter(({ amount }) => amount > 0).map((aid) => [aid.name, aid])).values(),
    ].filter(({ amount }) => amount !== 0);
  }

  /** The lowest die that casts a spell. */
  dieNeeded(caster: Member, spell: string, penalty = 0): number {
    return this.castingParts(caster, spell).reduce(
      (needed, { amount }) => needed - amount,
      castingNumber(this.cards, this.band, spell) + penalty,
    );
  }

  /** A spell cast out of game: it cannot be empowered, and a failure does no harm. Only a failure is told. */
  *cast(caster: Member, spell: string, more: readonly Part[] = []): Flow<Casting> {
    const name = spellName(this.cards, spell);
    const needs = castingNumber(this.cards, this.band, spell);
    const roll: Roll = {
      purpose: 'cast',
      label: name,
      seat: this.seat,
      die: 0,
      parts: [...this.castingParts(caster, spell), ...more],
      needs,
      spell,
    };
    yield* makeRolls(this.battle, [roll]);
    const margin = totalOf(roll) - needs;
    const casting = {
      worked: margin >= 0,
      margin,
      roll: totalOf(roll),
      detail: `${roll.die} rolled${roll.parts.length > 0 ? `${terms(roll.parts)} = ${totalOf(roll)}` : ''}, against ${needs}`,
    };
    if (!casting.worked)
      this.tell({ text: `${caster.name} fails to cast ${name}.`, roll: casting.roll, detail: casting.detail });
    return casting;
  }

  /** Tells what a spell did. */
  worked({ roll, detail }: Casting, text: string, items?: Item[]): void {
    this.tell({ text, detail, tone: 'good', ...(roll !== undefined && { roll }), ...(items && { items }) });
  }
}
