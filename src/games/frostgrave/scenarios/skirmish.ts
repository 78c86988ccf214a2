import type { BattleCard } from '../model/cards';
import { arrivals, treasurePhases } from '../rules/set-up';

export const skirmish: BattleCard = {
  id: 'skirmish',
  name: 'Skirmish',
  origin: 'printed',
  table: 'ruin',
  objective: 'Carry more treasure off the table than anyone else.',
  story: 'The thaw has bared another street of the frozen city, and you are not the only one who has heard.',
  law: {},
  // More warbands would not find room for three treasures each.
  setUp: (scene) => [...treasurePhases(scene, scene.field.order.length > 2 ? 2 : 3), ...arrivals(scene)],
};
