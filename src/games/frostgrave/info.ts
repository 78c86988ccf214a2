import type { ScenarioInfo } from '../scenario';

export const SEATS = ['red', 'blue', 'green', 'yellow'] as const;

function info(name: string, title: string, blurb: string, more: Partial<ScenarioInfo> = {}): ScenarioInfo {
  return {
    id: `frostgrave/${name}`,
    game: 'frostgrave',
    title,
    blurb,
    sides: SEATS.slice(0, 2),
    series: 'Frostgrave',
    ...more,
  };
}

export const frostgraveInfos: readonly ScenarioInfo[] = [
  info('skirmish', 'Skirmish', 'Two to four wizards and their warbands race for treasure in the frozen ruins.', {
    moreSides: SEATS.slice(2),
  }),
  info(
    'alone-in-the-crypt',
    'Alone in the Crypt',
    'One archer, ten magic arrows and six doors. One of them leads out.',
    { sides: ['heroes', 'dungeon'] },
  ),
  info('green-shadows', 'Green Shadows', 'The gas in the upper catacombs makes soldiers see things.'),
  info('phantasmic-spheres', 'Phantasmic Spheres', 'The treasure lies under drifting lights that burn the mind.'),
  info('howling-cages', 'The Howling Cages', 'Every hatch hides a treasure and a beast.'),
  info(
    'evrenbright',
    'The Catacombs of the Evrenbright',
    'The three catacomb games as one campaign, with injuries, levels and loot between them.',
  ),
  info(
    'league',
    'League',
    'Round after round of skirmishes for points, against rivals whose warbands grow as yours does.',
    { moreSides: SEATS.slice(2) },
  ),
];
