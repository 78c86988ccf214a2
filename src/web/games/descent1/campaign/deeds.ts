import type { OverlandAction } from '../../../../games/descent1/model/actions';
import { unique } from '../../../../kernel/lists';
import { isBarred, type Shown } from '../play/options';

/** An option that is one of the campaign's own actions. */
export type Deed = Shown & { action: OverlandAction };
type Does = OverlandAction['does'];

const PURCHASES: readonly Does[] = ['monsters', 'treachery', 'plot-card', 'upgrade'];

export function deedsAmong(options: readonly Shown[], ...kinds: readonly Does[]): Deed[] {
  return options.filter(
    (option): option is Deed =>
      option.action.type === 'overland' && (kinds.length === 0 || kinds.includes(option.action.does)),
  );
}

/** A plot card that names a place is being built, and has been paid for. */
export const purchasesAmong = (options: readonly Shown[]): Deed[] =>
  deedsAmong(options, ...PURCHASES).filter(({ action }) => !action.place);

/** By place, what a click on it does: for the party, or for the lieutenant in hand. */
export function deedsByPlace(options: readonly Shown[], lieutenant: string | undefined): Map<string, Deed> {
  const deeds = deedsAmong(options, 'travel', 'enter', 'march', 'besiege', 'site-rumor', 'plot-card');
  return new Map(
    deeds.flatMap((deed) => {
      const { place, lieutenant: whose = lieutenant } = deed.action;
      return place && whose === lieutenant ? [[place, deed] as const] : [];
    }),
  );
}

/** The lieutenants who can still be given an order. */
export function awaitingOrders(options: readonly Shown[]): string[] {
  const orders = deedsAmong(options, 'march', 'besiege').filter((deed) => !isBarred(deed));
  return unique(orders.flatMap(({ action }) => action.lieutenant ?? []));
}
