import { must } from '../../../../kernel/lists';
import type { Phase, Table } from '../../model/state';

/**
 * A game week. The party is `travelling` until any encounter on its trail is over, may then go `onward` along
 * another, and at its `halt` deals with what it finds. `close` is its chance of an upgrade in Tamalir.
 */
export interface Week extends Phase {
  type: 'week';
  stage: 'time' | 'sieges' | 'overlord' | 'party' | 'travelling' | 'onward' | 'halt' | 'close' | 'over';
  /** The lieutenants who have had their order, and those whom the party has attacked. */
  ordered: string[];
  fought: string[];
  upgraded: boolean;
  /** The trails that the party has followed, and where the latest leads. */
  legs: number;
  heading: string | null;
  /** The party was wiped out, and does nothing more. */
  routed: boolean;
}

export const newWeek = (): Week => ({
  type: 'week',
  stage: 'time',
  ordered: [],
  fought: [],
  upgraded: false,
  legs: 0,
  heading: null,
  routed: false,
});

export const weekOf = ({ phases }: Table): Week =>
  must(
    phases.find((phase): phase is Week => phase.type === 'week'),
    'a week',
  );
