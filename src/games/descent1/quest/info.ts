import type { ScenarioInfo } from '../../scenario';

const sides = ['heroes', 'overlord'];

const tombOfIce = (id: string, emblem: string, title: string, blurb: string): ScenarioInfo => ({
  id: `tomb-of-ice/${id}`,
  game: 'descent1',
  series: 'The Tomb of Ice',
  title,
  blurb,
  sides,
  billing: {
    about: 'Descent, first edition: heroes against an overlord',
    players: 5,
    time: '2–4 hours',
    lengths: ['evening'],
    emblem,
    hue: 200,
  },
});

export const questInfos: readonly ScenarioInfo[] = [
  tombOfIce(
    'cauldron-of-tears',
    'cauldron',
    'Cauldron of Tears',
    'A village has been turned to stone. Find the coven that did it.',
  ),
  tombOfIce('cousin-durnog', 'giant', 'Cousin Durnog', 'A giant has your hearts on ice, and he is right behind you.'),
  tombOfIce('the-hive', 'alien-egg', 'The Hive', 'Crawl down through the nest and kill its queen.'),
  tombOfIce(
    'castle-of-dragons',
    'dragon-head',
    'The Castle of Dragons',
    'Three ice wyrms hold a ruined keep, and their eggs are nearly ripe.',
  ),
  tombOfIce(
    'manticores-maze',
    'lion',
    "The Manticore's Maze",
    'Locked doors, hidden keys, and a prize that is too good to be true.',
  ),
  tombOfIce(
    'tomb-of-ice',
    'sarcophagus',
    'The Tomb of Ice',
    'Winter will not end until two dead priestesses stop singing.',
  ),
];

/** A quest from a user's own file. */
export const ownQuestInfo: ScenarioInfo = {
  id: 'own-quest',
  game: 'descent1',
  title: 'A quest of your own',
  blurb: '',
  sides,
};
