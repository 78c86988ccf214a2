import type { Content } from '../../../../games/descent1/model/cards';
import { ABILITIES } from '../../../../games/descent1/model/keywords';
import type { Verb } from '../../../../games/descent1/script/effect';
import { layableTerrain } from '../../../../games/descent1/script/legend';
import type { Trigger } from '../../../../games/descent1/script/trigger';
import { capitalized, cardById, cardName } from '../../../../games/descent1/text/names';
import { spotsOf } from '../../../../grid/notation';
import { humanised, type Option, optionsOf, type Vocabulary, type Word } from '../../../editor/form/vocabulary';
import { type Fields, fieldsOf, listOf, type Path, textOf, textsUnder, valueAt } from '../../../editor/text/data';
import { PLACE_NAMES, Teller, WHO_NAMES } from './sentences';
import type { Dialect } from './survey';

const MOMENTS: Record<Trigger['when'], string> = {
  revealed: 'The area is revealed',
  'round-start': 'A round starts',
  'overlord-turn-start': 'The overlord’s turn starts',
  'overlord-turn-end': 'The overlord’s turn ends',
  'hero-enters': 'A hero steps on a space',
  'hero-stops': 'A hero ends a move',
  'hero-turn-end': 'A hero ends a turn',
  'hero-leaves': 'A hero goes to town',
  'monster-killed': 'A monster is killed',
  'villager-saved': 'A villager is saved',
  'item-taken': 'An item is picked up',
  'marker-taken': 'An event marker is taken',
  'task-done': 'A task is done',
  'altar-woken': 'An altar is woken',
};

const VERBS: Record<Verb, readonly [group: string, label: string, help?: string]> = {
  say: ['Story', 'Write in the log'],
  tell: ['Story', 'Show a story card'],
  goal: ['Story', 'Change the goal'],
  win: ['Story', 'The heroes win'],
  conquest: ['Rewards', 'Gain conquest', 'Below 0, the party loses it.'],
  threat: ['Rewards', 'Drain threat', 'Below 0, the dark gains it.'],
  coins: ['Rewards', 'Give or take coins'],
  item: ['Rewards', 'Give an item'],
  potion: ['Rewards', 'Give a potion'],
  treasure: ['Rewards', 'Draw treasure'],
  feat: ['Rewards', 'Draw a feat'],
  treasury: ['Rewards', 'Coins for the party'],
  xp: ['Rewards', 'XP for each hero'],
  permanent: ['Rewards', 'A gift for the campaign'],
  reward: ['Rewards', 'Earn the rumor’s reward'],
  harm: ['Heroes', 'Harm heroes', 'Armor does not stop it.'],
  heal: ['Heroes', 'Heal heroes'],
  trap: ['Heroes', 'Spring a trap', 'These effects count as one trap card.'],
  strain: ['Heroes', 'Strain heroes', 'Each loses 1 fatigue or takes 1 wound.'],
  take: ['Heroes', 'Take an item away'],
  boon: ['Heroes', 'A boon for one turn'],
  loseOrders: ['Heroes', 'Heroes lose their orders'],
  teleport: ['Heroes', 'Teleport heroes'],
  drag: ['Heroes', 'Drag heroes'],
  gather: ['Heroes', 'Gather the heroes in an area'],
  muster: ['Monsters', 'Place new monsters'],
  summon: ['Monsters', 'Summon a tagged monster'],
  spawn: ['Monsters', 'Spawn groups'],
  monsterCard: ['Monsters', 'Draw a monster card'],
  monsters: ['Monsters', 'Harm, heal or move monsters'],
  hatch: ['Monsters', 'Hatch an egg'],
  stripMasters: ['Monsters', 'Masters lose abilities'],
  areaGives: ['Monsters', 'The area strengthens monsters'],
  darkPower: ['Monsters', 'Roll a dark power'],
  calm: ['Monsters', 'Rounds with no event'],
  terrain: ['The map', 'Lay terrain'],
  marker: ['The map', 'Lay a chest, coins or a glyph'],
  unmark: ['The map', 'Take event markers off'],
  reveal: ['The map', 'Reveal an area'],
  removeDoors: ['The map', 'Remove rune doors'],
  unlock: ['The map', 'Give a runekey'],
  holdDoor: ['The map', 'Hold the door shut'],
  caveIn: ['The map', 'Seal an unexplored door'],
  deadenGlyphs: ['The map', 'Darken the glyphs'],
  wind: ['The map', 'Raise a wind'],
  turn: ['The map', 'Turn part of the room'],
  roll: ['Choices and rules', 'Roll a power die'],
  test: ['Choices and rules', 'Test a hero'],
  choose: ['Choices and rules', 'Offer a choice'],
  task: ['Choices and rules', 'Set a task'],
  each: ['Choices and rules', 'For each hero…'],
  standing: ['Choices and rules', 'Start a standing rule'],
};

const BONUS_NAMES: Readonly<Record<string, string>> = {
  maxWounds: 'Wounds',
  maxFatigue: 'Fatigue',
  either: 'Damage or range',
  surges: 'Free surges',
  seePast: 'Sees past figures',
};
const USUAL_BONUSES = ['maxWounds', 'armor', 'speed', 'damage', 'range', 'powerDice', 'surges'];

/** The names that a file defines, for its pick-lists. */
function pickLists(
  dialect: Dialect,
): Record<
  'marks' | 'tags' | 'monsters' | 'places' | 'grounds' | 'areas' | 'triggers' | 'subjects',
  NonNullable<Word['options']>
> {
  const { content } = dialect;
  const cards = (deck: readonly { id: string; name: string }[], group?: string): Option[] =>
    deck.map(({ id, name }) => ({ value: id, label: name, group })).sort((a, b) => a.label.localeCompare(b.label));
  const drawn = (data: Fields): Fields[] => {
    const meanings: Fields = { ...dialect.standard(data), ...fieldsOf(data.legend) };
    return [...new Set(spotsOf(textOf(data.map)).map(({ letter }) => letter))].map((letter) =>
      fieldsOf(meanings[letter]),
    );
  };
  const siblings = (data: Fields, path: Path): readonly unknown[] =>
    listOf(valueAt(data, path.slice(0, path.indexOf('triggers') + 1)));
  const marks = (data: Fields): Option[] => optionsOf(textsUnder(drawn(data), 'mark'), 'Marks on the map');
  const tags = (data: Fields): Option[] => {
    const known = [...drawn(data), ...listOf(data.reserves).map(fieldsOf)];
    const names = [
      ...textsUnder([known, data.areas, data.triggers], 'tag'),
      ...(data.deck === 'lair' ? ['avatar'] : []),
    ];
    return optionsOf(names, 'Tagged monsters').map((option) => {
      const name = textOf(known.find(({ tag }) => tag === option.value)?.name);
      return { ...option, label: name || option.label };
    });
  };
  const monsters = (data: Fields): Option[] => [
    ...tags(data),
    ...cards(Object.values(content.monsters), 'Any of a kind'),
  ];
  return {
    marks,
    tags,
    monsters,
    places: (data) => [
      ...marks(data),
      ...Object.entries(PLACE_NAMES).map(([value, name]) => ({
        value,
        label: capitalized(name),
        group: 'Other places',
      })),
    ],
    grounds: (data) => [...marks(data), ...cards(layableTerrain(content), 'Terrain')],
    areas: (data) =>
      Object.entries(fieldsOf(data.areas)).map(([id, area]) => ({
        value: /^\d\d?$/.test(id) ? Number(id) : id,
        label: `${id}: ${textOf(fieldsOf(area).name)}`,
      })),
    triggers: (data, path) => optionsOf(siblings(data, path).flatMap((trigger) => textOf(fieldsOf(trigger).id) || [])),
    subjects(data, path) {
      const { when } = fieldsOf(valueAt(data, path.slice(0, -1)));
      if (when === 'item-taken') return cards(Object.values(content.items));
      const effects = siblings(data, path).map((trigger) => fieldsOf(trigger).do);
      return when === 'task-done' ? optionsOf(textsUnder(effects, 'id')) : monsters(data);
    },
  };
}

function triggerWords(dialect: Dialect): Vocabulary {
  const { marks, tags, monsters, grounds, triggers, subjects } = pickLists(dialect);
  const during =
    (pattern: RegExp) =>
    ({ when }: Fields): boolean =>
      pattern.test(textOf(when));
  return {
    triggers: {
      item: 'a trigger',
      shown: ['which', 'at'],
      more: 'Add a condition',
      summary(value, data) {
        const trigger = dialect.trigger.safeParse(value).data as Trigger | undefined;
        return trigger && new Teller(dialect.content, data).trigger(trigger);
      },
    },
    when: { names: (moment) => MOMENTS[moment as Trigger['when']] },
    'triggers.id': { label: 'Its own name', help: 'Other triggers can then wait for it.' },
    'triggers.at': {
      label: 'Where',
      options: (data, path) => [...marks(data, path), { value: 'start', label: 'The first area' }],
      fits: during(/^(hero|marker|altar)-/),
    },
    'triggers.which': { options: subjects, fits: during(/^(monster|villager|item|task)-/) },
    'triggers.turn': { label: 'On overlord turn', fits: during(/^overlord-/) },
    every: { label: 'Every so many rounds', fits: (trigger) => trigger.when === 'round-start' || 'turn' in trigger },
    here: { label: 'It fell in this area', fits: during(/^monster-/) },
    lastOut: { label: 'The last hero out', fits: during(/^hero-leaves/) },
    once: { label: 'Only once' },
    cleared: { label: 'If dead in the area', names: (which) => (which === 'all' ? 'All monsters' : 'All masters') },
    living: { label: 'If still alive', options: monsters },
    dead: { label: 'If all dead', item: 'a tag', options: tags },
    held: { label: 'If heroes stand on', item: 'a place', options: grounds },
    vacant: { label: 'If no hero is on', options: grounds },
    manned: { label: 'If a monster is on', options: grounds },
    left: { label: 'If a marker is left on', options: marks },
    bare: { label: 'If no marker is left on', options: marks },
    after: { label: 'Only after trigger', options: triggers },
    unless: { label: 'Only before trigger', options: triggers },
  };
}

function effectWords(dialect: Dialect, cardNames: Word['names']): Vocabulary {
  const { marks, tags, monsters, places, grounds, areas } = pickLists(dialect);
  const who: Word = { names: (value) => capitalized(WHO_NAMES[value] ?? value) };
  const effects = (label: string): Word => ({
    label,
    item: 'an effect',
    single: true,
    starters: (verb) => verb !== 'holdDoor',
  });
  const yes: Word = { names: () => 'Yes' };
  const extras: Partial<Record<Verb, Word>> = {
    ...Object.fromEntries(['strain', 'potion', 'feat', 'loseOrders'].map((verb) => [verb, who])),
    ...Object.fromEntries(['reward', 'darkPower', 'caveIn', 'deadenGlyphs', 'wind'].map((verb) => [verb, yes])),
    stripMasters: ranksWord(dialect.content),
    areaGives: ranksWord(dialect.content),
    win: { start: () => 'The heroes have won.' },
    harm: { start: () => ({ who: 'hero', wounds: 1 }) },
    heal: { start: () => ({ who: 'hero', wounds: 1 }) },
    coins: { start: () => ({ who: 'hero', amount: 50 }) },
    monsters: { shown: ['which', 'wounds'] },
    standing: { shown: ['gives'] },
    summon: { shown: ['at', 'area'] },
    roll: { shown: ['blank', 'surge', 'enhancement'] },
    test: { shown: ['pass', 'fail'] },
    choose: { item: 'an option', shown: ['do'] },
    trap: effects(VERBS.trap[1]),
    unmark: { options: marks },
    hatch: { options: monsters },
    gather: { options: areas },
    reveal: { options: areas },
  };
  const verbs = Object.entries(VERBS).map(([verb, [group, label, help]]): [string, Word] => [
    verb,
    { ...extras[verb as Verb], group, label, help },
  ]);
  return {
    ...Object.fromEntries(verbs),
    do: effects('Then'),
    blank: effects('On a blank'),
    surge: effects('On a surge'),
    enhancement: effects('On an enhancement'),
    pass: effects('On a pass'),
    fail: effects('On a fail'),
    'rumor.first': effects('As it is drawn'),
    'rumor.reward': effects('Its reward'),
    who,
    at: { label: 'Where', options: places },
    to: { label: 'Move to', options: places },
    on: { label: 'Standing on', options: grounds },
    off: { label: 'Not standing on', options: grounds },
    toward: { options: grounds },
    around: { options: marks },
    which: { options: monsters },
    near: { options: monsters },
    for: { options: (data, path) => [...optionsOf(['heroes', 'monsters']), ...monsters(data, path)] },
    'summon.tag': { label: 'Monster', options: tags },
    'summon.at': { label: 'On the mark', options: marks },
    'summon.area': { label: 'Or in the area', options: areas },
    'summon.tell': { label: 'Story card' },
    'harm.trap': { label: 'It counts as a trap' },
    'monsters.heal': { label: 'Heal' },
    'marker.marker': { label: 'What' },
    'terrain.terrain': { label: 'What', names: cardNames },
    'take.item': { label: 'Item', names: cardNames },
    'item.item': { label: 'Item', names: cardNames },
    'task.id': { label: 'Its name for triggers' },
    'task.name': { label: 'What is to be done' },
    save: { label: 'Escapes on a' },
    most: { label: 'Most in play' },
    cleanse: { label: 'Removes all tokens' },
    warded: { label: 'It takes no wounds' },
    ring: { label: 'Ringed with', names: cardNames },
    needs: { label: 'Enhancements needed' },
    tokens: { more: 'Add a token' },
    traits: { item: 'a trait' },
    groups: { item: 'a group', shown: ['count'] },
    'groups.master': { names: (value) => ({ true: 'Yes', false: 'No' })[value] ?? 'On a blue miss' },
    'groups.perHero': { label: 'More for each hero' },
    while: { more: 'Add a condition' },
  };
}

function ranksWord(content: Content): Word {
  const isAbility = (keyword: string): boolean => ABILITIES.some((each) => each === keyword);
  const abilities: Readonly<Partial<Record<string, { name: string; text?: string }>>> = content.abilities;
  return {
    more: 'Add a bonus or ability',
    each: (keyword) =>
      isAbility(keyword)
        ? { label: abilities[keyword]?.name, help: abilities[keyword]?.text, group: 'Keywords' }
        : {
            label: BONUS_NAMES[keyword] ?? humanised(keyword),
            group: USUAL_BONUSES.includes(keyword) ? 'Bonuses' : 'Rarer bonuses',
          },
  };
}

export function vocabularyFor(dialect: Dialect): Vocabulary {
  const { content } = dialect;
  const names = (id: string): string | undefined => cardById(content, id)?.name;
  const ranks = ranksWord(content);
  const loot = {
    curses: 'Curses',
    conquest: 'Conquest',
    coins: 'Coins each',
    treasure: 'Treasures each',
    feats: 'Feats each',
  };
  const chest: Word = {
    item: 'a chest',
    shown: Object.keys(loot),
    each: (field) => ({ label: textOf(valueAt(loot, [field])) }),
    summary: (value) =>
      Object.entries(loot)
        .flatMap(([field, label]) => (fieldsOf(value)[field] ? `${label}: ${textOf(fieldsOf(value)[field])}` : []))
        .join(' · ') || 'Empty',
  };
  const minions: Word = {
    more: 'Add a monster',
    each: (kind) => ({
      label: kind.replace(
        /^(master-)?(.*)/,
        (_, master, id: string) => `${cardName(content, id)}${master ? ', master' : ''}`,
      ),
    }),
  };
  return {
    ...effectWords(dialect, names),
    ...triggerWords(dialect),
    '^': {
      shown: [
        'story',
        'rules',
        'goal',
        'setting',
        'triggers',
        'treachery',
        'chests',
        'reserves',
        'monsterCard',
        'glyphRoll',
        'rubbleIsWall',
        'keyless',
        'minions',
        'rumor',
        'ambush',
      ],
    },
    '^.id': { label: 'Id', help: 'The name of its file.' },
    '^.goal': { label: 'Goal', help: 'One line, always on the screen.' },
    '^.kind': {
      names: (kind) =>
        kind === 'dungeon-card' ? 'A room on the way' : kind === 'objective' ? 'The last room' : 'The entrance',
    },
    '^.conquest': { label: 'Starting conquest', help: 'The heroes lose when it runs out.' },
    '^.monsterCard': {
      label: 'Draw a monster card here',
      onByDefault: true,
      fits: ({ kind }) => kind === 'dungeon-card',
    },
    glyphRoll: { label: 'Roll for a glyph here', onByDefault: true, fits: ({ kind }) => kind === 'dungeon-card' },
    story: { help: 'Read out as it begins.' },
    rules: { label: 'Special rules', help: 'In words, for the players. Only triggers make them happen.' },
    setting: { label: 'Look' },
    '^.setting': { label: 'Look', kept: true },
    areas: { shown: ['story', 'triggers'] },
    'areas.story': { label: 'Story, read as it is revealed' },
    rubbleIsWall: { label: 'Rubble is as solid as wall' },
    treachery: {
      label: 'The overlord’s treachery',
      shown: ['event', 'trap', 'monster'],
      each: (field) => ({ label: `${capitalized(field)}s` }),
    },
    chests: { help: 'A chest on the map draws one line of its colour.', more: 'Add a colour' },
    copper: chest,
    silver: chest,
    gold: chest,
    reserves: {
      item: 'a reserve',
      help: 'Monsters that only a trigger summons.',
      shown: ['monster', 'master', 'name', 'tag'],
      start: () => ({ monster: 'beastman', tag: 'reserve' }),
    },
    minions: {
      help: 'The overlord picks one group to place.',
      more: 'Add a group',
      each: (group) => ({ ...minions, label: `Group ${group}` }),
      fits: ({ deck }) => deck !== 'outdoors',
    },
    ...Object.fromEntries(Array.from('ABCD', (group) => [group, minions])),
    rumor: { fits: ({ deck }) => deck === 'rumor' },
    heard: { label: 'What is heard in the tavern' },
    distance: { label: 'Least trails away' },
    byTrigger: { label: 'A trigger earns it' },
    keyless: { label: 'The leader holds no red key', fits: ({ deck }) => deck !== 'outdoors' },
    '^.ambush': { label: 'Ambushed on a', item: 'a face', fits: ({ deck }) => deck === 'outdoors' },
    box: { label: 'Needs the box' },
    legend: { shown: ['master', 'name', 'tag', 'leader', 'gives', 'perHero'], more: 'Add something' },
    monster: { names, kept: true },
    'legend.name': { help: 'A name makes it a named monster.' },
    tag: { help: 'What triggers know it by.' },
    'legend.title': { label: 'Called', help: 'A title only: it is not a named monster.' },
    leader: { label: 'Leader', help: 'The heroes’ bots go for it.' },
    confined: { label: 'It never leaves its area' },
    heroes: { label: 'Only with this many heroes', start: () => 3 },
    stats: { label: 'Its own numbers', help: 'In the place of its card’s.', shown: ['wounds', 'armor', 'speed'] },
    gives: { ...ranks, label: 'Extras' },
    perHero: { ...ranks, label: 'Extras for each hero' },
    immune: { label: 'Immune to', item: 'an immunity', names },
    carrying: { label: 'If the hero has', names },
    notCarrying: { label: 'If the hero lacks', names },
    'legend.item': { label: 'Item', names },
    'legend.terrain': { label: 'Terrain', names },
    'legend.marker': { label: 'Marker' },
    key: { label: 'Only opened by', names },
    door: { names: (door) => ({ plain: 'Plain', none: 'None: an open border' })[door] },
    mark: {
      help: 'What triggers know these spaces by.',
      free: true,
      options: pickLists(dialect).marks,
      start: () => 'mark-1',
    },
  };
}
