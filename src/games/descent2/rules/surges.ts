import { ask, type Flow } from '../../../kernel/flow';
import { countOf, must, sumBy } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Choice } from '../model/action';
import type { Attack, Quest, Scene, Surge, Victim } from '../model/powers';
import type { Condition, Figure } from '../model/state';
import { rangeNeeded } from './aiming';
import { PASS } from './asking';
import { faceOf, total } from './dice';
import { healthLeft, isStanding, seatOf, touches } from './figures';
import { dulledBy, KILL } from './odds';

export function shieldsOf(game: Scene, victim: Victim): number {
  const anyBlank = victim.dice.some((rolled) => faceOf(game, rolled).shields === 0);
  return victim.fixed ?? total(game, victim.dice, 'shields') + victim.shields + (anyBlank ? victim.onBlank : 0);
}

/** The arithmetic of an attack on one victim, with some surge abilities bought. */
export function tally(
  game: Scene,
  attack: Attack,
  victim: Victim,
  bought = attack.bought,
): { hearts: number; shields: number; pierce: number; dealt: number } {
  let hearts = dulledBy(total(game, attack.dice, 'hearts'), attack.dulled) + attack.hearts + victim.hearts;
  let pierce = attack.pierce + victim.pierce;
  for (const surge of bought) {
    hearts += surge.damage ?? 0;
    pierce += surge.pierce ?? 0;
  }
  const shields = shieldsOf(game, victim);
  pierce = game.has(victim.figure, 'pierce-proof') ? 0 : Math.min(pierce, shields);
  return { hearts, shields, pierce, dealt: Math.max(attack.atLeast, hearts - shields + pierce) };
}

export const surgesOf = (game: Scene, attack: Attack): number =>
  total(game, attack.dice, 'surges') + attack.surges - attack.tolls.length;

export const showsMiss = (game: Scene, attack: Attack): boolean =>
  !attack.steady && attack.dice.some((rolled) => faceOf(game, rolled).miss);

export const shortfall = (game: Scene, attack: Attack): number =>
  rangeNeeded(game, attack) - attack.range - total(game, attack.dice, 'range');

export function inBlast(game: Scene, { cell }: Attack): Figure[] {
  return game.state.figures.filter((figure) => isStanding(figure) && touches(game, figure, cell));
}

const CONDITION_WORTH: Readonly<Record<Condition, number>> = {
  stunned: 1.6,
  immobilized: 1.1,
  bleeding: 1.2,
  poisoned: 1.2,
  diseased: 1.1,
};

function worthOfSpending(game: Scene, attack: Attack, bought: Surge[]): number {
  let worth = 0;
  let hearts = 0;
  for (const victim of attack.victims) {
    const { figure } = victim;
    const sums = tally(game, attack, victim, bought);
    const left = healthLeft(game, figure);
    let harm = sums.dealt >= left ? left + KILL : sums.dealt;
    if (sums.dealt > 0 && sums.dealt < left && !game.has(figure, 'condition-proof'))
      for (const { condition } of bought)
        if (condition && !figure.conditions.includes(condition)) harm += CONDITION_WORTH[condition];
    worth += figure.side === attack.attacker.side && figure !== attack.attacker ? -harm : harm;
    hearts = sums.hearts;
  }
  for (const surge of bought) {
    worth += (surge.worth?.(attack, game) ?? 0) - 0.01;
    if (!surge.blast || attack.blast) continue;
    for (const figure of inBlast(game, attack))
      if (!attack.victims.some((victim) => victim.figure === figure))
        worth += Math.max(0.5, hearts - 1.5) * (figure.side === attack.attacker.side ? -1.5 : 1);
  }
  return worth;
}

export interface Spending {
  bought: Surge[];
  worth: number;
}

/** The best way to go on spending that makes the attack hit, if there is one. */
export function bestSpending(game: Scene, attack: Attack, already = attack.bought): Spending | undefined {
  if (showsMiss(game, attack)) return undefined;
  const open = unbought(game, attack, already);
  let best: Spending | undefined;
  const extend = (bought: Surge[], from: number, left: number, short: number): void => {
    if (left < 0) return;
    const worth = short <= 0 ? worthOfSpending(game, attack, bought) : undefined;
    if (worth !== undefined && (!best || worth > best.worth)) best = { bought, worth };
    if (left > 0)
      open.forEach((surge, index) => {
        if (index >= from) extend([...bought, surge], index + 1, left - surge.cost, short - (surge.range ?? 0));
      });
  };
  extend(
    already,
    0,
    surgesOf(game, attack) - sumBy(already, ({ cost }) => cost),
    shortfall(game, attack) - sumBy(already, ({ range }) => range ?? 0),
  );
  return best;
}

/** An attack with this note can buy nothing, whatever a card adds to it later. */
export const NO_SURGES = 'no-surges';

/** Two abilities with one text are bought separately, and may be one object. */
function unbought(game: Scene, attack: Attack, bought: readonly Surge[]): Surge[] {
  if (attack.notes.includes(NO_SURGES)) return [];
  return attack.abilities.filter(
    (surge, index) =>
      countOf(attack.abilities.slice(0, index), surge) >= countOf(bought, surge) &&
      (surge.when?.(attack, game) ?? true),
  );
}

/** What a change to a rolled attack would gain its attacker, in damage. */
export function gainFrom(game: Scene, attack: Attack, change: Partial<Attack>): number {
  return (bestSpending(game, { ...attack, ...change })?.worth ?? 0) - (bestSpending(game, attack)?.worth ?? 0);
}

/** The damage that a victim would be dealt as the dice now lie. */
export function damageComing(game: Scene, attack: Attack, victim: Victim): number {
  const spending = attack.bought.length > 0 ? attack : bestSpending(game, attack);
  return spending ? tally(game, attack, victim, spending.bought).dealt : 0;
}

/** The attacker takes the suggested spending whole, or buys one ability at a time. False if the attack must miss. */
export function* spendSurges(game: Quest, attack: Attack): Flow<boolean> {
  for (;;) {
    const best = bestSpending(game, attack);
    if (!best) return false;
    const left = surgesOf(game, attack) - sumBy(attack.bought, ({ cost }) => cost);
    const open =
      left > 0
        ? unbought(game, attack, attack.bought).filter(
            (surge) => surge.cost <= left && bestSpending(game, attack, [...attack.bought, surge]),
          )
        : [];
    const rest = best.bought.slice(attack.bought.length);
    if (open.length === 0) return true;
    const distinct = open.filter(({ text }, index) => open.findIndex((other) => other.text === text) === index);
    const isShort = shortfall(game, attack) > sumBy(attack.bought, ({ range }) => range ?? 0);
    const options: Choice[] = [
      {
        key: 'best',
        label: rest.map(({ text }) => text).join(' · ') || 'Spend no more',
        action: { type: 'use' },
        advised: true,
      },
      ...distinct
        .filter((surge) => rest.length !== 1 || rest[0]?.text !== surge.text || left > surge.cost)
        .map(
          (surge): Choice => ({
            key: `buy:${surge.text}`,
            label: surge.text,
            action: { type: 'pick', cost: surge.cost },
          }),
        ),
      ...(rest.length > 0 && !isShort ? [{ key: 'pass', label: 'Spend no more', action: PASS }] : []),
    ];
    const isPlain = open.length === rest.length && open.every((surge) => !surge.blast && !surge.before && !surge.after);
    const answer = yield* ask({
      kind: 'one',
      seat: seatOf(game, attack.attacker),
      topic: 'surges',
      prompt: `Spend ${plural(left, 'surge')}.`,
      options,
      suggested: 'best',
      standing: { order: 'surges', answers: isPlain ? { choices: 'best', auto: 'best' } : { auto: 'best' } },
    });
    if (answer === 'best') attack.bought = best.bought;
    if (answer === 'best' || answer === 'pass') return true;
    attack.bought = [
      ...attack.bought,
      must(
        open.find(({ text }) => answer === `buy:${text}`),
        'the surge',
      ),
    ];
  }
}
