import { describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { content } from '../games/descent1/content';
import { packs } from '../games/descent1/pack/cards';
import { cards } from '../games/descent2/cards';
import { content as frostgrave } from '../games/frostgrave/content';
import { packed } from '../games/packs/testing/packs';
import { Engine } from '../kernel/engine';
import { completeConfig } from '../match/setup';
import { digestOf } from './part';
import { allSides, playOut, playRollout } from './play';

/** How a short bot game stands, and every card that it brought into play. */
function played(scenario, config, cap, level = 'standard', seed = 3) {
  const plan = { config: completeConfig(scenario.settings, config), seed, cap, levels: allSides(scenario, level) };
  const engine = Engine.start(scenario.rules, plan.config, seed, { rollout: true });
  const { ending } = playOut(scenario, plan, engine);
  expect(ending.message).toBeUndefined();
  return JSON.stringify(engine.state);
}

const builtIn = (id) => catalog.find(({ info }) => info.id === id).load();
const all = (section, deck, change, only = () => true) =>
  `${section}:\n${Object.values(deck)
    .filter(only)
    .map(({ id }) => `  ${id}: ${change}`)
    .join('\n')}`;
const copies = (section, deck, only = () => true, more = '') =>
  `${section}:\n${Object.values(deck)
    .filter(only)
    .map(({ id }) => `  new-${id}: { like: ${id}${more} }`)
    .join('\n')}\n`;
const six = (face) => `{ faces: [${Array(6).fill(face).join(', ')}] }`;
const { decks } = packs.under([]);
const isGraded = ({ grades }) => grades;
const [DQ, TOI, RTL, D2, FG] = [
  'descent-quest',
  'tomb-of-ice/cauldron-of-tears',
  'road-to-legend',
  'nerekhall/a-demonstration',
  'frostgrave/skirmish',
];
const LEVEL = { fight: 'incidents/beastman-band' };

describe('a pack changes play', () => {
  it.each([
    ['nothing, if it is empty', DQ, ''],
    ['nothing in a campaign, if it is empty', RTL, ''],
    ['heroes', DQ, all('heroes', content.heroes, '{ speed: 1 }')],
    ['monsters', DQ, all('monsters', content.monsters, '{ normal: { armor: 30 } }', isGraded)],
    [
      'grades',
      RTL,
      all('monsters', content.monsters, '{ grades: { copper: { normal: { armor: 30 } } } }', isGraded),
      LEVEL,
    ],
    ['items', DQ, all('items', content.items, '{ weapon: { gives: { damage: 9 } } }', ({ weapon }) => weapon)],
    ['skills', DQ, all('skills', content.skills, '{ gives: { speed: 3 } }')],
    ['feats', TOI, all('feats', content.feats, '{ copies: 9 }')],
    ['dice', DQ, `dice: { red: ${six('{ miss: true }')}, blue: ${six('{ miss: true }')} }`],
    ['spawn cards', TOI, 'overlord: { Horde: { cost: 0, basic: 20, spawns: [{ monster: ogre, master: 1 }] } }'],
    ['event cards', DQ, all('eventCards', decks.events, '{ do: [{ conquest: 3 }] }')],
    ['door cards', DQ, all('doorCards', decks.doors, '{ do: [{ conquest: 3 }, { holdDoor: 1 }] }')],
    ['monster cards', DQ, all('monsterCards', decks.spawns, '{ monsters: [{ monster: kobold, count: 1 }] }')],
    ['heroes of the second edition', D2, all('heroes', cards.heroes, '{ speed: 1 }')],
    ['its monsters', D2, all('monsters', cards.breeds, '{ act1: { minion: { health: 40 }, master: { health: 40 } } }')],
    [
      'its weapons',
      D2,
      all(
        'cards',
        cards.powers,
        '{ weapon: { dice: [blue, red, red, red], surges: [{ like: knockback }] } }',
        ({ weapon }) => weapon,
      ),
    ],
    ['its overlord cards', D2, 'cards: { Sprint: { like: dash, copies: 4 } }'],
    ['its dice', D2, `dice: { blue: ${six('{ miss: true }')} }`],
    ['soldiers', FG, all('soldiers', frostgrave.profiles, '{ stats: { move: 2 } }', ({ kind }) => kind === 'soldier')],
    [
      'creatures',
      'frostgrave/alone-in-the-crypt',
      all('creatures', frostgrave.profiles, '{ stats: { move: 1, health: 50 } }', ({ kind }) => kind === 'creature'),
    ],
    ['gear', FG, 'items: { hand weapon: { gives: { move: -4 } } }'],
    ['spells', FG, all('spells', frostgrave.spells, '{ number: 1 }')],
  ])('%s', async (what, id, body, config = {}) => {
    const plain = await builtIn(id);
    const scenario = await packed(id, plain.info.game, body);
    const cap = id === FG ? 70 : 250;
    const [withPack, without] = [played(scenario, config, cap), played(plain, config, cap)];
    expect(withPack === without).toBe(what.startsWith('nothing'));
    expect(digestOf(scenario)).not.toBe(digestOf(plain));
  });

  it("an overlord's card of effects", async () => {
    const body = 'overlord: { Bribe: { cost: 0, basic: 20, do: [{ conquest: 20 }] } }';
    expect(JSON.parse(played(await packed(TOI, 'descent1', body), {}, 250)).conquest).toBeGreaterThan(20);
  });

  it('a new monster of the second edition, in a quest that names it', async () => {
    const [quest] = Object.values((await builtIn(D2)).files);
    const [, breed] = /monster: ([a-z-]+)/.exec(quest);
    const body = `monsters: { Dire Thing: { like: ${breed} } }\n---\n${quest.replaceAll(breed, 'dire-thing')}`;
    expect(played(await packed(D2, 'descent2', body), {}, 60)).toContain('dire-thing/1/');
  });

  it('a new place on the overland map', async () => {
    const body =
      'overland:\n  places: { Mole Hill: { x: 500, y: 300 } }\n  trails: [{ ends: [Tamalir, Mole Hill], shield: green, dice: 0 }]';
    const scenario = await packed(RTL, 'descent1', body);
    const plan = {
      config: completeConfig(scenario.settings, {}),
      seed: 1,
      cap: 200,
      levels: allSides(scenario, 'standard'),
    };
    const engine = Engine.start(scenario.rules, plan.config, 1);
    const asked = [];
    playOut(
      scenario,
      plan,
      engine,
      (decision, answer) => asked.push(JSON.stringify(decision)) && engine.answer(decision.seat, answer),
    );
    expect(asked.join()).toContain('Mole Hill');
  });
});

it('plays copies of every first-edition card without a fault', async () => {
  const inDeck = ({ deck }) => !['potion', 'quest'].includes(deck);
  const body = [
    copies('heroes', content.heroes),
    copies('items', content.items, inDeck, ', copies: 6'),
    copies('skills', content.skills),
    copies('feats', content.feats, undefined, ', copies: 6'),
    copies('overlord', content.overlordCards),
  ].join('');
  const scenario = await packed(TOI, 'descent1', body);
  for (const seed of [1, 2, 3, 4])
    expect(played(scenario, {}, 400, seed % 2 ? 'random' : 'standard', seed)).toContain('new-');
});

it('stops and names a monster card that keeps drawing monster cards', async () => {
  const body =
    'monsterCards:\n  Horde: { copies: 20, monsters: [{ monster: beastman }], do: [{ monsterCard: {} }, { monsterCard: {} }, { monsterCard: {} }] }';
  const scenario = await packed('descent-quest', 'descent1', body);
  const config = completeConfig(scenario.settings, {});

  const { ending } = playRollout(scenario, { config, seed: 1, cap: 2000, levels: allSides(scenario, 'standard') });

  expect(ending).toEqual({ type: 'error', message: 'The monster card Horde keeps setting itself off' });
});
