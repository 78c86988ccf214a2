import type { Scene } from '../model/powers';
import type { Figure } from '../model/state';
import { hasUsed } from '../rules/marks';
import type { QuestEffect, Trigger } from './schema';
import { called, isCalled, isNoted } from './script';

export const triggerName = (trigger: number): string => `trigger ${trigger}`;

/** Whether a trigger would fire for a figure that was in its place. */
export function isArmed(game: Scene, trigger: Trigger, index: number, figure: Figure): boolean {
  const { who = trigger.when === 'hero-start' ? 'heroes' : undefined } = trigger;
  const { round } = game.field;
  return (
    round === (trigger.round ?? round) &&
    round >= (trigger.from ?? 0) &&
    (who === undefined || isCalled(figure, who)) &&
    isNoted(game, trigger.if) &&
    !hasUsed(game.state.overlord.self, triggerName(index))
  );
}

/** How many times an effect would take place now. */
export function timesOf(game: Scene, { if: needed, unless, each }: QuestEffect): number {
  if (!isNoted(game, needed) || (unless !== undefined && isNoted(game, unless))) return 0;
  return each === undefined
    ? 1
    : called(game, each).length + game.field.tokens.filter(({ tag }) => tag === each).length;
}
