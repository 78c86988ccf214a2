import { ask, type Flow, type RollCall, roll as rollDice } from '../../../kernel/flow';
import { must, sumBy } from '../../../kernel/lists';
import type { Part, Roll } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import type { StatName } from '../model/warband';
import { standing } from './asking';
import type { Battle } from './battle';
import { harm } from './harm';
import { type Scene, total } from './scene';
import { rollParts, STAT_NAMES } from './stats';

const D20 = { id: 'd20', sides: 20 };
const COMPASS = { id: 'direction', sides: 20 };

function callFor({ state }: Battle, { figure, label, seat }: Roll): RollCall {
  if (figure) return { seat: figure.side, prompt: `${figure.name} rolls for ${label}.` };
  const band = state.bands[seat ?? '']?.name;
  // A roll-off is labelled with the warband's own name.
  return { seat, prompt: band === label ? `${band}: roll off.` : `${band ? `${band}: roll` : 'Roll'} for ${label}.` };
}

/** The bare die of a roll, which no card can change. */
export function* d20(battle: Battle, roll: Roll): Flow<number> {
  return must((yield* rollDice([D20], battle.quiet ? undefined : callFor(battle, roll)))[0], 'a face') + 1;
}

/** One of twenty directions, as an angle. The first is east, and the sixth south. */
export function* randomDirection(): Flow<number> {
  return (must((yield* rollDice([COMPASS]))[0], 'a face') * 2 * Math.PI) / COMPASS.sides;
}

export const totalOf = ({ die, parts }: Roll): number => die + total(parts);

/** How far a roll is below what it needs. */
export const shortfallOf = (roll: Roll): number => Math.max(0, (roll.needs ?? 0) - totalOf(roll));

/** Terms as they follow a number: " + 2 Fight − 1 Treasure". */
export function terms(parts: readonly Part[]): string {
  return parts.map(({ name, amount }) => ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)} ${name}`).join('');
}

export function arithmetic(roll: Roll): string {
  return `${roll.figure?.name ?? roll.label}: ${roll.die} rolled${terms(roll.parts)} = ${totalOf(roll)}`;
}

export function show(battle: Battle, rolls: readonly Roll[]): void {
  const shown = rolls.map((roll) => ({
    label: roll.label,
    purpose: roll.purpose,
    ...(roll.figure && { figure: roll.figure.id }),
    die: roll.die,
    total: totalOf(roll),
  }));
  battle.emit({ type: 'rolled', rolls: shown });
}

/** Rolls some dice together. Their rollers' cards may act before and after; `weigh` sets what each now needs. */
export function* makeRolls(battle: Battle, rolls: readonly Roll[], weigh?: () => void): Flow {
  for (const roll of rolls) if (roll.figure) yield* battle.open('rolling', roll.figure, { roll });
  for (const roll of rolls) roll.die = yield* d20(battle, roll);
  show(battle, rolls);
  for (const roll of rolls) {
    weigh?.();
    if (roll.figure) yield* battle.open('rolled', roll.figure, { roll });
  }
  weigh?.();
}

/** A roll on a table. If a figure makes it, its cards may have it rolled again, and `bad` says when that is wise. */
export function* rollOnTable(
  battle: Battle,
  label: string,
  { figure, seat, bad, parts = [] }: Partial<Pick<Roll, 'figure' | 'seat' | 'bad' | 'parts'>> = {},
): Flow<number> {
  const roll: Roll = { purpose: 'table', label, figure, seat, die: 0, parts, bad };
  yield* makeRolls(battle, [roll]);
  return totalOf(roll);
}

/** The row of a table that a result falls in. One above the table is in its last row. */
export function rowFor<Row extends { upTo: number }>(rows: readonly Row[], result: number): Row {
  return must(rows.find(({ upTo }) => result <= upTo) ?? rows.at(-1), 'a row');
}

/** A stat roll, which passes at or above its target number. A Will roll can be empowered. */
export function* statRoll(
  battle: Battle,
  figure: Figure,
  stat: StatName,
  needs: number,
  more: Partial<Pick<Roll, 'spell' | 'open' | 'graded' | 'parts'>> & { stake?: number } = {},
): Flow<Roll> {
  const { stake = 3, parts = [], ...rest } = more;
  const roll: Roll = {
    purpose: stat === 'will' ? 'will' : 'stat',
    label: STAT_NAMES[stat],
    figure,
    die: 0,
    parts: [...rollParts(battle, figure, stat), ...parts],
    needs,
    ...rest,
  };
  yield* makeRolls(battle, [roll]);
  if (stat === 'will' && (roll.open || battle.isCaster(figure))) yield* empower(battle, roll, stake);
  return roll;
}

export const passed = (roll: Roll): boolean => shortfallOf(roll) === 0;

function powerIn(scene: Scene, gear: Gear): number {
  const { power } = scene.gearCard(gear);
  return gear.spoiled || !power ? 0 : (gear.charges ?? power - (gear.used ?? 0));
}

const powerOf = (scene: Scene, figure: Figure): number =>
  scene.isCaster(figure) ? sumBy(figure.gear, (gear) => powerIn(scene, gear)) : 0;

/** The most that empowering could add to a Will roll. */
export function mostEmpowering(scene: Scene, { figure, open, purpose }: Roll): number {
  return figure && purpose === 'will' && (open || scene.isCaster(figure))
    ? powerOf(scene, figure) + figure.health - 1
    : 0;
}

/** What refills between games is spent first. */
function drawPower(battle: Battle, figure: Figure, points: number): void {
  let owed = points;
  for (const gear of figure.gear.toSorted((a, b) => Number('charges' in a) - Number('charges' in b))) {
    const taken = Math.min(owed, powerIn(battle, gear));
    if (taken === 0) continue;
    if (gear.charges === undefined) gear.used = (gear.used ?? 0) + taken;
    else gear.charges -= taken;
    owed -= taken;
  }
}

/** Health that a bot will not go below to empower, unless its life is at stake. */
const RESERVE = 5;

/**
 * Lets the roller raise a roll, first with items of power and then with Health, though never his last point.
 * `stake` is what success is worth to him. With `more`, a total above what is needed is of use too.
 */
export function* empower(battle: Battle, roll: Roll, stake: number, more = false): Flow {
  const figure = must(roll.figure, 'a roller');
  const { side: seat } = figure;
  const power = powerOf(battle, figure);
  const short = shortfallOf(roll);
  const canPass = short <= power + figure.health - 1;
  if (seat === null || !canPass || (short === 0 && !more)) return;
  const blood = Math.max(0, short - power);
  const advised =
    blood === 0 || (stake > 1.5 * blood && (figure.health - blood >= RESERVE || stake > 2 * figure.health));

  for (const [name, max] of [
    ['power', power],
    ['Health', figure.health - 1],
  ] as const) {
    const lacking = shortfallOf(roll);
    const suggested = advised ? Math.min(max, lacking) : 0;
    const where = lacking > 0 ? `${lacking} short of ${roll.needs ?? 0}` : 'enough';
    const amount = yield* ask({
      kind: 'amount',
      seat,
      topic: `empower-${name.toLowerCase()}`,
      prompt: `${figure.name}’s ${totalOf(roll)} for ${roll.label} is ${where}. Add how much ${name} to it?`,
      min: 0,
      max,
      suggested,
      ...(lacking > 0 && lacking <= max && { enough: lacking }),
      standing: standing(
        'empower',
        suggested,
        lacking > 0 && lacking <= max + (name === 'power' ? figure.health - 1 : 0) && (advised || lacking <= 3),
      ),
    });
    if (amount === 0) continue;
    roll.parts.push({ name, amount });
    if (name === 'power') drawPower(battle, figure, amount);
    else yield* harm(battle, figure, { amount, cause: 'empowering' });
  }
}
