import type { ScenarioInfo } from '../../scenario';

export const descentQuestInfo: ScenarioInfo = {
  id: 'descent-quest',
  game: 'descent1',
  title: 'Descent Quest',
  blurb: 'A new dungeon every time, and no overlord. Find what rules it before the dark grows too strong.',
  sides: ['heroes', 'dungeon'],
  billing: {
    about: 'Descent, all on one side',
    players: 6,
    sizedBy: 'heroes',
    time: 'About an hour',
    lengths: ['hour'],
    emblem: 'dungeon-gate',
    hue: 12,
  },
};
