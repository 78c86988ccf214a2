import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import { type Spot, touching, within } from '../geometry/point';
import type { Offer } from '../model/hooks';
import type { Figure, Treasure } from '../model/state';
import type { Battle } from './battle';
import { dropTreasure } from './harm';
import type { Scene } from './scene';

export const TOKEN_RADIUS = 40;

export function layTreasure(battle: Battle, at: Spot, placedBy: Seat | null = null): Treasure {
  const treasure = { id: battle.newId('treasure'), at, radius: TOKEN_RADIUS, carrier: null, placedBy, lifted: false };
  battle.field.treasures.push(treasure);
  return treasure;
}

/** Why a figure could not pick up any token, wherever it stood. */
export function cannotCarry(scene: Scene, figure: Figure): string | undefined {
  if (scene.is(figure, 'animal')) return 'An animal cannot carry treasure.';
  return scene.treasureOf(figure) ? `${figure.name} already carries a treasure.` : scene.bar(figure, 'lift');
}

function* lift(battle: Battle, figure: Figure, treasure: Treasure): Flow {
  const first = !treasure.lifted;
  treasure.carrier = figure.id;
  treasure.lifted = true;
  battle.emit({ type: 'treasure', figure: figure.id, deed: 'lifted' }, `${figure.name} picks up a treasure.`);
  yield* battle.open('lifted', figure, { treasure, first });
}

export function treasureOffers(scene: Scene, figure: Figure): Offer[] {
  const lifts = scene.looseTreasures
    .filter((treasure) => touching(figure, treasure))
    .map((treasure): Offer => {
      const guard = scene
        .enemiesOf(figure)
        .find(
          (enemy) => !scene.is(enemy, 'bystander', 'aloof') && (within(enemy, figure, 1) || within(enemy, treasure, 1)),
        );
      return {
        key: `lift:${treasure.id}`,
        label: 'Pick up the treasure',
        action: { type: 'use', figure: figure.id, target: treasure.id },
        cost: 'action',
        barred: cannotCarry(scene, figure) ?? (guard && `${guard.name} is within 1″.`),
        run: (battle) => lift(battle, figure, treasure),
        worth: () => 8,
      };
    });
  if (!scene.treasureOf(figure)) return lifts;
  const drop: Offer = {
    key: 'drop',
    label: 'Drop the treasure',
    action: { type: 'use', figure: figure.id },
    cost: 'action',
    run: (battle) => dropTreasure(battle, figure),
  };
  return [...lifts, drop];
}
