import type { Answer, Decision, Seat } from '../kernel/decision';
import { othersThan, playerAt } from './company';
import type { Ledger } from './ledger';
import { holderOf, PERSON, standingAnswer } from './table';

export type Automatic =
  { by: 'standing'; decision: Decision; answer: Answer } | { by: 'bot'; decision: Decision; level: string };

/** The bot that takes an empty seat, and answers for an absent player. */
export const STAND_IN = 'standard';

/** What the rules ask, unless the game has not begun or has been given up. */
export function openDecisions({ engine, table }: Pick<Ledger, 'engine' | 'table'>): readonly Decision[] {
  return table.company.gathering || table.conceded ? [] : engine.open;
}

export function decisionsOf(ledger: Ledger, player: string | null): Decision[] {
  return openDecisions(ledger).filter(({ seat }) => playerAt(ledger.table.company, seat) === player);
}

/** The next decision that needs no person. Where either may go next, bots wait for people. */
export function nextAutomatic(ledger: Ledger): Automatic | undefined {
  const { scenario, table } = ledger;
  const open = openDecisions(ledger);
  const persons = open.filter(({ seat }) => holderOf(table, seat) === PERSON);
  for (const decision of persons) {
    const answer = standingAnswer(scenario, table, decision);
    if (answer !== undefined) return { by: 'standing', decision, answer };
  }
  const decision = open.find((each) => !persons.includes(each) && (persons.length === 0 || each.sideBySide));
  return decision && { by: 'bot', decision, level: holderOf(table, decision.seat) };
}

/** The seat whose answer began the step under way. */
export function actingSeat({ snapshot }: Ledger): Seat | undefined {
  return snapshot.position.answers.find((recorded) => 'seat' in recorded)?.seat;
}

/** A question that holds the others up, though it is not its player's turn: a guard, a shield, a card to play. */
export function pendingReaction(ledger: Ledger): { player: string; decision: Decision } | undefined {
  const { table } = ledger;
  const [decision, another] = openDecisions(ledger);
  const player = decision && playerAt(table.company, decision.seat);
  if (!decision || another || player === undefined || othersThan(table.company, player).length === 0) return undefined;
  const acting = actingSeat(ledger);
  const isReaction =
    acting === undefined ? decision.standing !== undefined : playerAt(table.company, acting) !== player;
  return isReaction && !decision.sideBySide ? { player, decision } : undefined;
}
