import type { Scenario } from '../games/scenario';
import type { Answer, Decision, Seat } from '../kernel/decision';
import type { Outcome } from '../kernel/rule-set';
import type { Company } from './company';
import type { Holder, RealDice } from './protocol';

export const PERSON = 'person';

/** A point in the history: the end of an entry, or the end of its first `steps` steps. */
export interface Place {
  sequence: number;
  steps?: number;
}

export interface Landmark extends Required<Place> {
  label: string;
}

/** The entry that an undo returns to. The table recorded there names the one before, `depth` in all. */
export interface UndoPoint {
  to: number;
  /** There has been a roll or a draw since. */
  chance: boolean;
  depth: number;
  /** The player whose move it takes back. */
  by: string;
  /** Something has been revealed since, or another player has been seen to act. */
  shown: boolean;
}

/** How many decisions a seat has been put, and the topic of the latest while it is open. */
export type Asked = Readonly<Record<Seat, { count: number; topic: string | null }>>;

/** All that a match knows beyond the rules' position. Its size does not grow with the game. */
export interface Table {
  readonly holders: Readonly<Record<Seat, Holder>>;
  /** Each seat's modes, where they have been set. */
  readonly standing: Readonly<Record<Seat, Readonly<Record<string, string>>>>;
  readonly asked: Asked;
  /** Bots and standing orders are held back, so that they do not play over an undo. */
  readonly paused: boolean;
  readonly undo: UndoPoint | null;
  /** The latest last. */
  readonly landmarks: readonly Landmark[];
  readonly stepBegan: Place;
  /** The seat whose own move began the step under way; null between steps, and if the rules or a reaction began it. */
  readonly acting: Seat | null;
  readonly realDice: RealDice;
  /** How many awaited rolls have been made or taken back, which numbers the next. */
  readonly rolls: number;
  /** The entry with which a pack last changed a map. No earlier state fits the game's files. */
  readonly remappedAt?: number;
  readonly company: Company;
  /** The end of a game that a side resigned. */
  readonly conceded: Outcome | null;
  /** The last request stored for each of the latest senders, so that one sent again is not carried out twice. */
  readonly receipts: Readonly<Record<string, number>>;
}

export function holderOf(table: Table, seat: Seat): Holder {
  return table.holders[seat] ?? PERSON;
}

export function standingModes(scenario: Scenario, table: Table, seat: Seat): Record<string, string> {
  return Object.fromEntries(
    scenario.standingOrders.map((order) => [order.id, table.standing[seat]?.[order.id] ?? order.default]),
  );
}

/** What the seat's standing order answers, unless it leaves the question to the person. */
export function standingAnswer(scenario: Scenario, table: Table, { seat, standing }: Decision): Answer | undefined {
  if (!standing) return undefined;
  const mode = standingModes(scenario, table, seat)[standing.order];
  return mode === undefined ? undefined : standing.answers[mode];
}

export function isReaction({ standingOrders }: Scenario, { standing }: Decision): boolean {
  return standingOrders.some(({ id, reaction }) => reaction && id === standing?.order);
}

export function decisionId(table: Table, seat: Seat): string {
  return `${seat}:${table.asked[seat]?.count ?? 0}`;
}

/** It goes by the label, because a sequence number would tell how often others have been asked in secret. */
export function landmarkId(landmarks: readonly Landmark[], index: number): string {
  const label = landmarks[index]?.label;
  return `${label ?? ''}/${landmarks.slice(index).filter((later) => later.label === label).length}`;
}

const RECEIPTS_KEPT = 32;

export interface Receipt {
  sender: string;
  request: number;
}

export function hasReceipt({ receipts }: Table, { sender, request }: Receipt): boolean {
  return Object.hasOwn(receipts, sender) && request <= (receipts[sender] ?? 0);
}

export function withReceipt(table: Table, receipt: Receipt | undefined): Table {
  if (!receipt) return table;
  const others = Object.entries(table.receipts).filter(([sender]) => sender !== receipt.sender);
  return {
    ...table,
    receipts: Object.fromEntries([...others.slice(1 - RECEIPTS_KEPT), [receipt.sender, receipt.request]]),
  };
}

/** Closes the decisions of the seats that `closes` picks. Their ids are never used again. */
export function withClosed(asked: Asked, closes: (seat: Seat) => boolean): Asked {
  return Object.fromEntries(
    Object.entries(asked).map(([seat, latest]) => [seat, closes(seat) ? { ...latest, topic: null } : latest]),
  );
}

/** Numbers each decision that was not open already. */
export function withOpened(asked: Asked, open: readonly Decision[]): Asked {
  const fresh = open.filter(({ seat, topic }) => asked[seat]?.topic !== topic);
  const numbered = fresh.map(({ seat, topic }) => [seat, { count: (asked[seat]?.count ?? 0) + 1, topic }] as const);
  return { ...asked, ...Object.fromEntries(numbered) };
}
