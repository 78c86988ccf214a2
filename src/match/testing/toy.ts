import type { CatalogEntry } from '../../games/catalog';
import { BadRequest, type KeptKind, type Scenario } from '../../games/scenario';
import type { Decision, PickOne, Seat } from '../../kernel/decision';
import { type Deck, deckOf, draw } from '../../kernel/deck';
import { ask, askAny, type Flow, roll } from '../../kernel/flow';
import { clone } from '../../kernel/json';
import { must, sumBy } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import type { Game, GameEvent, RuleSet } from '../../kernel/rule-set';
import type { Fault } from '../../script/fault';

/**
 * A small game for tests. Diggers shop at once, then take turns in any order to dig for gold before the mine floods.
 * Each holds secret charms, and is asked in the middle of a dig whether to double the roll.
 */
export interface ToyState {
  phase: 'outfit' | 'dawn' | 'dig';
  round: number;
  rounds: number;
  goal: number;
  cursed: boolean;
  deck: Deck;
  diggers: Digger[];
}

interface Digger {
  id: Seat;
  gold: number;
  picks: number;
  hand: string[];
  done: boolean;
}

export interface ToyView {
  phase: ToyState['phase'];
  round: number;
  diggers: (Omit<Digger, 'hand'> & { cards: number; hand?: string[] })[];
}

const CHARMS = ['amber', 'beryl', 'coral', 'flint', 'garnet', 'jade', 'onyx', 'opal'];
const SEATS = ['ann', 'bob', 'cat', 'dan'];
const D6 = { id: 'd6', sides: 6 };

const say = (type: string, text: string, audience: GameEvent['audience'] = 'all'): GameEvent => ({
  type,
  audience,
  text,
});

function pick(seat: Seat, topic: string, keys: string[], suggested: string): PickOne {
  const options = keys.map((key) => ({ key, label: key, action: null }));
  return { kind: 'one', seat, topic, prompt: topic, options, suggested };
}

function* firstToAnswer(state: ToyState, decisionFor: (digger: Digger) => Decision): Flow<[Digger, unknown]> {
  const { seat, answer } = yield* askAny(state.diggers.filter(({ done }) => !done).map(decisionFor));
  const digger = state.diggers.find(({ id }) => id === seat);
  return [must(digger, seat), answer];
}

function* outfit(game: Game<ToyState>): Flow {
  const [digger, answer] = yield* firstToAnswer(game.state, ({ id, picks }) => ({
    ...pick(id, 'outfit', picks < 2 ? ['buy', 'ready'] : ['ready'], 'ready'),
    sideBySide: true,
  }));
  if (answer === 'ready') digger.done = true;
  else {
    digger.picks += yield* ask({
      kind: 'amount',
      seat: digger.id,
      topic: 'picks',
      prompt: 'How many?',
      min: 1,
      max: 2,
      suggested: 1,
    });
    game.emit(say('bought', `${digger.id} buys picks`));
  }
}

function* dig(game: Game<ToyState>): Flow {
  const { state } = game;
  const actions = ['dig', 'search', 'rest', ...(state.cursed ? ['open-the-tomb'] : [])];
  const [digger, action] = yield* firstToAnswer(state, ({ id }) => pick(id, 'turn', actions, 'dig'));
  digger.done = true;
  if (action === 'open-the-tomb') throw new Error('The tomb is cursed');
  if (action === 'rest') game.emit(say('rested', `${digger.id} rests in round ${state.round}`));
  if (action === 'search') {
    const charm = yield* draw(state.deck, 'charms');
    if (charm === undefined) return;
    digger.hand.push(charm);
    game.emit(say('searched', `${digger.id} finds a charm`));
    game.emit(say('found', `It is ${charm}`, [digger.id]));
  }
  if (action !== 'dig') return;
  const [face = 0] = yield* roll([D6], { seat: digger.id, prompt: `${digger.id} digs.` });
  game.emit(say('rolled', `${digger.id} rolls ${face + 1}`));
  const standing = { order: 'double', answers: { always: 'yes', never: 'no' } };
  const doubled = (yield* ask({ ...pick(digger.id, 'double', ['yes', 'no'], 'no'), standing })) === 'yes';
  digger.gold += doubled ? 2 * face : face + 1;
  game.emit(say('dug', `${digger.id} has ${digger.gold} gold`));
}

const allCharms = (state: ToyState): string[] => [...state.deck.flat(), ...state.diggers.flatMap(({ hand }) => hand)];

export const toyRules: RuleSet<ToyState, ToyView> = {
  setup(config) {
    if (Number(config.goal) < Number(config.heroes)) throw new BadRequest('The goal must be at least 1 gold a digger.');
    const diggers = SEATS.slice(0, Number(config.heroes)).map((id) => ({
      id,
      gold: 0,
      picks: 0,
      hand: [],
      done: false,
    }));
    const [rounds, goal, cursed] = [Number(config.rounds), Number(config.goal), config.cursed === true];
    return { phase: 'outfit', round: 0, rounds, goal, cursed, deck: deckOf(CHARMS), diggers };
  },
  seats: ({ diggers }) => diggers.map(({ id }) => ({ id, side: 'heroes', name: id.toUpperCase() })),
  *step(game) {
    const { state } = game;
    if (state.phase === 'dawn') {
      state.phase = 'dig';
      state.round++;
      for (const digger of state.diggers) digger.done = false;
      game.emit(say('dawn', `Round ${state.round}`));
      return;
    }
    yield* state.phase === 'outfit' ? outfit(game) : dig(game);
    if (state.diggers.every(({ done }) => done)) state.phase = 'dawn';
  },
  view: ({ phase, round, diggers }, seats) => ({
    phase,
    round,
    diggers: diggers.map(({ hand, ...open }) => ({
      ...open,
      cards: hand.length,
      ...(seats.includes(open.id) && { hand }),
    })),
  }),
  imagine(state, seat, random) {
    const copy = clone(state);
    const others = copy.diggers.filter(({ id }) => id !== seat);
    const unseen = random.shuffled([...copy.deck.flat(), ...others.flatMap(({ hand }) => hand)]);
    for (const other of others) other.hand = unseen.splice(0, other.hand.length);
    return { ...copy, deck: deckOf(unseen) };
  },
  outcome({ diggers, goal, round, rounds }) {
    if (sumBy(diggers, ({ gold }) => gold) >= goal) return { winner: 'heroes', text: 'Rich' };
    return round > rounds ? { winner: 'mine', text: 'Flooded' } : undefined;
  },
  check(state) {
    if (state.diggers.some(({ gold }) => gold < 0)) throw new Error('Gold is below zero');
    if (allCharms(state).sort().join() !== CHARMS.join()) throw new Error('A charm is lost');
  },
};

const choices = (...values: string[]): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: value }));
const described = (key: string): { key: string; label: string; help: string; group: string } => ({
  key,
  label: key,
  help: key,
  group: 'Toy',
});

const BUILT_IN_FILES = { shaft: 'name: shaft\n', gallery: 'name: gallery' };

export function toy(files: Scenario['files'] = BUILT_IN_FILES): Scenario<ToyState, ToyView> {
  return {
    info: { id: 'toy', game: 'toys', title: 'The Mine', blurb: 'Dig.', sides: ['heroes', 'mine'] },
    files,
    rules: toyRules,
    settings: [
      { ...described('heroes'), kind: 'number', default: 2, min: 1, max: 4 },
      { ...described('rounds'), kind: 'number', default: 10, min: 1, max: 5000 },
      { ...described('goal'), kind: 'number', default: 'rich' in files ? 2 : 55, min: 1, max: 100_000 },
      { ...described('cursed'), kind: 'switch', default: false },
      { ...described('rock'), kind: 'choice', default: 'granite', choices: choices('granite', 'slate') },
      { ...described('tools'), kind: 'list', default: '', choices: choices('lamp', 'rope') },
    ],
    standingOrders: [
      {
        id: 'double',
        reaction: true,
        label: 'Double',
        default: 'ask',
        modes: ['ask', 'always', 'never'].map((id) => ({ id, label: id })),
      },
    ],
    bots: {
      standard: (_view, decision, random: Random) =>
        decision.topic === 'turn' && random.below(4) === 0 ? 'search' : decision.suggested,
      illegal: () => 'fly',
      throwing: () => {
        throw new Error('The bot is confused');
      },
    },
    round: ({ round }) => round,
    headline: ({ round }) => `Round ${round}`,
    landmark: ({ phase, round }) => (phase === 'dawn' ? `Round ${round + 1}` : undefined),
    chronicler: {
      roundName: ({ round }) => `Round ${round}`,
      beginsTurn: ({ type }) => ['rolled', 'rested', 'searched'].includes(type),
      deeds: { gold: 'Gold' },
      unseated: 'The mine',
      luckCounts: 'the pips',
      note({ before, events, after }, book) {
        for (const [index, { id, gold }] of after.diggers.entries())
          book.count(id, 'gold', gold - (before.diggers[index]?.gold ?? 0));
        for (const [seat = '', , pips] of events.flatMap(({ type, text = '' }) =>
          type === 'rolled' ? [text.split(' ')] : [],
        ))
          book.rolled(seat, [{ worth: [1, 2, 3, 4, 5, 6], face: Number(pips) - 1 }]);
      },
    },
    errand(orders) {
      const { restUntil, stopAt } = (orders ?? {}) as { restUntil?: unknown; stopAt?: unknown };
      if (typeof restUntil !== 'number') throw new BadRequest('Say which round to rest until.');
      return {
        answer: ({ round }, { topic }) => (topic === 'turn' && round < restUntil ? 'rest' : undefined),
        stopsAt: ({ text }) => text === stopAt,
      };
    },
    correct(state, correction) {
      const { seat, gold } = (correction ?? {}) as { seat?: unknown; gold?: unknown };
      const digger = state.diggers.find(({ id }) => id === seat);
      if (!digger || typeof gold !== 'number') throw new BadRequest('Name a digger and their gold.');
      digger.gold = gold;
      return `The referee gives ${digger.id} ${gold} gold`;
    },
    coverage: {
      all: () => CHARMS,
      seen: ({ diggers }) => diggers.flatMap(({ hand }) => hand),
      configs: (random) => ({ heroes: 2 + random.below(3) }),
    },
  };
}

// These stand in for those of `games/catalog`.

export const userEntries: readonly CatalogEntry[] = [];
export const keptKinds: readonly KeptKind[] = [];

export const catalog: readonly CatalogEntry[] = [
  { info: toy().info, load: (files) => Promise.resolve(toy(files) as Scenario) },
];

export function readScenarioFile(
  text: string,
): Promise<{ faults: Fault[] } | { id: string; files: Record<string, string> }> {
  const faults = text
    .split('\n')
    .flatMap((line, index) =>
      /^(name: \S+|---)?$/.test(line) ? [] : [{ line: index + 1, column: 1, message: `Unknown: ${line}` }],
    );
  return Promise.resolve(faults.length > 0 ? { faults } : { id: 'toy', files: { rich: text } });
}
