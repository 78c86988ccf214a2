// What must follow any change among the people, whichever command made it.
import { Engine } from '../kernel/engine';
import type { Circumstances, Deed } from './commands';
import { findPlayer, hasSay, playerAt } from './company';
import { withCompany } from './seating';

/**
 * An export holds the dice to come. So they are made afresh when somebody comes in who did not agree to one, after
 * an agreed one, and when a game goes on that was over. A seed that was chosen stays.
 */
function withFreshDice({ ledger, freshRandom }: Circumstances, deed: Deed): Deed {
  const [before, after] = [ledger.table.company, deed.table.company];
  if (after.seedKnown || after.players.length === 1) return deed;
  const hadSay = before.players.filter(hasSay).map(({ id }) => id);
  const hasNewSay = after.players.some((player) => hasSay(player) && !hadSay.includes(player.id));
  const isReopened = ledger.outcome !== undefined && !(deed.table.conceded ?? deed.engine.outcome);
  if (!hasNewSay && !isReopened && after.exportable === before.exportable) return deed;
  const engine = new Engine(ledger.scenario.rules, { ...deed.engine.position(), random: freshRandom() });
  // An undo would bring the old dice back.
  const proposal = after.proposal?.motion.type === 'undo' ? null : after.proposal;
  return { ...deed, engine, table: withCompany({ ...deed.table, undo: null }, { proposal }) };
}

/** A document that its owner will not be playing stays in the game as a copy, and their own is left as it is. */
function withLoansEnded({ ledger }: Circumstances, deed: Deed): Deed {
  const { company } = deed.table;
  const isKept = ([seat, lender]: [string, string]): boolean =>
    ledger.table.company.gathering ? playerAt(company, seat) === lender : findPlayer(company, lender) !== undefined;
  const loans = Object.entries(company.lenders);
  if (loans.every(isKept)) return deed;
  const unlent = loans.flatMap((loan) => (isKept(loan) ? [] : (ledger.scenario.borrows?.settings[loan[0]] ?? [])));
  const table = withCompany(deed.table, { lenders: Object.fromEntries(loans.filter(isKept)) });
  return { ...deed, table, enclosures: { ...deed.enclosures, unlent } };
}

export const safeguarded = (circumstances: Circumstances, deed: Deed): Deed =>
  withLoansEnded(circumstances, withFreshDice(circumstances, deed));
