import type { IconName } from '../../art/icon-names';
import type { Picture } from './guide';

type Ground = Picture['ground'];

// biome-ignore-start format: each list is a drawing
export const walking = (ground: Ground, who: IconName, to: IconName): Picture => ({
  ground,
  lit:
    ground === 'stone'
      ? [
          [1, 0],
          [1, 1],
          [1, 2],
          [2, 0],
          [2, 1],
          [2, 2],
          [0, 1],
        ]
      : [],
  way: [
    [0, 2],
    [1, 1],
    [3, 1],
  ],
  pieces: [
    [[0, 2], who, 'friend'],
    [[3, 1], to, 'thing'],
  ],
});

export const aiming = (ground: Ground, who: IconName, foe: IconName): Picture => ({
  ground,
  way: [
    [0.2, 1.7],
    [2.8, 0.4],
  ],
  pieces: [
    [[0.2, 1.7], who, 'friend'],
    [[2.8, 0.4], foe, 'foe'],
  ],
  target: [2.8, 0.4],
});

export const swarming = (monster: IconName, hero: IconName): Picture => ({
  ground: 'stone',
  way: [
    [0, 0],
    [1, 1],
    [2, 1],
  ],
  pieces: [
    [[0, 0], monster, 'foe'],
    [[2, 2], monster, 'foe'],
    [[3, 1], hero, 'friend'],
  ],
  target: [3, 1],
});

export const holding = (...[left, middle, right]: [IconName, IconName, IconName]): Picture => ({
  ground: 'table',
  pieces: [
    [[0.3, 1.1], left, 'card'],
    [[1.5, 0.9], middle, 'card'],
    [[2.7, 1.1], right, 'card'],
  ],
});

export const laidOut = (ground: Ground, ...[left, middle, right]: [IconName, IconName, IconName]): Picture => ({
  ground,
  pieces: [
    [[0.4, 1.5], left, 'thing'],
    [[1.5, 0.5], middle, 'thing'],
    [[2.6, 1.5], right, 'thing'],
  ],
});

export const journeying = (who: IconName, look: 'friend' | 'foe', by: IconName, to: IconName): Picture => ({
  ground: 'map',
  way: [
    [0.2, 1.8],
    [1.4, 0.4],
    [2.9, 1.4],
  ],
  pieces: [
    [[0.2, 1.8], who, look],
    [[1.4, 0.4], by, 'thing'],
    [[2.9, 1.4], to, 'thing'],
  ],
});
// biome-ignore-end format: each list is a drawing
