import type { Flow } from '../../../kernel/flow';
import type { Asked, Offer } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import type { Battle } from '../rules/battle';
import type { Scene } from '../rules/scene';
import { busy } from '../rules/shooting';
import { healthLost } from '../rules/stats';

/** An action with an item, which cannot be taken in combat. */
export function useOffer(
  { scene, figure, source }: Asked<Gear>,
  verb: string,
  { barred, worth, run }: { barred?: string; worth: () => number; run: (battle: Battle) => Flow | undefined },
): Offer {
  return {
    key: `use:${source.key}`,
    label: `${verb}: ${scene.gearCard(source).name}`,
    action: { type: 'use', figure: figure.id, gear: source.key },
    cost: 'action',
    barred: busy(scene, figure, 'use') ?? barred,
    run,
    worth,
  };
}

export function unhurt(scene: Scene, figure: Figure): string | undefined {
  return healthLost(scene, figure) === 0 ? `${figure.name} has lost no Health.` : undefined;
}

/** What a bot makes of healing that it can have only once: nothing, while some of it would be wasted. */
export function healingWorth(scene: Scene, figure: Figure, amount: number): number {
  return healthLost(scene, figure) < amount ? 0 : figure.health <= 4 ? amount + 2 : amount / 2;
}
