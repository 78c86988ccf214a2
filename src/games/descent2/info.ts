import type { ScenarioInfo } from '../scenario';

const common = { game: 'descent2', sides: ['heroes', 'overlord'] };

export const nerekhallInfo: ScenarioInfo = {
  ...common,
  id: 'nerekhall',
  series: 'Shadow of Nerekhall',
  title: 'Shadow of Nerekhall',
  blurb: 'Nine quests through a city whose people are being replaced, one respectable face at a time.',
  billing: {
    about: 'Descent, second edition: the campaign',
    players: 5,
    time: 'Nine evenings',
    lengths: ['campaign'],
    emblem: 'domino-mask',
    hue: 275,
  },
};

const quest = (title: string, emblem: string, blurb: string): ScenarioInfo => ({
  ...common,
  id: `nerekhall/${title.toLowerCase().replaceAll(' ', '-')}`,
  series: 'The quests of Nerekhall',
  title,
  blurb,
  billing: {
    about: 'Descent, second edition: heroes against an overlord',
    players: 5,
    time: '1–3 hours',
    lengths: ['evening'],
    emblem,
    hue: 275,
  },
});

export const nerekhallQuestInfos: readonly ScenarioInfo[] = [
  quest('A Demonstration', 'shouting', 'A public execution goes wrong, and the crowd is not all it seems.'),
  quest('Civil War', 'sword-clash', 'Half the watch has arrested the other half. One half is right.'),
  quest('Without Mercy', 'manacles', 'The only witness is to be executed before she can be heard.'),
  quest('Local Politics', 'scroll-quill', 'An election in which some of the voters are also the other voters.'),
  quest('Prey', 'hunter-eyes', 'Run down Tristayne Olliven before he reaches the river.'),
  quest('Price of Power', 'rune-stone', 'A forbidden rune is for sale, and the buyer means to use it tonight.'),
  quest('The Incident', 'bookshelf', 'The university is burning its evidence, along with the university.'),
  quest('Rat-Thing King', 'rat', 'Something under the city has a crown, a prisoner and a great many subjects.'),
  quest('Respected Citizen', 'stone-bust', 'Bertram is above suspicion, and somebody wants to move in up there.'),
  quest('The True Enemy', 'devil-mask', 'Every trail leads to the man who hired you.'),
  quest('Traitors Among Us', 'backstab', 'The last honest councillors meet in secret, at an address Rylan chose.'),
  quest('Overdue Demise', 'papers', 'Rylan Olliven has filed his death where nobody can find it.'),
  quest('Arise My Friends', 'raise-zombie', 'Tristayne has run out of living friends, and knows where to find more.'),
  quest('Into the Dark', 'candle-light', 'Follow the last lamplighter down to where the real citizens are kept.'),
  quest('Widespread Panic', 'screaming', 'The secret is out, and a voice in the market is making the worst of it.'),
  quest('Nightmares', 'night-sleep', 'The whole city is having the same dream, and you are the villains in it.'),
  quest('Lost', 'mirror-mirror', 'A wrong turning leads to a Nerekhall where all the signs read backwards.'),
  quest('The Black Realm', 'magic-portal', 'Hunt Mirklace through his own country before it makes you at home.'),
  quest('The City Falls', 'castle-ruins', 'Mirklace has come in person, and three wardstones are all that is left.'),
];

/** A quest from a user's own file. */
export const ownSecondEditionInfo: ScenarioInfo = {
  ...common,
  id: 'own-descent2-quest',
  title: 'A second-edition quest of your own',
  blurb: '',
};
