import { removeOne } from '../../../kernel/lists';
import type { RuleSet } from '../../../kernel/rule-set';
import type { Phase, State, View } from '../model/state';
import { heroSeats, type Mode, stepPhase } from '../party/rule-set';
import { dungeonOf } from '../rules/dungeon';
import { checkTable } from '../rules/invariants';
import { Scene } from '../rules/scene';
import { imagineFor, viewOf } from '../rules/secrets';
import { copyState } from '../rules/shapes';
import type { CoopContent } from './library';
import { type Spoils, takeSpoils } from './loot';
import { nextMonster, playHostile } from './monsters/turn';
import { stepRound } from './round';
import { setUpCoop } from './setup';
import { coopOf } from './table';

export const coopMode: Mode = {
  playMonster: playHostile,
  phases: {
    round: stepRound,
    monsters: nextMonster,
    spoils(game, phase: Spoils) {
      removeOne<Phase>(game.state.phases, phase);
      return takeSpoils(game, phase);
    },
  },
};

export function checkPool(state: State): void {
  const { threat, options } = coopOf(state);
  if (threat < 1 || threat > options.threatPool) throw new Error(`The threat pool holds ${threat} tokens`);
}

export function coopRules(content: CoopContent): RuleSet<State, View> {
  return {
    setup: (config) => setUpCoop(content, config),
    seats: (state) => heroSeats(content, state),
    step: (game) => stepPhase(dungeonOf(game, content), coopMode),
    view: viewOf,
    copy: copyState,
    imagine: (state, seat, random) => imagineFor(content, state, seat, random),
    outcome: (state) => state.outcome ?? undefined,
    check(state) {
      checkTable(new Scene(content, state));
      checkPool(state);
      const { exits, objective } = coopOf(state);
      if (!state.outcome && !objective && Object.keys(exits).length === 0)
        throw new Error('No door leads to the objective');
    },
  };
}
