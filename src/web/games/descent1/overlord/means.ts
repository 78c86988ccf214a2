import type { OverlordCard } from '../../../../games/descent1/model/overlord';
import type { View } from '../../../../games/descent1/model/state';
import { priceOf } from '../../../../games/descent1/overlord/playing';
import { cardOf } from '../../../../games/descent1/overlord/table';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { sumBy } from '../../../../kernel/lists';

export interface Means {
  /** The least that it can be played for. */
  price: number;
  /** The threat that discards must make up. */
  short: number;
  /** Not even discarding all the other cards would pay. */
  beyond: boolean;
}

/** How a card in hand could be paid for. Nothing, for one that is only for discarding. */
export function meansFor(scene: Scene<View>, card: OverlordCard): Means | undefined {
  if (card.cost === null) return undefined;
  const { overlord, plot } = scene.state;
  // `4/8/12` starts at its first number, and `X` at 1.
  const price = priceOf(scene, card, Number.parseInt(`${card.cost}`, 10) || 1);
  const short = Math.max(0, price - (overlord?.threat ?? 0));
  return { price, short, beyond: short > sumBy(plot?.hand ?? [], (id) => cardOf(scene, id).value) - card.value };
}
