import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { files as tomb } from '../../../content/tomb-of-ice';
import { realmContent } from '../descent1/campaign/content';
import { content } from '../descent1/content';
import { doorCards } from '../descent1/coop/decks/doors';
import { oddsFor } from '../descent1/odds-query';
import { packs } from '../descent1/pack/cards';
import { rulesText } from '../descent1/text/cards';
import { packs as second } from '../descent2/pack';
import { packs as frostgrave } from '../frostgrave/pack';
import { jsonSchemas } from '../json-schemas';
import { packsIn } from './files';
import { packFrom, packsFrom, readPack, withPacks } from './pack';
import { packText } from './testing/packs';

const example = /```yaml\n(.*?)```/s.exec(readFileSync('docs/packs.md', 'utf8'))[1];
const roadsFromTamalir = realmContent.realm.trails.filter(({ ends }) => ends.includes('tamalir'));
const file = (text, name = 'a.yaml') => ({ name, text });
const faultsIn = async (game, body) =>
  ((await readPack([file(packText(game, body))])).faults ?? [])
    .map(({ line, message }) => `${line}: ${message}`)
    .join('\n');

describe("the manual's example", () => {
  const cards = packs.under([example]).content;

  it('changes only the fields that it names, and leaves the built-in cards alone', () => {
    const { normal, master } = content.monsters.beastman;
    expect(cards.monsters.beastman).toMatchObject({ master, normal: { ...normal, dice: ['red', 'green', 'green'] } });
    expect(normal.dice).toEqual(['red', 'green']);
  });

  it("gives a new hero another's rule", () => {
    expect(cards.heroes['brenna-the-bold']).toMatchObject({ name: 'Brenna the Bold', wounds: 18, origin: 'house' });
    expect(cards.heroes['brenna-the-bold'].hooks).toBe(content.heroes.mordrog.hooks);
  });

  it('writes the text from the numbers', () => {
    expect(rulesText(cards, cards.items['ash-spear'])).toEqual(['Reach.', '2 surges: Pierce 2.']);
    expect(cards.overlordCards['skeleton-patrol'].text).toContain('Skeleton: 3 normal and 1 master');
  });
});

it('rewrites the text of a second-edition card of numbers', () => {
  const { powers } = second.under([packText('descent2', 'cards: { Leather Armor: { health: 4 } }')]);
  expect(powers['leather-armor']).toMatchObject({ origin: 'house', text: expect.stringContaining('+4 Health') });
});

it('copies a card as the same pack has corrected it', () => {
  const body = 'monsters:\n  Beastman: { normal: { armor: 7 } }\n  Brute: { like: Beastman }';
  expect(packs.under([packText('descent1', body)]).content.monsters.brute.normal.armor).toBe(7);
});

it('checks a pack without the one whose place it takes', async () => {
  const [first, second] = ['Moth: { like: razorwing }', 'Bat: { like: Moth }'].map((card) => [
    file(packText('descent1', `monsters: { ${card} }`)),
  ]);
  await expect(packsFrom([first, second])).rejects.toThrow(/a\.yaml:6:\d+: There is no monster "Moth"/);
});

it('replaces a row of the encounter table', () => {
  const body = 'creatures: { Moth: { like: bear } }\nencounters: [{ level: 1, roll: 2, creatures: [Moth, moth] }]';
  expect(frostgrave.under([packText('frostgrave', body)]).encounters[0].rows[1]).toEqual(['moth', 'moth']);
});

it('never mixes the odds of different packs', () => {
  const dice = (damage) => [
    packText('descent1', `dice: { red: { faces: [${Array(6).fill(`{ damage: ${damage} }`)}] } }`),
  ];
  const mean = (under) => oddsFor({ dice: 'red', surge: [] }, under).mean;
  const plain = mean([]);
  expect([mean(dice(7)), mean(dice(2)), mean([]), mean(dice(7))].map((each) => each.toFixed(3))).toEqual(
    [7, 2, plain, 7].map((each) => each.toFixed(3)),
  );
});

it.each([
  [
    'descent1',
    'monsters:\n  beastmen: { normal: { armor: 1 } }',
    /^7: There is no monster "beastmen". Did you mean "beastman"/,
  ],
  [
    'descent1',
    'heroes:\n  mordrog: { wounds: 9 }\n  MORDROG: { speed: 3 }',
    /^8: This pack has the hero "mordrog" twice/,
  ],
  ['descent1', 'items:\n  Club: { like: axxe }', /^7: There is no item "axxe". Did you mean "axe"/],
  ['descent1', 'items:\n  Ogre: { like: axe }', /^7: "ogre" is already one of the monsters/],
  ['descent1', 'items:\n  constructor: { like: axe }', /^7: "constructor" cannot be an id/],
  ['descent1', 'feats:\n  Hop: { copies: 1 }', /^7: There is no such feat/],
  ['descent1', 'eventCards:\n  Hop: { do: [{ teleport: { who: hero, to: moon } }] }', /^7: There is no mark "moon"/],
  ['descent1', 'overland:\n  places: { Isle: { x: 1, y: 1 } }', /No trail leads to isle/],
  ['descent2', 'monsters:\n  Blob: { traits: [dark], limits: [[1, 1], [1, 1], [1, 1]] }', /needs "speed" and "health"/],
  ['descent2', 'cards:\n  Baron’s Cloak: { helth: 2 }', /^7: There is no field "helth" here. Did you mean "health"/],
  ['descent1', 'monsters:\n  Ogre: { normal: { gives: { armor: 2 } } }', /^7: A monster cannot give itself "armor"/],
  [
    'descent1',
    `doorCards: ${JSON.stringify(Object.fromEntries(doorCards.map(({ id }) => [id, { copies: 0 }])))}`,
    /leaves the deck empty/,
  ],
  [
    'descent1',
    `overland: { trails: ${JSON.stringify(roadsFromTamalir.map(({ ends }) => ({ ends, kind: 'river', shield: 'green', dice: 1 })))} }`,
    /No road leads from Tamalir/,
  ],
  [
    'descent2',
    'cards:\n  Bite: { kind: ability, weapon: { type: melee, dice: [blue] } }',
    /^7: Only a card with a "slot"/,
  ],
  ['descent2', 'cards:\n  Leather Armor: { copies: 2 }', /^7: Only the overlord's cards/],
  ['descent2', 'cards:\n  Trick: { kind: skill, calling: basic }', /^7: "basic" is one of the overlord's decks/],
  ['descent2', 'cards:\n  Sprint: { like: dash, xp: 1 }', /^7: An overlord card is either "basic" and free/],
  ['descent2', 'dice:\n  red: { faces: [{ shields: 1 }, {}, {}, {}, {}, {}] }', /^7: .*shields/],
  ['frostgrave', 'items:\n  Plate: { kind: armour, price: 50, gives: { armour: 3 } }', /^7: New armour needs "like"/],
  ['frostgrave', 'spells:\n  Fireworks: { number: 3 }', /^7: There is no spell "Fireworks"/],
  ['descent9', '', /^2: "game" cannot be "descent9"/],
])('refuses %s %j', async (game, body, fault) => {
  expect(await faultsIn(game, body)).toMatch(fault);
});

describe('several files', () => {
  const hive = tomb['the-hive'].replace(/monster: [a-z-]+/, 'monster: moth');
  const cards = file(packText('descent1', 'monsters: { Moth: { like: razorwing } }'), 'z.yaml');

  it('are one pack, whose maps may name its cards, and which reads the same as one stream', async () => {
    const pack = await packFrom([file(hive), cards]);
    const again = await packFrom([file(pack.text)]);
    expect([again.text, again.maps.map(({ name }) => name)]).toEqual([pack.text, ['the-hive']]);
    expect((await withPacks({ scenario: 'tomb-of-ice/the-hive' }, [pack])).scenario.files['the-hive']).toBe(hive);
    expect((await withPacks({ scenario: 'descent-quest' }, [pack])).unused).toEqual(['the-hive']);
    await expect(withPacks({ scenario: 'nerekhall' }, [pack])).rejects.toThrow('is for descent1');
  });

  it('name the file at fault', async () => {
    const { faults } = await readPack([file(hive, 'hive.yaml'), file(packText('descent1', ''))]);
    expect(faults[0]).toMatchObject({ file: 'hive.yaml', message: expect.stringContaining('moth') });
  });

  it('lie in order, however their names are stored', async () => {
    const both = await packsFrom([
      [cards],
      [file(packText('descent1', 'monsters: { moth: { normal: { speed: 9 } } }', 'a'))],
    ]);
    const { files } = (await withPacks({ scenario: 'descent-quest' }, both)).scenario;
    const shuffled = Object.fromEntries(Object.entries(files).reverse());
    expect(packs.under(packsIn(shuffled)).content.monsters.moth.normal.speed).toBe(9);
  });
});

it('has a JSON Schema for each format that the manual lists', () => {
  const schemas = jsonSchemas();
  const listed = readFileSync('docs/packs.md', 'utf8').match(/(?<=`)(descent\d|frostgrave)-[a-z]+(?=`)/g);
  expect(Object.keys(schemas).sort()).toEqual(listed.sort());
  for (const schema of Object.values(schemas))
    expect(schema).toMatchObject({ additionalProperties: false, required: expect.arrayContaining(['format', 'game']) });
});
