import type { OverlordCard } from '../../model/overlord';
import { attackEvents } from './attack-events';
import { charms } from './charms';
import { chestTraps } from './chest-traps';
import { doorTraps } from './door-traps';
import { powerCards } from './powers';
import { spaceTraps } from './space-traps';
import { spawnCards } from './spawns';
import { turnEvents } from './turn-events';

export const overlordCards: readonly OverlordCard[] = [
  ...attackEvents,
  ...turnEvents,
  ...spawnCards,
  ...spaceTraps,
  ...doorTraps,
  ...chestTraps,
  ...charms,
  ...powerCards,
];
