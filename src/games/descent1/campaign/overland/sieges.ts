import type { Flow } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import { rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { changeConquest } from '../../rules/outcome';
import type { Scene } from '../../rules/scene';
import { chronicle, conclude } from '../news';
import { lieutenantOf, placeOf, swayIn } from '../realm';
import { campaignOf, TAMALIR } from '../table';
import { lieutenantsAt } from './trails';

export const defenseOf = (scene: Scene, city: string): number => swayIn(scene, 'defense', city);

/** The siege tokens at which a city is rolled for. */
export function breakingPoint(scene: Scene, city: string): number {
  return Math.max(1, defenseOf(scene, city) - swayIn(scene, 'siegeEase'));
}

export function siegeDice(scene: Scene, city: string): number {
  const led = sumBy(lieutenantsAt(scene, city), (id) => lieutenantOf(scene, id).sieges?.siegeDice ?? 0);
  return 1 + swayIn(scene, 'siegeDice') + led;
}

function raze(game: Dungeon, city: string): void {
  campaignOf(game.state).cities[city] = { siege: 0, razed: true };
  if (city === TAMALIR) {
    conclude(game, 'overlord', 'Tamalir is razed.');
    return;
  }
  const { name } = placeOf(game, city);
  const spoils = swayIn(game, 'razingConquest');
  chronicle(game, `${name} is razed.`);
  if (spoils > 0) changeConquest(game, -spoils, `for razing ${name}`);
}

export function* resolveSieges(game: Dungeon): Flow {
  for (const [id, city] of Object.entries(campaignOf(game.state).cities)) {
    if (city.siege === 0 || game.state.outcome) continue;
    const { name } = placeOf(game, id);
    if (lieutenantsAt(game, id).length === 0) {
      city.siege = 0;
      chronicle(game, `The siege of ${name} is lifted.`);
    } else if (city.siege >= breakingPoint(game, id)) {
      const results = yield* rollPowerDice(game, siegeDice(game, id), `the walls of ${name}`);
      if (results.includes('surge')) raze(game, id);
      else chronicle(game, `${name} holds out.`);
    }
  }
}
