import type { Content } from '../../../../games/descent1/model/cards';
import { ABILITIES } from '../../../../games/descent1/model/keywords';
import type { Verb } from '../../../../games/descent1/script/effect';
import { capitalised } from '../../../../kernel/words';
import { humanised, optionsOf, type Vocabulary, type Word } from '../../../editor/form/vocabulary';
import { pickLists } from './pick-lists';
import { WHO_NAMES } from './sentences';
import type { Dialect } from './survey';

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

export function effectWords(dialect: Dialect, cardNames: Word['names']): Vocabulary {
  const { marks, tags, monsters, places, grounds, areas } = pickLists(dialect);
  const who: Word = { names: (value) => capitalised(WHO_NAMES[value] ?? value) };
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

export function ranksWord(content: Content): Word {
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
