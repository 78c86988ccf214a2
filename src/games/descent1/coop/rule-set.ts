import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { RuleSet, SeatInfo } from '../../../kernel/rule-set';
import type { Monster, Phase, State, Turn, View } from '../model/state';
import { type Dungeon, dungeonOf } from '../rules/dungeon';
import { checkTable } from '../rules/invariants';
import { stepTurn } from '../rules/round';
import { Scene } from '../rules/scene';
import { imagineFor, viewOf } from '../rules/secrets';
import type { CoopContent } from './library';
import { type Spoils, takeSpoils } from './loot';
import { nextMonster, playHostile } from './monsters/turn';
import { type Muster, type Outfit, seatOf, stepMuster, stepOutfit } from '../party/outfitting';
import { type Round, stepRound } from './round';
import { setUpCoop } from './setup';
import { coopOf } from './table';

type QuestPhase = Turn | Round | Muster | Outfit | Spoils | { type: 'monsters' };

function* stepQuest(game: Dungeon): Flow {
  const { phases } = game.state;
  const phase = must(phases.at(-1), 'a phase') as QuestPhase;
  switch (phase.type) {
    case 'turn': {
      const figure = game.figure(phase.figure);
      if (figure) yield* stepTurn(game, figure, phase, () => playHostile(game, figure as Monster, phase));
      else removeOne<Phase>(phases, phase);
      return;
    }
    case 'round':
      return yield* stepRound(game, phase);
    case 'monsters':
      return yield* nextMonster(game, phase);
    case 'muster':
      return yield* stepMuster(game, phase);
    case 'outfit':
      return yield* stepOutfit(game, phase);
    case 'spoils':
      removeOne<Phase>(phases, phase);
      yield* takeSpoils(game, phase);
  }
}

export function coopRules(content: CoopContent): RuleSet<State, View> {
  return {
    setup: (config) => setUpCoop(content, config),
    seats(state): SeatInfo[] {
      const muster = state.phases.find((phase): phase is Muster => phase.type === 'muster');
      const cards = muster?.party ?? state.heroes.map(({ card }) => card);
      return cards.map((card, index) => ({
        id: seatOf(index),
        side: 'heroes',
        name: content.heroes[card ?? '']?.name ?? `Hero ${index + 1}`,
      }));
    },
    step: (game) => stepQuest(dungeonOf(game, content)),
    view: viewOf,
    imagine: (state, seat, random) => imagineFor(content, state, seat, random),
    outcome: (state) => state.outcome ?? undefined,
    check(state) {
      checkTable(new Scene(content, state));
      const { threat, options, exits, objective } = coopOf(state);
      if (threat < 1 || threat > options.threatPool) throw new Error(`The threat pool holds ${threat} tokens`);
      if (state.outcome) return;
      if (state.conquest <= 0) throw new Error('The party plays on with no conquest');
      if (!objective && Object.keys(exits).length === 0) throw new Error('No door leads to the objective');
    },
  };
}
