import type { PickOne, Seat } from '../../../../kernel/decision';
import { askAny, type Flow } from '../../../../kernel/flow';
import { must } from '../../../../kernel/lists';
import { plural } from '../../../../kernel/words';
import type { Action, Choice } from '../../model/actions';
import type { Battle } from '../../rules/battle';
import { levelsToSpend } from '../band';
import { Camp } from '../camp';
import { type Dealing, dealingsFor, settle } from '../dealings';
import { under } from '../standing-orders';
import { advise } from '../steward';
import type { Account } from './account';
import { randomSpell } from './finds';

export const SPENDING = 'spending';
export const DONE = 'done';

/** A name cannot be given as an answer, so renaming is left to the library. */
const dealingsOf = ({ cards, band, battle }: Camp): Dealing[] =>
  dealingsFor(cards, band, battle.options).filter(({ input }) => input !== 'name');

const choiceOf = ({ key, label, member }: Dealing): Choice => ({
  key,
  label,
  action: { type: 'deal', ...(member && { member }) },
});

function decisionFor({ cards, band, seat }: Camp, dealings: readonly Dealing[]): PickOne<Action> {
  const suggested = advise(cards, band, dealings)?.key ?? DONE;
  const levels = levelsToSpend(band);
  // Hundreds of wares may be too dear. The page lists the dealings for itself, with the reasons.
  const barred = dealings
    .filter(({ kind }) => kind !== 'buy' && kind !== 'commission')
    .flatMap((dealing) => (dealing.barred ? { ...choiceOf(dealing), reason: dealing.barred } : []));
  return {
    kind: 'one',
    seat,
    topic: SPENDING,
    sideBySide: true,
    prompt: `${band.name}: ${band.gold}gc${levels > 0 ? ` and ${plural(levels, 'level')}` : ''} to spend.`,
    options: [
      { key: DONE, label: 'Done', action: { type: 'end' } },
      ...dealings.filter((dealing) => !dealing.barred).map(choiceOf),
    ],
    barred,
    suggested,
    standing: under('spending', suggested),
  };
}

/** One dealing by whichever of these seats answers first. */
export function* spend(battle: Battle, accounts: ReadonlyMap<Seat, Account>): Flow {
  const counters = [...accounts.keys()]
    .map((seat) => new Camp(battle, seat))
    .map((camp) => ({ camp, dealings: dealingsOf(camp) }));
  const { seat, answer } = yield* askAny(counters.map(({ camp, dealings }) => decisionFor(camp, dealings)));
  const { camp, dealings } = must(
    counters.find((counter) => counter.camp.seat === seat),
    `the counter of ${seat}`,
  );
  const { band } = camp;
  const dealing = dealings.find(({ key }) => key === answer);
  if (dealing) {
    const { label, price, input } = dealing;
    settle(band, dealing, input === 'spell' ? yield* randomSpell(camp) : '');
    battle.say(`${band.name} · ${label}${price === 0 ? '' : ` (${price < 0 ? '+' : ''}${Math.abs(price)}gc)`}.`);
    return;
  }
  if (band.captured) battle.say(`The horse captured by ${band.name} is let go.`);
  delete band.captured;
  must(accounts.get(seat), 'an account').done = true;
  battle.say(`Spending is over for ${band.name}.`);
}
