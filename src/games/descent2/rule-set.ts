import type { Seat } from '../../kernel/decision';
import { deckOf } from '../../kernel/deck';
import { type Flow, NOTHING } from '../../kernel/flow';
import { must, removeOne, sumBy } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import type { Config, Game, RuleSet } from '../../kernel/rule-set';
import { endQuest } from './campaign/aftermath';
import { check } from './check';
import { copyState } from './copy';
import type { Content, PhaseRule } from './model/powers';
import { OVERLORD, type Phase, type State, type View } from './model/state';
import { endEncounter } from './quest/progress';
import { encounterOf } from './quest/script';
import { Position, Running } from './rules/scene';

/** What is derived from a state is kept from step to step. */
const running = new WeakMap<Game<State>, Running>();

function step(content: Content, game: Game<State>): Flow {
  const quest = running.get(game) ?? new Running(content, game);
  running.set(game, quest);
  const { field, phases } = game.state;
  if (field?.winner) return endEncounter(quest, field.winner, endQuest);
  const phase = must(phases[phases.length - 1], 'a phase');
  return (content.phases[phase.kind] as PhaseRule<Phase['kind']>)(quest, phase) ?? NOTHING;
}

function view(state: State, seats: readonly Seat[]): View {
  const { overlord, field } = state;
  const counts = {
    handSize: overlord.hand.length,
    deckSize: sumBy(overlord.deck, ({ length }) => length),
    influenceChosen: Boolean(field?.influence.chosen),
  };
  if (seats.includes(OVERLORD)) return { ...state, ...counts };
  const shown = field && !field.influence.revealed ? { ...field, influence: { chosen: null, revealed: false } } : field;
  return { ...state, ...counts, field: shown, overlord: { ...overlord, hand: [], deck: [] } };
}

/** The heroes know what the overlord owns and has discarded, but not which of the rest are in the deck or the hand. */
function imagine(content: Content, state: State, seat: Seat, random: Random): State {
  const imagined = copyState(state);
  if (seat === OVERLORD) return imagined;
  const { overlord, field } = imagined;
  const unseen = [...overlord.owned];
  for (const card of overlord.discards) removeOne(unseen, card);
  const dealt = random.shuffled(unseen);
  overlord.hand = dealt.splice(0, overlord.hand.length);
  overlord.deck = deckOf(dealt.slice(0, overlord.deck.flat().length));
  if (field?.influence.chosen && !field.influence.revealed)
    field.influence.chosen = random.pick(encounterOf(new Position(content, imagined)).influence?.effects ?? []).id;
  return imagined;
}

export function secondEditionRules(content: Content, setup: (config: Config) => State): RuleSet<State, View> {
  return {
    setup,
    seats: ({ figures, overlord }) =>
      [...figures.filter(({ kind }) => kind === 'hero'), overlord.self].map(({ id, name, kind }) => ({
        id,
        name,
        side: kind === 'hero' ? 'heroes' : 'overlord',
      })),
    step: (game) => step(content, game),
    view,
    copy: copyState,
    imagine: (state, seat, random) => imagine(content, state, seat, random),
    outcome: ({ outcome }) => outcome ?? undefined,
    check: (state) => check(new Position(content, state)),
  };
}
