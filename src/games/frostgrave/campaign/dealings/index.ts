import { clone } from '../../../../kernel/json';
import { BadRequest } from '../../../scenario';
import type { Warband } from '../../model/warband';
import type { Cards, Switches } from '../band';
import type { Counter, Dealing } from './dealing';
import { estateDealings } from './estate';
import { gearDealings } from './gear';
import { rosterDealings } from './hiring';
import { levelDealings } from './levels';
import { marketDealings } from './market';

export type { Dealing, DealingKind } from './dealing';

/** Everything that can be done to a warband now, and what cannot, with the reason. A legal warband stays legal. */
export function dealingsFor(cards: Cards, band: Warband, switches: Switches): Dealing[] {
  const counter: Counter = { cards, band, switches };
  const dealings = [levelDealings, rosterDealings, gearDealings, marketDealings, estateDealings].flatMap((list) =>
    list(counter),
  );
  for (const dealing of dealings) {
    if (band.lost) dealing.barred = 'The warband ended with its wizard.';
    else if (dealing.price > Math.max(0, band.gold))
      dealing.barred ??= `It costs ${dealing.price}gc, and the warband has ${band.gold}gc.`;
  }
  return dealings;
}

/** Carries out a dealing on the warband that it was listed for. */
export function settle(band: Warband, dealing: Dealing, input = ''): void {
  if (dealing.barred) throw new BadRequest(dealing.barred);
  band.gold -= dealing.price;
  dealing.effect(input);
}

/** A copy of the warband after the dealing with this key. Throws `BadRequest`. */
export function afterDealing(cards: Cards, band: Warband, switches: Switches, key: string, input?: string): Warband {
  const copy = clone(band);
  const dealing = dealingsFor(cards, copy, switches).find((candidate) => candidate.key === key);
  if (!dealing) throw new BadRequest(`“${key}” is not something that this warband can do.`);
  settle(copy, dealing, input);
  return copy;
}
