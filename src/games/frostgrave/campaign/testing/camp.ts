import { must } from '../../../../kernel/lists';
import type { Config } from '../../../../kernel/rule-set';
import type { Departed, Figure, Phase, State, Tally } from '../../model/state';
import type { Warband } from '../../model/warband';
import { Battle } from '../../rules/battle';
import { muster } from '../../rules/muster';
import { optionsFrom } from '../../settings';
import { stateFor } from '../../setup';
import { Play } from '../../testing/play';
import { veteran } from './bands';

export interface Arrangement {
  /** The d20s, in order. Out of a game nobody is asked before the first is rolled. */
  dice?: number[];
  blue?: Warband;
  config?: Config;
  arrange?(battle: Battle): void;
}

export interface Ending extends Arrangement {
  /** Red's members who were taken out, by id. */
  fell?: string[];
  tally?: Partial<Tally>;
  /** The phases that follow. */
  then?: Phase[];
}

const SWITCHES = { captains: true, blackPowder: true, horses: true, orders: true, aftermath: true };

function mustered(
  red: Warband,
  { blue = veteran({ name: 'The Rivals' }), config }: Arrangement,
  phases: Phase[],
): Battle {
  const state: State = stateFor(optionsFrom({ ...SWITCHES, ...config }), { red, blue }, 'skirmish', phases);
  const battle = new Battle(Play.content, { state, quiet: true, emit: () => undefined });
  state.field.edges = { red: 'south', blue: 'north' };
  for (const seat of ['red', 'blue']) muster(battle, seat);
  return battle;
}

export function figureOf({ field }: Pick<Battle, 'field'>, member: string, seat = 'red'): Figure {
  const figures = [...field.figures, ...field.reserve, ...field.gone];
  return must(
    figures.find((figure) => figure.band === seat && figure.member === member),
    member,
  );
}

/** Red prepares on a bare table, and play stops at its deployment. */
export function preparing(red: Warband, arrangement: Arrangement = {}): Play {
  const phases = [
    { kind: 'prepare', seat: 'red' },
    { kind: 'deploy', seat: 'red' },
    { kind: 'deploy', seat: 'blue' },
    { kind: 'turn' },
  ];
  const battle = mustered(red, arrangement, phases);
  battle.field.treasures.push({
    id: 'middle',
    at: { x: 1800, y: 1800, z: 0 },
    radius: 40,
    carrier: null,
    placedBy: 'red',
    lifted: false,
  });
  arrangement.arrange?.(battle);
  return new Play(battle.state, [], arrangement.dice);
}

/** A game that has just ended, with everyone who did not fall safely off the table. */
export function ended(red: Warband, ending: Ending = {}): Play {
  const battle = mustered(red, ending, [{ kind: 'aftermath' }, ...(ending.then ?? [{ kind: 'verdict' }])]);
  const { field, state } = battle;
  const fateOf = ({ band, member = '' }: Figure): Departed['fate'] =>
    band === 'red' && ending.fell?.includes(member) ? 'fell' : 'left';
  field.gone = field.reserve.splice(0).map((figure) => ({ ...figure, fate: fateOf(figure) }));
  field.stage = 'over';
  Object.assign(battle.tallyOf('red'), ending.tally);
  state.results.push({
    battle: 'skirmish',
    secured: { red: battle.tallyOf('red').secured, blue: 0 },
    winner: null,
    text: 'A draw.',
  });
  ending.arrange?.(battle);
  return new Play(state, [], ending.dice);
}

/** A veteran who has also learned these spells, each cast on its base number plus the school's. */
export function knowing(spells: string, band: Warband = veteran()): Warband {
  const learned = spells.split(' ');
  for (const id of learned) band.spells[id] = 0;
  return { ...band, level: band.level + learned.length, experience: band.experience + 100 * learned.length };
}
