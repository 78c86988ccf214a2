import { maxBy } from '../../../kernel/lists';
import type { Choice } from '../model/action';
import type { Scene } from '../model/powers';
import type { Figure, Turn } from '../model/state';
import type { Objective } from '../quest/schema';
import { offersFor } from '../rules/deeds';
import { gainFromItem } from '../rules/equipment';
import { healthLeft, isMonster, staminaLeft, within } from '../rules/figures';

// What bots of every level do without planning.

function gear(game: Scene, me: Figure, options: readonly Choice[]): string | undefined {
  return options.find(
    ({ action: { type, card = '' } }) => type === 'equip' && gainFromItem(game, me, game.power(card)) > 0,
  )?.key;
}

function familiar(game: Scene, turn: Turn, options: readonly Choice[]): string | undefined {
  const option = options.find(({ key }) => key.startsWith('activate:'));
  const figure = game.find(option?.action.figure);
  return figure && (turn.acted ? turn.actions === 0 : within(game, figure, 4, isMonster).length > 0)
    ? option?.key
    : undefined;
}

/** A better item to put on, or a familiar whose moment has come. */
export const preparation = (game: Scene, me: Figure, turn: Turn, options: readonly Choice[]): string | undefined =>
  gear(game, me, options) ?? familiar(game, turn, options);

/** What ending a condition is worth, in damage, if that is what a deed does. */
export function cureWorth(game: Scene, me: Figure, deed: string): number | undefined {
  if (deed === 'end-stunned') return 30;
  if (deed !== 'end-bleeding') return undefined;
  return me.kind === 'hero' ? (staminaLeft(game, me) < 2 ? 2.2 : 1.2) : 1.5;
}

/** Whether an objective would hurt the one who gains it more than it can afford. */
export function isTooCostly(game: Scene, me: Figure, objective: Objective): boolean {
  const cost = objective.do?.find(({ affect }) => affect?.who === 'self')?.affect?.damage ?? 0;
  return cost > 0 && healthLeft(game, me) <= cost + 6;
}

/** An overlord card that is played between activations. */
export function cardToPlay(game: Scene): string | undefined {
  const { self } = game.state.overlord;
  const plays = offersFor(game, self).map(({ key, deed, aim }) => ({ key, worth: deed.worth?.(aim, self, game) ?? 0 }));
  return maxBy(
    plays.filter(({ worth }) => worth > 0),
    ({ worth }) => worth,
  )?.key;
}
