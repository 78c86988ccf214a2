import type { ReactElement } from 'react';
import { useCompany } from '../company/use-company';
import { useSession } from '../session/context';
import { RealDiceField } from './RealDiceField';

/** With other people at the table, a change is put to them first. */
export function RealDiceChoice(): ReactElement {
  const session = useSession();
  const { realDice } = useCompany();
  return (
    <RealDiceField value={realDice} onChange={(wanted) => void session.send({ type: 'real-dice', realDice: wanted })} />
  );
}
