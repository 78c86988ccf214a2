import type { Answer, Decision, Option } from '../../../kernel/decision';
import type { Random } from '../../../kernel/random';
import type { Choice } from '../model/action';
import type { Content } from '../model/powers';
import type { View } from '../model/state';
import { Position } from '../rules/scene';
import { cardToPlay } from './habits';
import { schooling } from './school';
import { TurnPlanner } from './turn';

const ARBITRARY = ['quest', 'influence'];

/** It plans each turn toward the quest's objectives, and takes the rules' own advice for everything else. */
export function standardBot(content: Content): (view: View, decision: Decision, random?: Random) => Answer {
  return (view, decision, random) => {
    if (decision.kind !== 'one') return decision.suggested;
    const { topic, options, suggested } = decision;
    const phase = view.phases.at(-1);
    if (topic === 'act' && phase?.kind === 'turn') {
      const game = new Position(content, view);
      return new TurnPlanner(game, game.figure(phase.figure), phase, options as readonly Choice[]).answer();
    }
    if (topic === 'activate') return cardToPlay(new Position(content, view)) ?? suggested;
    if (topic === 'train' && decision.seat === view.overlord.self.id && random)
      return schooling(new Position(content, view), options as readonly Choice[], random) ?? suggested;
    const isFree = ARBITRARY.includes(topic) || (topic === 'open-group' && random?.below(2) === 0);
    return random && isFree ? random.pick<Option>(options).key : suggested;
  };
}
