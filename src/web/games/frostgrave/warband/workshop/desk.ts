import { createContext, use } from 'react';
import type { Dealing, DealingKind } from '../../../../../games/frostgrave/campaign/dealings';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import { must } from '../../../../../kernel/lists';

/** A warband and what can be done to it, in the library or between the games of a match. */
export interface Desk {
  band: Warband;
  dealings: readonly Dealing[];
  /** The key of the dealing that is suggested. */
  advised?: string | undefined;
  deal: (dealing: Dealing, input?: string) => void;
  /** In the library, a new warband's school and spells can be changed outright. */
  reshape?: (band: Warband) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export const useDesk = (): Desk => must(use(DeskContext), 'a desk');

export const ofKind = ({ dealings }: Desk, ...kinds: DealingKind[]): Dealing[] =>
  dealings.filter(({ kind }) => kinds.includes(kind));

export const keyed = ({ dealings }: Desk, key: string): Dealing | undefined =>
  dealings.find((dealing) => dealing.key === key);
