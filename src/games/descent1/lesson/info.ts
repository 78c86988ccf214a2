import type { ScenarioInfo } from '../../scenario';

export const lessonInfo: ScenarioInfo = {
  id: 'lesson',
  game: 'descent1',
  title: 'The First Descent',
  blurb: 'Two heroes, three rooms and an ogre. A coach shows you each move as you make it.',
  sides: ['heroes', 'dungeon'],
  teaches: true,
  billing: {
    about: 'A guided dungeon',
    players: 1,
    time: '10 minutes',
    lengths: ['minutes'],
    emblem: 'candle-light',
    hue: 40,
  },
};
