import { must } from '../../../kernel/lists';
import { type CompanyStatus, FRIEND } from '../../../match/protocol';
import { useSessionState } from '../session/context';

export const useCompany = (): CompanyStatus => useSessionState(({ company }) => must(company, 'the company'));

export const nameIn = ({ players }: CompanyStatus, id: string | null): string =>
  players.find((player) => player.id === id)?.name ?? 'Somebody';

/** False for a spectator and the big screen, whose every command would be refused. */
export const useIsPlayer = (): boolean => useCompany().you !== null;

/** Whether another person plays on the reader's side, so that "all" and "everyone" would promise too much. */
export const useHasAllies = (): boolean =>
  useSessionState(({ seats }) =>
    seats.some(
      (own) => own.holder === 'person' && seats.some(({ side, holder }) => side === own.side && holder === FRIEND),
    ),
  );
