import type { Scenario } from '../games/scenario';
import type { Seat } from '../kernel/decision';
import { Engine } from '../kernel/engine';
import { stoppingForDice } from '../kernel/position';
import { Random } from '../kernel/random';
import type { Config } from '../kernel/rule-set';
import { founded } from './company';
import { Ledger } from './ledger';
import type { Holder, RealDice } from './protocol';
import type { Setup } from './save';
import { checkHolder, checkSeat, completeConfig } from './setup';
import { PERSON, type Table } from './table';

export interface Beginning {
  config?: Config;
  seed: number;
  /** Seats left out are held by the person. */
  holders?: Readonly<Record<Seat, Holder>>;
  /** Every seat that no bot holds starts empty, and play waits for the host to begin it. */
  gather?: boolean;
  seedKnown?: boolean;
  realDice?: RealDice;
}

/** Sets up a match and plays to its first decision, which makes entry 0. Throws `BadRequest`. */
export function begin(scenario: Scenario, beginning: Beginning): [Setup, Ledger] {
  const { config: given = {}, seed, holders = {}, gather = false, seedKnown = false, realDice = 'none' } = beginning;
  const { rules, settings, info, files } = scenario;
  const config = completeConfig(settings, given);
  const state = rules.setup(config);
  for (const [seat, holder] of Object.entries(holders)) {
    checkSeat(scenario, state, seat);
    checkHolder(scenario, holder);
  }

  const start = { checkpoint: state, answers: [], random: Random.seeded(seed).save(), seenDice: [] };
  const position = stoppingForDice(start, realDice !== 'none');
  const persons = rules.seats(state).filter(({ id }) => (holders[id] ?? PERSON) === PERSON);
  const table: Table = {
    holders: Object.fromEntries(rules.seats(state).map(({ id }) => [id, holders[id] ?? PERSON])),
    standing: {},
    asked: {},
    paused: false,
    undo: null,
    landmarks: [],
    stepBegan: { sequence: 0, steps: 0 },
    acting: null,
    realDice,
    rolls: 0,
    company: { ...founded(gather ? [] : persons), gathering: gather, seedKnown },
    conceded: null,
    receipts: {},
  };
  const engine = new Engine(rules, position);
  const ledger = new Ledger(scenario, { first: 0, keyframe: { position, table }, entries: [] }, engine);
  // The setup counts as a step, so that it can be a landmark.
  const progress = { ...engine.opening, steps: [{ events: [], state }, ...engine.opening.steps] };
  ledger.keep(ledger.draft({ cause: { type: 'start' }, engine, progress, table }));
  return [{ scenario: info.id, config, seed, files }, ledger];
}
