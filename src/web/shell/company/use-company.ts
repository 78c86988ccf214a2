import { must, unique } from '../../../kernel/lists';
import { fenced } from '../../../match/company';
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

const NAMES = new Intl.ListFormat('en');

/** Says which other people the game waits for, if at least so many of their seats are being asked. */
export function useAwaitedPeople(leastSeats = 1): string | undefined {
  const company = useCompany();
  const asked = useSessionState(({ seats }) => seats).filter(({ holder, deciding }) => holder === FRIEND && deciding);
  if (asked.length < leastSeats) return undefined;
  const names = unique(asked.map(({ player }) => fenced(nameIn(company, player))));
  return `Waiting for ${NAMES.format(names)}.`;
}
