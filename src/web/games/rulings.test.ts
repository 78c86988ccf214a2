import { expect, it } from 'vitest';
import { glossary } from '../../games/descent1/text/glossary';
import { unique } from '../../kernel/lists';
import { referenceEntries as secondEdition } from './descent2/reference';
import { referenceEntries as frostgrave } from './frostgrave/text/reference';

const RULINGS = 'Our rulings';
const MOST_NAMED = 25;

const GAMES = [
  [
    'first-edition',
    'Descent, first edition',
    glossary,
    'No printed map survives, so every map here is ours: the quests, the rooms, and the levels, locations and lairs of the campaign.',
  ],
  [
    'second-edition',
    'Descent, second edition',
    secondEdition,
    'All 19 quests are house, with their maps, goals and rewards.',
  ],
  [
    'frostgrave',
    'Frostgrave',
    frostgrave,
    'The tables are ours, but for the crypt, which is inferred from its description.',
  ],
];

function rulingsIn(entries) {
  const rulings = entries.filter(({ section }) => section === RULINGS);
  if (rulings.every(({ lines }) => lines.length === 1))
    return [rulings.map(({ name, lines }) => `- **${name}.** ${lines[0]}`).join('\n')];
  return rulings.flatMap(({ name, lines }) => [`### ${name}`, lines.map((line) => `- ${line}`).join('\n')]);
}

function ofOrigin(cards, origin) {
  const own = cards.filter((card) => card.origin === origin);
  if (own.length === 0) return [];
  if (own.length === cards.length) return `All are ${origin}.`;
  const names = unique(own.map(({ name }) => name));
  const named = origin !== 'printed' && names.length <= MOST_NAMED ? `: ${names.join('; ')}` : '';
  return `${own.length} ${origin}${named}.`;
}

function originsIn(entries) {
  const cards = entries.filter(({ section, origin }) => origin && section !== RULINGS);
  return unique(cards.map(({ section }) => section)).map((section) => {
    const own = cards.filter((card) => card.section === section);
    return `- **${section}** (${own.length}). ${['printed', 'inferred', 'house'].flatMap((origin) => ofOrigin(own, origin)).join(' ')}`;
  });
}

// The pages are written from the game's own reference. After a change to a ruling or a card, renew them with `vitest -u`.
it.each(GAMES)(
  'lists the rulings and the house content of the %s page as the game has them',
  async (page, title, entries, maps) => {
    const parts = [
      `# ${title}: rulings and house content`,
      'The rules reference in the game has all of this, with the text of every card.',
      '## Rulings',
      'This is what the game does where its sources conflict, are silent or are lost.',
      ...rulingsIn(entries()),
      '## What is house-made',
      '`printed` is from a rulebook or another sourced fact, `inferred` was derived or recalled, and `house` was designed here. A [pack](../packs.md) can put\nthe cards and maps from your own box in their place.',
      maps,
      originsIn(entries()).join('\n'),
    ];
    await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot(`../../../docs/rulings/${page}.md`);
  },
);
