import type { z } from 'zod';
import { type Encounter, questSchema } from '../../../../games/descent2/quest/schema';
import { SETTING_NAMES } from '../../../board/scenery/palettes';
import { type Option, optionsOf, type Vocabulary, type Word } from '../../../editor/form/vocabulary';
import { type Fields, fieldsOf, listOf, type Path, textOf, textsUnder, valueAt } from '../../../editor/text/data';
import { cards } from '../in-use';
import { groupText, objectiveText, triggerText } from './sentences';
import { groupName, surveyOf } from './survey';

type Options = NonNullable<Word['options']>;

const listIn = (data: Fields, path: Path, list: string): Fields[] =>
  listOf(valueAt(data, [...path.slice(0, 2), list])).map(fieldsOf);

const places: Options = (data, path) =>
  optionsOf([...surveyOf({ text: '', shift: { x: 0, y: 0 }, data }, Number(path[1])).layout.places.keys()], 'Places');

const groups: Options = (data, path) =>
  listIn(data, path, 'groups').map((group) => ({
    value: textOf(group.tag ?? group.monster ?? group.lieutenant),
    label: groupName(group),
    group: 'Figures',
  }));

const figures: Options = (data, path) => [
  ...groups(data, path),
  ...optionsOf(
    [
      ...textsUnder(listIn(data, path, 'groups'), 'masterTag'),
      ...textsUnder(listIn(data, path, 'figures'), 'tag'),
      'heroes',
    ],
    'Figures',
  ),
];

const tokens: Options = (data, path) => optionsOf(textsUnder(listIn(data, path, 'tokens'), 'tag'), 'Tokens');

const notes: Options = ({ encounters }) =>
  optionsOf([
    ...textsUnder(encounters, 'note'),
    ...textsUnder(encounters, 'id'),
    ...(listOf(encounters).length > 1 ? ['heroes-won-1', 'overlord-won-1'] : []),
  ]);

const powers =
  (...kinds: string[]): Options =>
  () =>
    Object.values(cards.powers)
      .filter(({ id, kind }) => kinds.includes(kind) && !id.includes('/'))
      .map(({ id, name }) => ({ value: id, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label));

const both =
  (...lists: (Options | Option)[]): Options =>
  (data, path) =>
    lists.flatMap((list) => (typeof list === 'function' ? list(data, path) : list));

const { shape } = questSchema.shape.encounters.element;

const said =
  <Value>(schema: z.ZodType<Value>, say: (value: Value) => string): Word['summary'] =>
  (value) => {
    const { data } = schema.safeParse(value);
    return data === undefined ? undefined : say(data);
  };

const effects = (label: string, help?: string): Word => ({
  label,
  help,
  item: 'an effect',
  more: 'Add a condition or more',
  starters: (field) => !['if', 'unless', 'each'].includes(field),
});

const MOMENTS: Record<Encounter['triggers'][number]['when'], string> = {
  start: 'The encounter starts',
  'hero-start': 'A hero’s turn starts',
  'overlord-start': 'The overlord’s turn starts',
  'round-end': 'A round ends',
  enters: 'A figure enters a space',
  defeated: 'A figure is defeated',
  end: 'The encounter ends',
};

const TYPES: Record<Encounter['objectives'][number]['type'], string> = {
  use: 'Use a token',
  carry: 'Carry a token',
  escape: 'Leave the map',
  slay: 'Defeat a figure',
  hold: 'Hold a place',
};

const yes = (label: string): Word => ({ label, names: () => 'Yes' });
const isGroupOf =
  (kind: string) =>
  (group: Fields): boolean =>
    kind in group;
const isUndecided = (group: Fields): boolean => !['monster', 'open', 'lieutenant'].some((kind) => kind in group);
const nameOf: Word['summary'] = (value) => textOf(fieldsOf(value).name) || undefined;

export const vocabulary: Vocabulary = {
  '^': { shown: ['route', 'rewards'] },
  '^.id': { help: 'The name of its file.' },
  route: { label: 'The way there, in a campaign', item: 'a travel icon' },
  rewards: { label: 'Campaign rewards for the winner' },
  'rewards.heroes': { more: 'Add a reward' },
  'rewards.overlord': { more: 'Add a reward' },
  xp: { label: 'Extra XP' },
  relic: { options: powers('relic') },
  citizen: { label: 'Gain a citizen', options: powers('citizen') },
  encounters: { shown: ['rules', 'triggers', 'figures', 'tokens'] },
  setting: { label: 'Look', options: () => optionsOf(SETTING_NAMES) },
  goal: { label: 'Each side’s goal, in words' },
  rules: { label: 'Special rules', help: 'In words, for the players. Only objectives and triggers make them happen.' },
  endings: { label: 'Read out when a side wins' },
  timeUp: { label: 'Then who wins', names: (side) => (side === 'score' ? 'The higher score' : undefined) },
  needs: { label: 'Points that win at once', shown: ['heroes', 'overlord'] },
  groups: {
    label: 'Monster groups',
    item: 'a group',
    shown: ['at'],
    starters: (field) => ['monster', 'open', 'lieutenant'].includes(field),
    summary: said(shape.groups.element, groupText),
  },
  monster: {
    kept: true,
    fits: isUndecided,
    options: () => Object.values(cards.breeds).map(({ id, name }) => ({ value: id, label: name })),
  },
  lieutenant: {
    kept: true,
    fits: isUndecided,
    options: () => Object.entries(cards.lieutenants).map(([value, label]) => ({ value, label })),
  },
  'groups.open': { label: 'Open group, of these traits', item: 'a trait', fits: isUndecided },
  tag: { help: 'What objectives and triggers know it by.' },
  masterTag: { label: 'Its master’s own tag', help: 'This makes the master a named monster.' },
  only: { label: 'Starts with only' },
  unlimited: yes('No group limit'),
  knockedOut: { ...yes('Only knocked out'), fits: isGroupOf('lieutenant') },
  reinforce: { label: 'Reinforcements each turn' },
  extraHealth: { label: 'Extra Health', help: 'For a master or a lieutenant.' },
  at: { label: 'Starts at', options: places },
  'reinforce.at': { label: 'Where', options: both(places, figures) },
  'spawn.at': { label: 'Where', options: both(places, figures, { value: 'here', label: 'Where it happened' }) },
  figures: { label: 'Allies and objects', item: 'a figure', summary: nameOf },
  tokens: { label: 'Quest tokens', item: 'a token', summary: nameOf },
  defense: { item: 'a die' },
  gains: { label: 'Abilities', item: 'an ability', options: powers('effect', 'ability') },
  objectives: { item: 'an objective', shown: ['token'], summary: said(shape.objectives.element, objectiveText) },
  type: { label: 'Task', names: (type) => textOf(valueAt(TYPES, [type])) },
  label: { label: 'On its button' },
  token: { options: tokens },
  to: { options: places },
  place: { options: places },
  'legend.place': { label: 'Places', item: 'a place', options: places, free: true },
  legend: { more: 'Add something' },
  high: yes('High ground'),
  stairs: yes('Stairs'),
  locked: yes('Locked'),
  'legend.open': yes('Starts open'),
  search: { label: 'Search token, least heroes' },
  who: { options: figures },
  by: { label: 'Only by', options: figures },
  'affect.who': { options: both({ value: 'self', label: 'That figure' }, figures) },
  times: { label: 'Times needed' },
  decoys: effects('At a false token', 'Only one token, at random, is the right one.'),
  fail: effects('On a failed test'),
  do: effects('Then'),
  'objectives.do': effects('Then, instead of a point'),
  unique: effects('The unique search token', 'One search token does this in the place of a card.'),
  triggers: { item: 'a trigger', more: 'Add a condition', summary: said(shape.triggers.unwrap().element, triggerText) },
  when: { names: (moment) => textOf(valueAt(MOMENTS, [moment])) },
  round: { label: 'Only in round' },
  from: { label: 'From round' },
  once: yes('Only once'),
  if: { label: 'Only if noted', options: notes },
  unless: { label: 'Unless noted', options: notes },
  each: { label: 'For each', options: both(figures, tokens) },
  tell: { label: 'Tell some story' },
  note: { label: 'Keep a note', help: 'Later effects can depend on it.' },
  affect: { label: 'Harm, heal or move figures', shown: ['damage'] },
  'affect.test': { label: 'Spared by a test of' },
  send: { label: 'Move to', options: places },
  remove: yes('Leaves the map'),
  spawn: { label: 'Place monsters' },
  group: { options: groups },
  unlock: { label: 'Unlock the doors at', options: places },
  destroy: { label: 'Remove the doors at', options: places },
  ignite: { label: 'Make hazards of', options: places },
  reveal: yes('Reveal the influence'),
  draw: { label: 'The overlord draws' },
  discard: { label: 'The overlord discards' },
  law: { label: 'Start a rule', options: powers('effect') },
  score: { label: 'Score a point for' },
  win: { label: 'Victory for' },
  influence: { help: 'A secret twist, which some effect must reveal.' },
  pick: { label: 'It is' },
  effects: { label: 'Twists', item: 'a twist', summary: nameOf },
};
