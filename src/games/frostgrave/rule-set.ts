import type { Seat } from '../../kernel/decision';
import type { Flow } from '../../kernel/flow';
import { clone } from '../../kernel/json';
import { must } from '../../kernel/lists';
import type { Random } from '../../kernel/random';
import type { Config, Game, RuleSet } from '../../kernel/rule-set';
import { check } from './check';
import type { Action } from './model/actions';
import type { Content } from './model/cards';
import type { State, View } from './model/state';
import { aimFault } from './rules/aiming';
import { Battle } from './rules/battle';
import { endBattle, endingOf } from './rules/battle-phase';
import { Scene } from './rules/scene';

function* step(content: Content, game: Game<State>): Flow {
  const battle = new Battle(content, game);
  const ending = endingOf(battle);
  if (ending) return yield* endBattle(battle, ending);
  const phase = must(game.state.phases.at(-1), 'a phase');
  yield* must(content.phases[phase.kind], `the phase ${phase.kind}`)(battle, phase as never) ?? [];
}

function view(state: State, seats: readonly Seat[]): View {
  const fakes = Object.entries(state.field.fakes).map(
    ([seat, id]) => [seat, seats.includes(seat) ? id : null] as const,
  );
  return { ...state, field: { ...state.field, fakes: Object.fromEntries(fakes) } };
}

/** A rival's Fool's Gold may be any of the tokens that it placed and that nobody has picked up. */
function imagine(state: State, seat: Seat, random: Random): State {
  const imagined = clone(state);
  const { fakes, treasures } = imagined.field;
  for (const rival of Object.keys(fakes).filter((other) => other !== seat))
    fakes[rival] = random.pick(treasures.filter(({ placedBy, lifted }) => placedBy === rival && !lifted)).id;
  return imagined;
}

export function frostgraveRules(content: Content, setup: (config: Config) => State): RuleSet<State, View> {
  return {
    setup,
    seats: ({ bands }) => Object.entries(bands).map(([id, { name }]) => ({ id, side: id, name })),
    step: (game) => step(content, game),
    faultAt: (state, { action }, point) =>
      aimFault(new Scene(content, state), must((action as Action).aim, 'an aim'), point),
    view,
    imagine,
    outcome: ({ outcome }) => outcome ?? undefined,
    check: (state) => check(new Scene(content, state)),
  };
}
