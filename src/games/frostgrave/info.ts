import type { Billing, ScenarioInfo } from '../scenario';

export const SEATS = ['red', 'blue', 'green', 'yellow'] as const;

const DUEL = { players: 2, time: 'About an hour', lengths: ['hour'] } as const;
const UP_TO_FOUR = { players: SEATS.length, sizedBy: 'warbands' };

const billed = (emblem: string, more: Partial<Billing> = {}): Billing => ({
  about: 'Wizards and their warbands, on an open table',
  ...DUEL,
  emblem,
  hue: 175,
  ...more,
});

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
    billing: billed('wizard-staff', UP_TO_FOUR),
  }),
  info(
    'alone-in-the-crypt',
    'Alone in the Crypt',
    'One archer, ten magic arrows and six doors. One of them leads out.',
    { sides: ['heroes', 'dungeon'], billing: billed('crypt-entrance', { players: 1, time: 'Half an hour' }) },
  ),
  info('green-shadows', 'Green Shadows', 'The gas in the upper catacombs makes soldiers see things.', {
    billing: billed('poison-gas'),
  }),
  info('phantasmic-spheres', 'Phantasmic Spheres', 'The treasure lies under drifting lights that burn the mind.', {
    billing: billed('frozen-orb'),
  }),
  info('howling-cages', 'The Howling Cages', 'Every hatch hides a treasure and a beast.', { billing: billed('cage') }),
  info(
    'evrenbright',
    'The Catacombs of the Evrenbright',
    'The three catacomb games as one campaign, with injuries, levels and loot between them.',
    { billing: billed('skull-crossed-bones', { time: '3 games', lengths: ['evening', 'campaign'] }) },
  ),
  info(
    'league',
    'League',
    'Round after round of skirmishes for points, against rivals whose warbands grow as yours does.',
    {
      moreSides: SEATS.slice(2),
      billing: billed('trophy-cup', { ...UP_TO_FOUR, time: '3 games or more', lengths: ['campaign'] }),
    },
  ),
];
