import { type Answer, type Decision, PASS_KEY } from '../../../kernel/decision';
import type { Random } from '../../../kernel/random';
import type { Choice } from '../model/action';
import type { Content, Scene } from '../model/powers';
import { OVERLORD, type View } from '../model/state';
import { Position } from '../rules/scene';
import { wayRound } from './detour';
import { priorityOf } from './goals';
import { standardBot } from './standard';
import { TurnPlanner } from './turn';

/** With no more cards than this, a beginner saves them for a better moment. */
const HOARD = 5;

/** It thinks of one target only, drawn by lot. A figure that the quest makes much of has two lots. */
function spread(game: Scene, options: readonly Choice[], random: Random): (option: Choice) => boolean {
  const targetOf = ({ action }: Choice): string | undefined =>
    action.weapon === undefined ? undefined : action.figure;
  const targets = [...new Set(options.flatMap((option) => targetOf(option) ?? []))];
  const lots = targets.flatMap((id) => (priorityOf(game, game.figure(id)) > 2 ? [id, id] : [id]));
  const drawn = lots.length > 0 ? random.pick(lots) : undefined;
  return (option) => (targetOf(option) ?? drawn) === drawn;
}

/** It never thinks of straining for a few more spaces. */
const isUnhurried = ({ action }: Choice): boolean => action.type !== 'go' || !action.fatigue;

/**
 * A beginner. It knows what the quest asks, but spreads its attacks, never runs on fatigue, forgets half of its
 * reactions, hoards the overlord's cards and takes any monsters for an open group.
 */
export function easyBot(content: Content): (view: View, decision: Decision, random: Random) => Answer {
  const standard = standardBot(content);
  return (view, decision, random) => {
    if (decision.kind !== 'one') return decision.suggested;
    const { topic, seat, suggested } = decision;
    const options = decision.options as readonly Choice[];
    const phase = view.phases.at(-1);
    if (topic === 'act' && phase?.kind === 'turn') {
      const game = new Position(content, view);
      const seen = options.filter(spread(game, options, random)).filter(isUnhurried);
      const me = game.figure(phase.figure);
      return wayRound(game, me, phase, seen, new TurnPlanner(game, me, phase, seen).answer());
    }
    if (topic === 'open-group') return random.pick(options).key;
    const isHoarding = seat === OVERLORD && view.handSize <= HOARD;
    if (topic === 'activate' && isHoarding) return suggested;
    if (!topic.startsWith('react:')) return standard(view, decision, random);
    const card = options.find(({ key }) => key === suggested)?.action.card;
    const isPlot = card !== undefined && content.powers[card]?.kind === 'overlord';
    return (isPlot && isHoarding) || random.below(2) === 0 ? PASS_KEY : suggested;
  };
}
