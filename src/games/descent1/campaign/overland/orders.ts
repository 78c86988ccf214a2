import type { Flow } from '../../../../kernel/flow';
import { plural } from '../../../../kernel/words';
import type { Offer } from '../../model/hooks';
import { OVERLORD } from '../../model/overlord';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { decide, deed, ending } from '../decide';
import { beginEncounter } from '../fights/encounter';
import { chronicle } from '../news';
import { lieutenantOf, placeOf } from '../realm';
import { campaignOf } from '../table';
import { purchaseOffers, xpPurse } from './purchases';
import { itemOffers } from './quest-items';
import { defenseOf } from './sieges';
import { isStanding, lieutenantFault, waysFrom } from './trails';
import type { Week } from './week-phase';

export function moveLieutenant(game: Dungeon, id: string, to: string, text: string): void {
  const { lieutenants } = campaignOf(game.state);
  game.emit({ type: 'travelled', who: id, from: lieutenants[id] ?? to, to, text });
  lieutenants[id] = to;
}

function* march(game: Dungeon, lieutenant: string, to: string): Flow {
  const { name } = lieutenantOf(game, lieutenant);
  moveLieutenant(game, lieutenant, to, `${name} marches to ${placeOf(game, to).name}.`);
  if (to !== campaignOf(game.state).party) return;
  const prompt = `${name} has come upon the party at ${placeOf(game, to).name}. Is there a fight?`;
  const chosen = yield* choose(game, OVERLORD, { topic: 'waylay', prompt }, [
    deed({ does: 'attack', lieutenant }, 'Attack the party', () => {
      beginEncounter(game, { lieutenant });
      return undefined;
    }),
    ending('Let them be', () => undefined),
  ]);
  yield* chosen.run();
}

function ordersFor(game: Dungeon, week: Week, lieutenant: string, at: string): Offer[] {
  const { name } = lieutenantOf(game, lieutenant);
  const spent = week.ordered.includes(lieutenant) ? `${name} has had this week's order.` : undefined;
  const marches = waysFrom(game, at).map((way) => {
    const run = (): Flow => {
      week.ordered.push(lieutenant);
      return march(game, lieutenant, way.to);
    };
    return deed(
      { does: 'march', lieutenant, place: way.to },
      `${name}: march to ${placeOf(game, way.to).name}`,
      run,
      spent ?? lieutenantFault(game, way),
    );
  });
  const city = campaignOf(game.state).cities[at];
  if (!city || !isStanding(game, at)) return marches;
  const [target, defense] = [placeOf(game, at).name, defenseOf(game, at)];
  const besiege = (): undefined => {
    week.ordered.push(lieutenant);
    chronicle(game, `${name} besieges ${target} (${++city.siege} of ${defense}).`);
  };
  const full = city.siege >= defense ? `${target} has all the siege tokens that it can take.` : undefined;
  return [
    deed({ does: 'besiege', lieutenant, place: at }, `${name}: besiege ${target}`, besiege, spent ?? full),
    ...marches,
  ];
}

/** One of the overlord's orders or his purchase, in any order. */
export function overlordActs(game: Dungeon, week: Week): Flow {
  const lieutenants = Object.entries(campaignOf(game.state).lieutenants);
  const purse = {
    ...xpPurse(game, () => (week.upgraded = true)),
    closed: week.upgraded ? 'Only one upgrade a week.' : undefined,
  };
  const offers = [
    ...lieutenants.flatMap(([id, at]) => [...ordersFor(game, week, id, at), ...itemOffers(game, id)]),
    ...purchaseOffers(game, purse),
    ending('End your actions', () => (week.stage = 'party')),
  ];
  const idle = lieutenants.filter(([id]) => !week.ordered.includes(id)).length;
  const left = [
    idle > 0 && `${plural(idle, 'lieutenant')} to order`,
    !week.upgraded && `${purse.xp} XP for one upgrade`,
  ].filter(Boolean);
  const prompt = left.length > 0 ? `You have ${left.join(' and ')}.` : 'Your work for this week is done.';
  return decide(game, 'dark-week', [{ seat: OVERLORD, prompt, offers }]);
}
