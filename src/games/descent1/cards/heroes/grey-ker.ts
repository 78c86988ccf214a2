import { NOTHING } from '../../../../kernel/flow';
import { removeOne } from '../../../../kernel/lists';
import type { Offer, WindowTable } from '../../model/hooks';
import type { ActionName, Hero, Turn } from '../../model/state';
import { ACTIONS, FULL_ACTIONS, grant } from '../../rules/declaring';
import type { Dungeon } from '../../rules/dungeon';
import { speedOf } from '../../rules/stats';
import { plansFor } from '../../rules/targets';
import { use } from '../offers';
import { ENLARGED } from '../skills/skill';

const SWITCHED = 'switched';

/** After one attack: stay for a second if there is a target, and walk on if there is none. */
function betterAction(game: Dungeon, me: Hero, turn: Turn): ActionName | undefined {
  if (turn.spent.attacks !== 1 || turn.notes.includes(SWITCHED)) return undefined;
  return plansFor(game, me).length > 0 ? 'battle' : 'advance';
}

export function switchOffers(game: Dungeon, { turn }: WindowTable['turn'], me: Hero): Offer[] | undefined {
  const from = FULL_ACTIONS.find((action) => action === turn.action);
  if (!from || turn.stage !== 'act' || turn.notes.includes(ENLARGED)) return undefined;
  const old = ACTIONS[from];
  const speed = speedOf(game, me);
  const fits = (action: ActionName): boolean =>
    turn.movement + (ACTIONS[action].moves - old.moves) * speed >= 0 &&
    turn.attacks + ACTIONS[action].attacks - old.attacks >= 0 &&
    turn.orders + ACTIONS[action].orders - old.orders >= 0;
  const better = betterAction(game, me, turn);
  return FULL_ACTIONS.filter((action) => action !== from && fits(action)).map((action) =>
    use(game, me, 'grey-ker', {
      variant: action,
      label: `change to ${ACTIONS[action].label}`,
      advised: action === better,
      run() {
        grant(game, me, turn, from, -1);
        grant(game, me, turn, action);
        turn.action = action;
        removeOne(turn.notes, 'fresh');
        if (!turn.notes.includes(SWITCHED)) turn.notes.push(SWITCHED);
        return NOTHING;
      },
    }),
  );
}
