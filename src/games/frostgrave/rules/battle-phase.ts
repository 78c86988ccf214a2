import type { Seat } from '../../../kernel/decision';
import { type Flow, roll } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Outcome } from '../../../kernel/rule-set';
import { plural } from '../../../kernel/words';
import type { BattleCard, TableCard } from '../model/cards';
import type { Field, Figure, Phase } from '../model/state';
import { generateTable } from '../tables/generate';
import type { Battle } from './battle';
import type { Scene } from './scene';
import { bandName } from './turn';

export const LARGEST_TABLE_SEED = 999_999;
const TREASURE_EXPERIENCE = 50;

/** One game, from laying its table to its result. */
export interface BattlePhase extends Phase {
  kind: 'battle';
  battle: string;
  seats: Seat[];
}

export const battlePhase = (battle: string, seats: readonly Seat[]): BattlePhase => ({
  kind: 'battle',
  battle,
  seats: [...seats],
});

export const cardOf = ({ content, field }: Scene): BattleCard =>
  must(content.battles[field.battle], `the game ${field.battle}`);

export function fieldFor(battle: string, seats: readonly Seat[], table: TableCard): Field {
  return {
    battle,
    scenery: table.scenery,
    tableName: table.name,
    terrain: table.terrain,
    places: table.places,
    order: [...seats],
    edges: {},
    turn: 0,
    stage: 'setup',
    figures: [],
    reserve: [],
    gone: [],
    treasures: [],
    marks: [],
    tallies: Object.fromEntries(seats.map((seat) => [seat, { secured: 0, experience: {}, gold: 0, rerolls: 0 }])),
    fakes: {},
    serial: 0,
  };
}

/** The game's own law, and those that the setup has switched on. */
export function lawsFor({ options }: Scene, card: BattleCard): Field['marks'] {
  const usual = card.alone ? [] : ['experience', 'random-encounters', 'false-treasure'];
  return [card.id, ...(options.wounds ? ['wounds'] : []), ...usual].map((id) => ({ id }));
}

function* tableFor(battle: Battle, card: BattleCard): Flow<TableCard> {
  const { table, tableSeed } = battle.options;
  const id = table === 'usual' ? card.table : table;
  if (id !== 'ruin' && id !== 'catacomb') return must(battle.content.tables[id], `the table ${id}`);
  // Each game of a series gets a table of its own from the one seed.
  if (tableSeed > 0) return generateTable(id, tableSeed + battle.state.results.length);
  return generateTable(id, 1 + must((yield* roll([{ id: 'table', sides: LARGEST_TABLE_SEED }]))[0], 'a seed'));
}

export function* layTable(battle: Battle, phase: BattlePhase): Flow {
  const card = must(battle.content.battles[phase.battle], `the game ${phase.battle}`);
  battle.state.field = fieldFor(card.id, phase.seats, yield* tableFor(battle, card));
  battle.field.marks = lawsFor(battle, card);
  battle.finish(phase);
  battle.emit({ type: 'turn' }, `${card.name}. ${card.story}`, battle.field.tableName);
  battle.push(...(card.alone ? card.setUp(battle) : [{ kind: 'edges' }]), { kind: 'turn' });
}

/** The seats that still have a figure on the table, even if a spell has it in another's hands. */
function standingSeats(scene: Scene): Seat[] {
  const isOf = (seat: Seat, { side, marks }: Figure): boolean =>
    side === seat || marks.some(({ id, ref }) => ref === seat && scene.effect(id).controls);
  return scene.field.order.filter((seat) =>
    scene.figures.some((figure) => isOf(seat, figure) && !scene.is(figure, 'bystander')),
  );
}

/** What each seat ends with if the game ends now. The last warband on the table takes all that is left there. */
function haul(scene: Scene): Record<Seat, number> {
  const { order, tallies, treasures, fakes } = scene.field;
  const standing = standingSeats(scene);
  const real = treasures.filter(({ id }) => !Object.values(fakes).includes(id));
  const takes = (seat: Seat): number =>
    standing.length === 1 && standing[0] === seat
      ? real.length
      : real.filter(({ carrier }) => scene.find(carrier)?.side === seat).length;
  return Object.fromEntries(order.map((seat) => [seat, (tallies[seat]?.secured ?? 0) + takes(seat)]));
}

/** A game ends when the last treasure has left, or only one warband is left. `more` says that treasure is still to be found. */
export function usualEnding(scene: Scene, more = false): Outcome | undefined {
  const { field, options, state } = scene;
  const isLate = options.turnLimit > 0 && field.turn >= options.turnLimit && state.phases.at(-1)?.kind === 'turn';
  if (!isLate && standingSeats(scene).length > 1 && (more || field.treasures.length > 0)) return undefined;
  const counts = Object.entries(haul(scene)).sort(([, a], [, b]) => b - a);
  const [[leader, most] = ['', 0], [, next] = ['', 0]] = counts;
  const score = counts.map(([, count]) => count).join(' to ');
  if (most === next) return { winner: null, text: `A draw on treasure, ${score}.` };
  return { winner: leader, text: `Victory on treasure for ${bandName(scene, leader)}, ${score}.` };
}

export function endingOf(scene: Scene): Outcome | undefined {
  if (scene.field.turn === 0 || scene.field.stage === 'over') return undefined;
  const card = cardOf(scene);
  return card.ending ? card.ending(scene) : usualEnding(scene);
}

/** Counts the treasure, and clears the game's phases off the stack. */
export function* endBattle(battle: Battle, { winner, text }: Outcome): Flow {
  const { state, field } = battle;
  const secured = haul(battle);
  yield* battle.announce('battleEnds', {});
  if (!cardOf(battle).alone)
    for (const [seat, count] of Object.entries(secured)) {
      battle.tallyOf(seat).secured = count;
      if (count > 0) battle.award(seat, 'Treasure recovered', count * TREASURE_EXPERIENCE);
    }
  field.stage = 'over';
  for (const figure of field.figures) delete figure.activation;
  state.phases.length = state.phases.findLastIndex(({ kind }) => kind === 'turn');
  state.results.push({
    battle: field.battle,
    secured: Object.fromEntries(field.order.map((seat) => [seat, battle.tallyOf(seat).secured])),
    winner,
    text,
  });
  battle.emit({ type: 'result' }, text);
  if (state.options.aftermath) battle.push({ kind: 'aftermath' });
}

/** The outcome of one game, or of a series: the most wins, and then the most treasure. */
export function verdict(battle: Battle): undefined {
  const { state } = battle;
  const { results, bands } = state;
  const [only] = results;
  if (only && results.length === 1) {
    state.outcome = { winner: only.winner, text: only.text };
    return;
  }
  const scores = Object.keys(bands)
    .map((seat) => ({
      seat,
      wins: results.filter(({ winner }) => winner === seat).length,
      treasure: results.reduce((sum, { secured }) => sum + (secured[seat] ?? 0), 0),
    }))
    .sort((a, b) => b.wins - a.wins || b.treasure - a.treasure);
  const [first, second] = [must(scores[0], 'a seat'), scores[1]];
  const record = `${plural(first.wins, 'win')} and ${plural(first.treasure, 'treasure')}`;
  state.outcome =
    first.wins === second?.wins && first.treasure === second.treasure
      ? { winner: null, text: `The campaign is drawn, at ${record} each.` }
      : { winner: first.seat, text: `The campaign goes to ${bandName(battle, first.seat)}, with ${record}.` };
}
