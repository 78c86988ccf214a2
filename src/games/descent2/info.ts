import type { ScenarioInfo } from '../scenario';

const common = { game: 'descent2', sides: ['heroes', 'overlord'] };

export const nerekhallInfo: ScenarioInfo = {
  ...common,
  id: 'nerekhall',
  title: 'Shadow of Nerekhall',
  blurb: 'Second edition. Nine quests through a city whose people are being replaced, one respectable face at a time.',
};

const quest = (title: string, blurb: string): ScenarioInfo => ({
  ...common,
  id: `nerekhall/${title.toLowerCase().replaceAll(' ', '-')}`,
  series: 'The quests of Nerekhall',
  title,
  blurb,
});

export const nerekhallQuestInfos: readonly ScenarioInfo[] = [
  quest('A Demonstration', 'A public execution goes wrong, and the crowd is not all it seems.'),
];

/** A quest from a user's own file. */
export const ownSecondEditionInfo: ScenarioInfo = {
  ...common,
  id: 'own-descent2-quest',
  title: 'A second-edition quest of your own',
  blurb: '',
};
