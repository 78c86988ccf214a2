import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { files } from '../../../../content/tomb-of-ice';
import { cellsUnder } from '../../../grid/base';
import { SIDES } from '../../../grid/cell';
import { Engine } from '../../../kernel/engine';
import { Random } from '../../../kernel/random';
import { content } from '../content';
import { ABILITIES, BONUSES } from '../model/keywords';
import { Board } from '../rules/board';
import { stanceOf } from '../rules/footing';
import { poseOn } from '../script/residents';
import { clear, explore, monstersIn, slay, stepOnto, tagged } from '../testing/exploring';
import { quest } from '../testing/overlord';
import { contentWithQuest } from './content';
import { questInfos } from './info';
import { questRules, setUpQuest } from './rule-set';

const [CAULDRON, DURNOG, HIVE, CASTLE, MAZE, TOMB] = Object.keys(files);
const planOf = (name) => contentWithQuest(name, files[name]).quest;
const areaOf = (name, id) => planOf(name).areas.find((area) => area.id === String(id));
const idsOf = (name) =>
  planOf(name)
    .areas.map(({ id }) => id)
    .join('');
/** The kinds of monster that even the smallest party meets. */
const kindsIn = (name, id) =>
  areaOf(name, id).residents.flatMap(({ entry }) => (entry.heroes > 2 ? [] : entry.monster));
const countIn = (name, id, kind) => kindsIn(name, id).filter((each) => each === kind).length;
const hasTerrain = (name, id, terrain) => areaOf(name, id).laid.rows.join('').includes(content.terrain[terrain].letter);
const doorsOf = (name, id) =>
  planOf(name).doors.filter(({ between }) => between.some((index) => planOf(name).areas[index].id === String(id)));

it('lists every file, under its own id and title', () => {
  const onDisk = readdirSync('content/tomb-of-ice').flatMap((path) => /(.+)\.yaml$/.exec(path)?.[1] ?? []);
  expect(Object.keys(files).sort()).toEqual(onDisk.sort());
  expect(Object.keys(files).map((name) => [`tomb-of-ice/${planOf(name).id}`, planOf(name).title])).toEqual(
    questInfos.map(({ id, title }) => [id, title]),
  );
});

// A chest is its curses, conquest, coins, treasures and feats.
// biome-ignore format: a table
const PRINTED = [
  { ids: 'TOI-q1-treachery] [TOI-q1-conquest', chestsId: 'TOI-q1-chests', name: CAULDRON, treachery: [2, 3, 4], conquest: 5,
    copper: ['1 2 0 1 0', '1 1 100 1 0', '2 0 0 1 1'], silver: ['2 2 0 1 0', '1 1 200 1 0', '1 1 0 1 0'], gold: [] },
  { ids: 'TOI-q2-treachery] [TOI-q2-conquest', chestsId: 'TOI-q2-chests', name: DURNOG, treachery: [2, 3, 4], conquest: 5,
    copper: ['1 1 0 1 0', '0 0 0 1 0', '2 2 0 1 0'], silver: ['1 2 0 1 0', '1 0 0 1 1', '2 3 0 1 0'], gold: [] },
  { ids: 'TOI-q3-treachery] [TOI-q3-conquest', chestsId: 'TOI-q3-chests', name: HIVE, treachery: [2, 3, 3], conquest: 6,
    copper: ['2 2 0 1 0', '1 1 0 1 0', '1 0 100 0 1'], silver: ['2 2 0 1 0', '1 0 0 1 1', '3 1 0 2 0'], gold: ['2 2 0 1 0', '3 3 0 1 0'] },
  { ids: 'TOI-q4-treachery] [TOI-q4-conquest', chestsId: 'TOI-q4-chests', name: CASTLE, treachery: [2, 4, 3], conquest: 6,
    copper: ['2 2 0 1 0', '1 1 0 1 0', '1 1 100 0 1'], silver: ['2 2 0 1 0', '1 0 0 1 1', '2 1 0 1 0'], gold: ['3 2 0 1 1', '3 3 0 1 0'] },
  { ids: 'TOI-q5-treachery] [TOI-q5-conquest', chestsId: 'TOI-q5-chests', name: MAZE, treachery: [2, 3, 4], conquest: 6,
    copper: ['1 2 0 1 0', '1 0 100 1 0', '2 1 0 1 1'], silver: ['2 3 0 1 0', '2 2 200 1 0', '1 1 0 1 0'], gold: ['2 1 0 1 1', '3 3 0 1 0'] },
  { ids: 'TOI-q6-treachery] [TOI-q6-conquest', chestsId: 'TOI-q6-chests', name: TOMB, treachery: [2, 3, 4], conquest: 6,
    copper: ['1 1 0 1 0', '1 1 0 1 0', '2 1 0 1 1'], silver: ['1 1 0 1 0', '2 1 0 1 1', '2 2 0 1 0'], gold: ['2 2 0 1 0', '3 2 0 1 1'] },
];

describe.each(PRINTED)('$name', ({ ids, chestsId, name, treachery, conquest, ...chests }) => {
  it(`starts with its printed treachery and conquest, and is lost at none [${ids}]`, () => {
    const [trap, event, monster] = treachery;
    expect(quest(name, { building: true }).state.overlord.treachery).toEqual({ trap, event, monster });
    const play = quest(name);
    expect(play.state.conquest).toBe(conquest);
    // Emptying the deck costs the party 3.
    play.arrange((state) => {
      state.conquest = 3;
      state.overlord.discards = state.plot.deck.flat().slice(1);
      state.plot.deck = [['danger']];
      state.overlord.deckSize = 1;
    });
    expect(play.endRound().state.outcome.winner).toBe('overlord');
  });

  it(`has every printed chest on its map [${chestsId}]`, () => {
    const { chests: listed, areas } = planOf(name);
    for (const [tier, printed] of Object.entries(chests)) {
      const lines = (listed[tier] ?? []).map((chest) =>
        ['curses', 'conquest', 'coins', 'treasure', 'feats'].map((part) => chest[part] ?? 0).join(' '),
      );
      expect(lines).toEqual(printed);
      const drawn = areas.flatMap(({ features }) => features).filter(({ entry }) => entry.chest === tier);
      expect(drawn).toHaveLength(printed.length);
    }
  });

  it('lets every large monster that can move walk out of its area', () => {
    const { areas, doors } = planOf(name);
    const map = {
      areas: areas.map(({ laid }) => laid),
      doors: doors.map((door) => ({ ...door, open: true })),
      links: [],
    };
    const board = new Board(map, content.terrain);
    for (const [index, { residents }] of areas.entries())
      for (const { entry, cells } of residents.filter(
        (each) => each.cells.length > 1 && each.entry.stats?.speed !== 0,
      )) {
        const { size } = content.monsters[entry.monster];
        const visited = areasOpenTo(board, size, poseOn(cells));
        expect(
          [...visited].filter((area) => area !== index),
          `${entry.monster} in ${index}`,
        ).not.toEqual([]);
      }
  });
});

function areasOpenTo(board, size, pose) {
  const stances = new Set([stanceOf(board, size, pose)]);
  for (const stance of stances)
    for (const next of stance.steps()) if (next.cells.every((cell) => board.isOpen(cell))) stances.add(next);
  return new Set([...stances].flatMap((stance) => cellsUnder(size, stance.pose).map((cell) => board.areaOf(cell))));
}

describe('the areas', () => {
  it('of the Cauldron hold beastmen, shades and the coven [TOI-q1-areas]', () => {
    expect(idsOf(CAULDRON)).toBe('012345');
    expect(kindsIn(CAULDRON, 1)).toContain('beastman');
    expect(kindsIn(CAULDRON, 2)).toContain('shade');
    expect(countIn(CAULDRON, 5, 'medusa')).toBeGreaterThan(1);
  });

  it('of the mine hold an ambush, ice, a table, pits and wendigos [TOI-q2-areas]', () => {
    expect(idsOf(DURNOG)).toBe('01234');
    expect(monstersIn(quest(DURNOG), 0)).not.toEqual([]);
    for (const [id, terrain] of [
      [1, 'ice'],
      [2, 'table'],
      [3, 'ice'],
      [3, 'pit'],
    ])
      expect(hasTerrain(DURNOG, id, terrain)).toBe(true);
    expect(countIn(DURNOG, 3, 'wendigo')).toBeGreaterThan(1);
  });

  it('of the mine are all open to Kanthar, with the blue door shut', () => {
    const { areas, doors } = planOf(DURNOG);
    const opened = doors.map((door) => ({ ...door, open: door.rune !== 'blue' }));
    const board = new Board({ areas: areas.map(({ laid }) => laid), doors: opened, links: [] }, content.terrain);
    expect(areasOpenTo(board, '2x2', quest(DURNOG).at('landing')).size).toBe(areas.length);
  });

  it('of the Hive fork, and hold shades, spiders, beetles and eggs [TOI-q3-areas]', () => {
    expect(idsOf(HIVE)).toBe('0123456');
    expect(new Set(doorsOf(HIVE, 0).map(({ between }) => between.join())).size).toBe(2);
    expect(kindsIn(HIVE, 2)).toContain('shade');
    expect([countIn(HIVE, 5, 'bane-spider'), countIn(HIVE, 5, 'shade')]).toEqual([2, 2]);
    expect(kindsIn(HIVE, 6)).toEqual(expect.arrayContaining(['bane-spider', 'lava-beetle', 'monster-egg']));
  });

  it('of the Castle hold its garrison, and a rune door shuts the hall [TOI-q4-areas]', () => {
    expect(idsOf(CASTLE)).toBe('012345678');
    const garrison = { 1: 'ogre beastman', 2: 'ogre beastman', 3: 'shade', 4: 'lava-beetle', 7: 'skeleton wendigo' };
    for (const [id, kinds] of Object.entries(garrison))
      expect(kindsIn(CASTLE, id)).toEqual(expect.arrayContaining(kinds.split(' ')));
    expect(countIn(CASTLE, 5, 'medusa')).toBe(3);
    expect(doorsOf(CASTLE, 8).map(({ rune }) => rune)).toEqual([expect.any(String)]);
    expect(areaOf(CASTLE, 8).features.map(({ entry }) => entry.marker)).toContain('glyph');
  });

  it('of the Maze hold beastmen, spiders, an ogre and Clubtail [TOI-q5-areas]', () => {
    expect(idsOf(MAZE)).toBe('0123456');
    for (const [id, kind] of Object.entries({ 0: 'beastman', 3: 'bane-spider', 4: 'ogre', 6: 'manticore' }))
      expect(kindsIn(MAZE, id)).toContain(kind);
  });

  it('of the Maze are locked to the north and east, and the last with the blue key [TOI-q5-rune-doors]', () => {
    const [north, east] = SIDES;
    const locked = quest(MAZE).state.map.doors.filter((door) => door.locked);
    expect(locked.map(({ facing }) => facing).sort()).toEqual([north, east].sort());
    expect(doorsOf(MAZE, 6).map(({ rune }) => rune)).toEqual(['blue']);
  });

  it('of the Tomb are joined by two stairs and a locked south door [TOI-q6-areas]', () => {
    const { areas, links } = planOf(TOMB);
    expect(idsOf(TOMB)).toBe('012345678');
    expect(kindsIn(TOMB, 2)).toContain('bane-spider');
    expect(kindsIn(TOMB, 6)).toEqual(expect.arrayContaining(['beastman', 'lava-beetle']));
    expect(
      links
        .map(({ between }) =>
          between
            .map((index) => areas[index].id)
            .sort()
            .join(''),
        )
        .sort(),
    ).toEqual(['36', '58']);
    const door = explore(quest(TOMB), 4).state.map.doors.find(({ rune }) => rune === 'blue');
    expect(door).toMatchObject({ facing: SIDES[2], open: false, key: 'smouldering-heart' });
  });
});

describe('a named monster', () => {
  const differences = (name, id, tag, heroes) => {
    const play = explore(quest(name, { config: { heroes } }), id);
    const { scene } = play;
    return tagged(play, tag).map((monster) => {
      const plain = { ...monster, extra: undefined };
      const changes = [...BONUSES, ...ABILITIES]
        .map((keyword) => [keyword, scene.rank(monster, keyword) - scene.rank(plain, keyword)])
        .filter(([, change]) => change !== 0);
      expect(monster.name).toBeTruthy();
      return [`${monster.master ? 'master ' : ''}${monster.card}`, Object.fromEntries(changes)];
    });
  };
  const printed = (kind, stat) => content.monsters[kind].master[stat];

  // biome-ignore format: a table
  const SHEETS = [
    ['The Old Crone [TOI-q1-old-crone]', CAULDRON, 5, 'crone', 'master medusa', 5, { armor: 5 - printed('medusa', 'armor') }],
    ['The Insect Queen [TOI-q3-queen]', HIVE, 6, 'queen', 'master bane-spider', 7,
      { speed: -printed('bane-spider', 'speed'), armor: 4 - printed('bane-spider', 'armor'), range: 3, burn: 1, poison: -1 }],
    ['Sardrac [TOI-q4-sardrac-stats]', CASTLE, 6, 'sardrac', 'ice-wyrm', 2, {}],
    ['Kosric [TOI-q4-kosric]', CASTLE, 8, 'kosric', 'ice-wyrm', 2, {}],
    ['Malandra [TOI-q4-malandra]', CASTLE, 8, 'malandra', 'master ice-wyrm', 6, {}],
    ['Clubtail [TOI-q5-clubtail]', MAZE, 6, 'clubtail', 'master manticore', 5, { knockback: 1, poison: -1 }],
    ['Styg [TOI-q6-styg]', TOMB, 7, 'styg', 'master demon', 2, {}],
    ['Each Priestess [TOI-q6-priestesses]', TOMB, 8, 'priestess', 'master shade', 7, { powerDice: 1 }],
  ];

  it.each(SHEETS)('differs from its card as printed: %s', (_, name, id, tag, kind, perHero, changes) => {
    for (const heroes of [2, 3]) {
      const sheet = [kind, { maxWounds: perHero * heroes, ...changes }];
      expect(differences(name, id, tag, heroes)).toEqual(tag === 'priestess' ? [sheet, sheet] : [sheet]);
    }
  });

  it.each([
    ['the Old Crone [TOI-q1-victory]', CAULDRON, 5, 'crone'],
    ['the Queen [TOI-q3-victory]', HIVE, 6, 'queen'],
    ['Clubtail [TOI-q5-victory]', MAZE, 6, 'clubtail'],
  ])('gives 4 conquest and the quest by dying: %s', (_, name, id, tag) => {
    const play = explore(quest(name), id);
    const { conquest } = play.state;
    slay(play, monstersIn(play, id).find((each) => !each.tag && each.card !== 'lava-beetle') ?? tagged(play, 'egg')[0]);
    expect(play.state.outcome).toBeNull();
    slay(play, tagged(play, tag)[0]);
    expect([play.state.outcome.winner, play.state.conquest]).toEqual(['heroes', conquest + 4]);
  });
});

describe("the expansion's cards", () => {
  it('add to the shop and the treasure decks, and two quests hold the Ring of Rogues [TOI-new-items]', () => {
    const { shop, decks } = quest(CAULDRON).state;
    expect(Object.values(shop).reduce((sum, copies) => sum + copies)).toBeGreaterThanOrEqual(24 + 2);
    for (const [tier, base] of Object.entries({ copper: 22, silver: 18, gold: 16 }))
      expect(decks[tier].flat().length).toBeGreaterThanOrEqual(base + 4);
    for (const name of [HIVE, CASTLE]) {
      const isRing = ({ entry }) => entry.item === 'ring-of-rogues';
      const area = planOf(name).areas.find(({ features }) => features.some(isRing));
      const play = stepOnto(clear(explore(quest(name), Number(area.id))), area.features.find(isRing).cell);
      expect([...play.hero('A').equipped, ...play.hero('A').pack]).toContain('ring-of-rogues');
    }
  });

  it.each(['arvel-worldwalker', 'karnon', 'laughin-buldar', 'okaluk-and-rakash', 'shiver', 'zyla'])(
    'put %s in the pool that heroes are drawn from [TOI-hero-pool]',
    (hero) => {
      const state = setUpQuest(contentWithQuest(CAULDRON, files[CAULDRON]), { heroes: 2 });
      const pools = [];
      const script = (request) => {
        if (request.deck === 'heroes') pools.push(request.among);
        return request.among.includes(hero) ? hero : request.among[0];
      };
      const position = { checkpoint: state, answers: [], random: Random.seeded(1).save(), seenDice: [] };
      const engine = new Engine(questRules(contentWithQuest(CAULDRON, files[CAULDRON])), position, { script });
      expect(engine.state.heroes[0].card).toBe(hero);
      expect(pools[0]).toEqual(Object.keys(content.heroes));
    },
  );
});
