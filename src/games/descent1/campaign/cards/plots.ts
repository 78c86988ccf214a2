import type { Flow } from '../../../../kernel/flow';
import { capitalised, idOf, listed, plural } from '../../../../kernel/words';
import type { Card, Origin } from '../../model/cards';
import { TIERS, type Tier } from '../../model/keywords';
import { OVERLORD } from '../../model/overlord';
import { chooseFigure } from '../../overlord/cards/card';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { conquestValue } from '../../rules/stats';
import { chronicle, conclude } from '../news';
import { avatarOf, type Plot, type PlotCard, placeOf, realmOf } from '../realm';
import { campaignOf, levelIndex } from '../table';

const cardOf =
  (origin: Origin) =>
  (name: string, xp: number, story: string, text: string, more: Partial<PlotCard> = {}): PlotCard => ({
    id: idOf(name.replace(/^The /, '')),
    name,
    origin,
    xp,
    story,
    text,
    ...more,
  });

const [printed, inferred, house] = [cardOf('printed'), cardOf('inferred'), cardOf('house')];

const until =
  (level: Tier) =>
  ({ state }: Scene): string | undefined =>
    levelIndex(state) < TIERS.indexOf(level) ? `It waits for the ${capitalised(level)} level.` : undefined;

const ruins = ({ state }: Scene): [string, { temple?: string }][] =>
  Object.entries(campaignOf(state).cities).filter(([, { razed }]) => razed);

function* wins(game: Dungeon): Flow {
  conclude(game, 'overlord');
}

function temple(make: typeof house, element: string, story: string, gifts: PlotCard['gifts']): PlotCard {
  const name = `Temple of ${element}`;
  const sites = (scene: Scene): string[] => ruins(scene).flatMap(([id, city]) => (city.temple ? [] : id));
  return make(name, 0, story, 'Build it on a razed city that has no temple.', {
    gifts,
    waitsFor: (scene) => (sites(scene).length > 0 ? undefined : 'It needs a razed city with no temple.'),
    *bought(game) {
      const choices = sites(game).map((place) => ({
        key: `site:${place}`,
        label: `Build it on ${placeOf(game, place).name}`,
        action: { type: 'overland', does: 'plot-card', card: idOf(name), place } as const,
      }));
      const { place } = (yield* choose(
        game,
        OVERLORD,
        { topic: 'temple', prompt: `Where is the ${name} built?` },
        choices,
      )).action;
      Object.assign(campaignOf(game.state).cities[place] ?? {}, { temple: idOf(name) });
      chronicle(game, `The ${name} rises on the ruins of ${placeOf(game, place).name}.`);
    },
  });
}

const TEMPLES_NEEDED = 3;

const ascension: Plot = {
  id: 'ascension',
  name: 'Ascension',
  origin: 'inferred',
  text: 'Raze cities and build temples on them, to meet the heroes early and as a god.',
  opener: printed(
    'Dreams of Power',
    0,
    'Somebody has to be a god. Why not the one who wants it most?',
    'Gain 5 conquest for each city as it is razed.',
    {
      sways: { razingConquest: 5 },
    },
  ),
  steps: [
    temple(inferred, 'Earth', 'The ground learns a new name.', { avatar: { armor: 1 }, lieutenant: { armor: 1 } }),
    temple(inferred, 'Fire', 'Every hearth in the realm leans the same way.', {
      avatar: { damage: 3 },
      lieutenant: { damage: 1 },
    }),
    temple(inferred, 'Waves', 'The wells taste of salt.', {
      avatar: { regeneration: 4 },
      lieutenant: { regeneration: 2 },
    }),
    temple(house, 'Winds', 'The weathercocks have all turned to look.', {
      avatar: { speed: 2 },
      lieutenant: { speed: 1 },
    }),
    house(
      'The Last Stair',
      20,
      'There is one step left, and it is not on the ground.',
      `With ${TEMPLES_NEEDED} temples: the Final Battle begins next week.`,
      {
        gifts: { avatar: { maxWounds: 40 } },
        waitsFor: (scene) =>
          ruins(scene).filter(([, city]) => city.temple).length < TEMPLES_NEEDED
            ? `It needs ${TEMPLES_NEEDED} temples.`
            : undefined,
        *bought(game) {
          campaignOf(game.state).hastened = true;
        },
      },
    ),
  ],
  ending: {
    name: 'The Empty Throne',
    heroes: 'The would-be god comes down a good deal faster than it went up. The temples make excellent barns.',
    overlord: 'There is a new star over Terrinoth. It is very bright, it does not set, and it is looking at you.',
  },
};

export const SUN_STONE = 'sun-stone';
export const RUBY_GATE = 'plains-of-the-ruby-gate';

const scroll = (hour: string, xp: number, at: string, level: Tier, story: string): PlotCard =>
  inferred(
    `Scroll of ${hour}`,
    xp,
    story,
    `It comes to light as a quest item${level === 'copper' ? '' : `, from the ${capitalised(level)} level on`}.`,
    {
      brings: { item: idOf(`Scroll of ${hour}`), at },
      waitsFor: until(level),
    },
  );

const scrolls = [
  scroll('Dusk', 5, 'saltmere', 'copper', 'The evenings are drawing in, and it is only May.'),
  scroll('Midnight', 10, 'widows-ford', 'silver', 'The cocks have given up crowing.'),
  scroll('the Eclipse', 10, 'whispering-barrows', 'silver', 'Something has taken a bite out of noon.'),
];

function missingFromKeep(scene: Scene): string | undefined {
  const { items, lieutenants } = campaignOf(scene.state);
  const placeOfItem = (id: string): string | undefined => lieutenants[items[id] ?? ''] ?? items[id];
  const { keep } = avatarOf(scene);
  const missing = [...scrolls.map(({ id }) => id), SUN_STONE].filter(
    (id) => placeOfItem(id) !== keep && !(id === SUN_STONE && placeOfItem(id) === RUBY_GATE),
  );
  const names = missing.map((id) => `the ${realmOf(scene).questItems[id]?.name ?? id}`);
  return missing.length > 0 ? `It still needs ${listed(names)}.` : undefined;
}

const eternalNight: Plot = {
  id: 'eternal-night',
  name: 'Eternal Night',
  origin: 'inferred',
  text: 'Send lieutenants for three scrolls and the Sun Stone, and put out the sun.',
  opener: house('Long Shadows', 0, 'The sun has had a good run.', 'Start each encounter with 2 more threat.', {
    sways: { encounterThreat: 2 },
  }),
  steps: [
    ...scrolls,
    inferred(
      'Sun Stone',
      15,
      'The wizards thought it was a very good lamp.',
      "From the Gold level on, it comes to light in Greyhaven's vault.",
      {
        brings: { item: SUN_STONE, at: 'greyhaven' },
        waitsFor: until('gold'),
      },
    ),
    inferred(
      'The Last Sunset',
      25,
      'It is, everyone agrees, a beautiful one.',
      'With the three scrolls at the Keep, and the Sun Stone there or at the Ruby Gate: you win.',
      {
        waitsFor: missingFromKeep,
        bought: wins,
      },
    ),
  ],
  ending: {
    name: 'The Morning After',
    heroes: 'The sun comes up, a little late. People stand in the street and clap.',
    overlord: 'Children are told about the sun, and the clever ones do not believe it.',
  },
};

const RUINS_NEEDED = 5;

const obsidianShackles: Plot = {
  id: 'obsidian-shackles',
  name: 'Obsidian Shackles',
  origin: 'house',
  text: 'Break the cities one by one, turn a hero, and chain the realm.',
  opener: house(
    'Black Glass',
    0,
    'It is mined by night, and it fits any neck.',
    'Start each dungeon with 3 more threat for each razed city.',
    {
      sways: { ruinThreat: 3 },
    },
  ),
  steps: [
    house('Overseers', 10, 'They do not carry the whips for show.', '', { gifts: { lieutenant: { command: 1 } } }),
    house(
      'Traitors at the Gate',
      15,
      'The night watch has new collars.',
      'From the Silver level on: each siege rolls one more die.',
      {
        sways: { siegeDice: 1 },
        waitsFor: until('silver'),
      },
    ),
    house(
      'The Slave Pits',
      20,
      'Nobody is idle, and nobody is paid.',
      'Each razed city gives 1 more conquest a week.',
      {
        sways: { ruinConquest: 1 },
      },
    ),
    inferred(
      'Brother Against Brother',
      25,
      'It was a present, and it will not come off.',
      'From the Silver level on: one hero is enslaved for good. As each of their turns starts, they roll a power die, and on a surge you play that turn.',
      {
        waitsFor: until('silver'),
        *bought(game) {
          const hero = yield* chooseFigure(game, 'Which hero is enslaved?', game.state.heroes, (each) =>
            conquestValue(game, each),
          );
          if (!hero) return;
          campaignOf(game.state).enslaved.push(hero.id);
          chronicle(game, `${game.nameOf(hero)} is enslaved.`);
        },
      },
    ),
    house(
      'The Shackles Close',
      30,
      'There is one click, heard everywhere.',
      `With ${RUINS_NEEDED} cities razed: you win.`,
      {
        waitsFor: (scene) =>
          ruins(scene).length < RUINS_NEEDED
            ? `It needs ${plural(RUINS_NEEDED - ruins(scene).length, 'more razed city', 'more razed cities')}.`
            : undefined,
        bought: wins,
      },
    ),
  ],
  ending: {
    name: 'The Weakest Link',
    heroes: 'All over Terrinoth, black glass cracks and falls. It is swept up and made into very ugly vases.',
    overlord: 'Terrinoth has never been so orderly. You can hear it clink from the border.',
  },
};

export const plots: readonly Plot[] = [ascension, eternalNight, obsidianShackles];

export const OBELISK = 'obelisk-of-journeys';

export const questItems: readonly Card[] = [
  {
    id: OBELISK,
    name: 'Obelisk of Journeys',
    origin: 'printed',
    text: "It fills Tamalir's vault, and is never moved.",
  },
  ...eternalNight.steps.flatMap(({ brings, name, origin }) => (brings ? { id: brings.item, name, origin } : [])),
];
