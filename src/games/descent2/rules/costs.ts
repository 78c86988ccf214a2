import { removeOne } from '../../../kernel/lists';
import type { Cost, Power, Quest, Scene } from '../model/powers';
import type { Figure } from '../model/state';
import { staminaLeft } from './figures';
import { hasUsed, noteUse } from './marks';

/** Why a figure cannot pay. `name` is what a limit of once is counted under. */
export function whyUnpaid(
  game: Scene,
  figure: Figure,
  cost: Cost,
  name: string,
  fatigue = cost.fatigue ?? 0,
): string | undefined {
  if (cost.exhaust && figure.exhausted.includes(name)) return 'The card is exhausted.';
  if (cost.once && hasUsed(figure, name))
    return cost.once === 'encounter' ? 'It has been used in this encounter.' : 'It has been used already.';
  if (fatigue > 0 && fatigue > staminaLeft(game, figure)) return `It needs ${fatigue} fatigue.`;
  return undefined;
}

export function pay(
  game: Quest,
  figure: Figure,
  cost: Cost,
  power: Power | undefined,
  name: string,
  fatigue = cost.fatigue ?? 0,
): void {
  figure.fatigue += fatigue;
  if (cost.exhaust) figure.exhausted.push(name);
  if (cost.once) noteUse(figure, name, cost.once);
  if (!power) return;
  if (cost.usesUp) {
    removeOne(figure.cards, power.id);
    figure.pack.push(power.id);
    game.changed();
  }
  if (power.kind !== 'overlord') return;
  removeOne(game.state.overlord.hand, power.id);
  game.state.overlord.discards.push(power.id);
  game.handChanged();
}

export function announce(game: Quest, figure: Figure, power: Power): void {
  if (game.quiet || power.kind === 'quest') return;
  const text = `${figure.name} ${power.kind === 'overlord' ? 'plays' : 'uses'} ${power.name}.`;
  game.say(text, { type: 'used', figure: figure.id, card: power.id, detail: power.text });
}
