import { cardById, cardName } from '../../../../games/descent1/text/names';
import { capitalised } from '../../../../kernel/words';
import { type Vocabulary, type Word } from '../../../editor/form/vocabulary';
import { fieldsOf, textOf, valueAt } from '../../../editor/text/data';
import { effectWords, ranksWord } from './effect-words';
import { pickLists } from './pick-lists';
import type { Dialect } from './survey';
import { triggerWords } from './trigger-words';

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
      each: (field) => ({ label: `${capitalised(field)}s` }),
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
