import type { Answer, Decision } from '../kernel/decision';
import { awaitedRoll } from './awaited-roll';
import { othersThan, playerAt } from './company';
import type { Ledger } from './ledger';
import { holderOf, isReaction, PERSON, standingAnswer, type Table } from './table';

export type Automatic =
  | { by: 'standing'; decision: Decision; answer: Answer }
  | { by: 'bot'; decision: Decision; level: string }
  | { by: 'generator' };

/** The bot that takes an empty seat, and answers for an absent player. */
export const STAND_IN = 'standard';

/** What the rules ask, unless the game has not begun or has been given up. */
export function openDecisions({ engine, table }: Pick<Ledger, 'engine' | 'table'>): readonly Decision[] {
  return table.company.gathering || table.conceded ? [] : engine.open;
}

export function decisionsOf(ledger: Ledger, player: string | null): Decision[] {
  return openDecisions(ledger).filter(({ seat }) => playerAt(ledger.table.company, seat) === player);
}

/** Another player was choosing beside this one, and has no question until this step is over. */
function keepsOthersWaiting({ asked, company }: Table, { seat }: Decision): boolean {
  return Object.entries(company.seated).some(
    ([other, player]) => player !== playerAt(company, seat) && (asked[other]?.topic ?? null) !== null,
  );
}

/** The next decision or roll that needs no person. Where either may go next, bots wait for people. */
export function nextAutomatic(ledger: Ledger): Automatic | undefined {
  const { scenario, table } = ledger;
  const roll = awaitedRoll(ledger);
  if (roll) return roll.player === undefined ? { by: 'generator' } : undefined;
  const open = openDecisions(ledger);
  const persons = open.filter(({ seat }) => holderOf(table, seat) === PERSON);
  for (const decision of persons) {
    const answer =
      decision.amendable && keepsOthersWaiting(table, decision)
        ? decision.suggested
        : standingAnswer(scenario, table, decision);
    if (answer !== undefined) return { by: 'standing', decision, answer };
  }
  const decision = open.find((each) => !persons.includes(each) && (persons.length === 0 || each.sideBySide));
  return decision && { by: 'bot', decision, level: holderOf(table, decision.seat) };
}

/** Some seat has answered within the step under way. */
export function isAnswered({ snapshot }: Ledger): boolean {
  return snapshot.position.answers.some((recorded) => 'seat' in recorded);
}

/** What holds the others up, though it is not its player's turn: a guard, a shield, a card to play, dice to roll. */
export function pendingReaction(ledger: Ledger): { player: string; standIn: Automatic } | undefined {
  const { scenario, table } = ledger;
  const { company, acting } = table;
  const [decision, another] = openDecisions(ledger);
  const player = decision ? playerAt(company, decision.seat) : awaitedRoll(ledger)?.player;
  if (another || player === undefined || othersThan(company, player).length === 0) return undefined;
  const isOwnMove =
    acting === null
      ? decision && !isAnswered(ledger) && !isReaction(scenario, decision)
      : playerAt(company, acting) === player;
  if (isOwnMove) return undefined;
  return { player, standIn: decision ? { by: 'bot', decision, level: STAND_IN } : { by: 'generator' } };
}
