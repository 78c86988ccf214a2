import { must } from '../../../kernel/lists';
import type { CompanyStatus } from '../../../match/protocol';
import { useSessionState } from '../session/context';

export const useCompany = (): CompanyStatus => useSessionState(({ company }) => must(company, 'the company'));

export const nameIn = ({ players }: CompanyStatus, id: string | null): string =>
  players.find((player) => player.id === id)?.name ?? 'Somebody';
