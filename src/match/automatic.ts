import type { Answer, Decision } from '../kernel/decision';
import type { Ledger } from './ledger';
import { holderOf, PERSON, standingAnswer } from './table';

export type Automatic =
  { by: 'standing'; decision: Decision; answer: Answer } | { by: 'bot'; decision: Decision; level: string };

export function personsDecisions({ engine, table }: Ledger): Decision[] {
  return engine.open.filter(({ seat }) => holderOf(table, seat) === PERSON);
}

/** The next decision that needs no person. Where either may go next, bots wait for people. */
export function nextAutomatic(ledger: Ledger): Automatic | undefined {
  const { scenario, engine, table } = ledger;
  const persons = personsDecisions(ledger);
  for (const decision of persons) {
    const answer = standingAnswer(scenario, table, decision);
    if (answer !== undefined) return { by: 'standing', decision, answer };
  }
  const decision = engine.open.find((open) => !persons.includes(open) && (persons.length === 0 || open.sideBySide));
  return decision && { by: 'bot', decision, level: holderOf(table, decision.seat) };
}
