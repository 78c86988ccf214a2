import { capitalised, listed, plural } from '../../../kernel/words';
import type { Content } from '../model/cards';
import { cardName } from '../text/names';
import { describeRanks } from '../text/ranks';
import { type Effect, type Group, type Harm, type Verb, type Verbs, verbOf, type Who } from './effect';

const SUBJECTS: Record<Who, string> = {
  hero: 'that hero',
  near: 'that hero and each hero beside them',
  area: 'each hero in the area',
  all: 'each hero in the dungeon',
  party: 'each hero',
  weakest: 'the most wounded hero',
  chosen: "a hero of the party's choice",
};

const some = (parts: readonly (string | false | undefined | 0)[]): string =>
  listed(parts.filter((part) => typeof part === 'string'));
const tokensOf = (tokens: Harm['tokens']): string[] =>
  Object.entries(tokens ?? {}).map(([name, count]) => plural(count, `${name} token`));

function formulaOf({ count = 0, perHero = 0 }: Group): string {
  const share = perHero === 1 ? 'h' : Number.isInteger(1 / perHero) ? `h/${1 / perHero}` : `${perHero}h`;
  return [count > 0 && count, perHero > 0 && share].filter(Boolean).join(' + ');
}

/** With `size`, the group as it is for this party now; without, as it is printed, h being the number of heroes. */
export function describeGroup(content: Content, group: Group, size?: number): string {
  const { monster, max, master, heroes, stage } = group;
  const limits = [
    max && `at most ${max}`,
    heroes && `with ${heroes} or more heroes`,
    stage && `from the ${stage} stage`,
  ];
  const note = [master === 'roll' && 'a master on a blue miss', ...(size === undefined ? limits : [])]
    .filter(Boolean)
    .join(', ');
  return `${size ?? formulaOf(group)} ${master === true ? 'master ' : ''}${cardName(content, monster)}${note && ` (${note})`}`;
}

function describeHarm({ who, wounds, tokens, fatigue, save, dodgeDice, trap }: Harm): string {
  const taken = some([wounds && `${plural(wounds, 'wound')} that armor cannot stop`, ...tokensOf(tokens)]);
  const what = some([(taken && `takes ${taken}`) || false, fatigue && `loses ${fatigue} fatigue`]);
  const escape = save ? `, unless they roll ${save === 'enhancement' ? 'an' : 'a'} ${save}` : '';
  return `${trap ? 'trap: ' : ''}${SUBJECTS[who]} ${what}${dodgeDice ? `, less 1 wound for each surge on ${plural(dodgeDice, 'power die', 'power dice')}` : ''}${escape}`;
}

const WORDS: { [V in Verb]: (argument: Verbs[V], content: Content) => string } = {
  say: () => '',
  tell: () => '',
  goal: () => '',
  trap: (effects, content) => `trap: ${clauses(content, effects).replaceAll('trap: ', '')}`,
  strain: (who) => `${SUBJECTS[who]} loses 1 fatigue or takes 1 wound`,
  take: ({ who, item }, content) => `${SUBJECTS[who]} gives up one ${cardName(content, item)}`,
  unmark: () => 'the encounter is over',
  summon: () => 'a monster arrives',
  hatch: () => 'an egg may hatch',
  gather: () => 'every hero is moved',
  reveal: () => 'an area is revealed',
  removeDoors: (rune) => `the ${rune} rune doors are removed`,
  unlock: (rune) => `the ${rune} rune doors are unlocked`,
  harm: describeHarm,
  heal: ({ who, wounds, fatigue, cleanse }) =>
    `${SUBJECTS[who]} ${some([wounds && `heals ${wounds}`, fatigue && `regains ${fatigue} fatigue`, cleanse && 'sheds all effect tokens'])}`,
  coins: ({ who, amount }) => `${SUBJECTS[who]} ${amount < 0 ? 'loses' : 'gains'} ${Math.abs(amount)} coins`,
  item: ({ who, item }, content) => `${SUBJECTS[who]} gains one ${cardName(content, item)}`,
  potion: (who) => `${SUBJECTS[who]} gains a potion of their choice`,
  treasure: ({ who, count = 1 }) => `${SUBJECTS[who]} draws ${plural(count, 'treasure')}`,
  feat: (who) => `${SUBJECTS[who]} draws a feat`,
  boon: ({ who, gives }, content) => `${SUBJECTS[who]} has ${describeRanks(content, gives)} until their turn is over`,
  loseOrders: (who) => `${SUBJECTS[who]} loses any order`,
  teleport: ({ who, to }) =>
    `${SUBJECTS[who]} is moved ${to === 'start' ? 'to the entrance' : 'elsewhere in the area'}`,
  drag: ({ who, spaces }) => `${SUBJECTS[who]} is dragged ${spaces ? plural(spaces, 'space') : "a yellow die's range"}`,
  each: ({ on, off, near, do: effects }, content) =>
    `for each hero${(on ?? off ?? near) ? ' who is caught' : ''}: ${clauses(content, effects)}`,
  standing: ({ name }) => `a rule comes into force: ${name}`,
  muster: ({ monster, master, count = 1 }, content) => `place ${describeGroup(content, { monster, master }, count)}`,
  treasury: (coins) => `the party ${coins < 0 ? 'loses' : 'gains'} ${Math.abs(coins)} coins`,
  xp: (amount) => `each hero gains ${amount} XP`,
  permanent: ({ who, gives }, content) => `${SUBJECTS[who]} has ${describeRanks(content, gives)} for good`,
  reward: () => "the party earns the rumor's reward",
  conquest: (change) => `the party ${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)} conquest`,
  threat: (change) => `the threat pool ${change < 0 ? 'loses' : 'regains'} ${plural(Math.abs(change), 'token')}`,
  darkPower: () => 'roll for a dark power',
  calm: (rounds) => `no event is rolled for ${plural(rounds, 'round')}`,
  spawn: ({ groups, behind, ambush }, content) =>
    `place ${listed(groups.map((group) => describeGroup(content, group)))}${behind ? ' behind the heroes' : ''}${ambush === undefined ? ', acting at once on a surge' : ambush ? ', acting at once' : ''}`,
  monsterCard: () => 'draw a monster card',
  monsters: ({ everywhere, wounds, heal, tokens, gives, to, destroy }, content) => {
    const taken = some([wounds && plural(wounds, 'wound'), ...tokensOf(tokens)]);
    const boon = gives && `has ${describeRanks(content, gives)} until its turn is over`;
    return `each monster${everywhere ? '' : ' in the area'} ${some([taken !== '' && `takes ${taken}`, heal && `heals ${heal}`, boon, to && 'is moved', destroy && 'dies'])}`;
  },
  stripMasters: (ranks, content) => `unnamed masters lose ${describeRanks(content, ranks)}`,
  areaGives: (ranks, content) => `monsters in the area have ${describeRanks(content, ranks)}`,
  terrain: ({ terrain, at, count = 1 }, content) =>
    `${at === 'hero' ? "that hero's space becomes" : `${plural(count, 'space')} of the area ${count > 1 ? 'become' : 'becomes'}`} ${cardName(content, terrain).toLowerCase()}`,
  marker: ({ marker }) => `a ${marker === 'coins' ? 'pile of coins' : marker} appears in the area`,
  holdDoor: (rounds) => `the door stays shut ${rounds === 1 ? 'until next round' : `for ${rounds} rounds`}`,
  caveIn: () => 'if two doors are unexplored, one is sealed and its cards join the other',
  deadenGlyphs: () => "every glyph but the entrance's goes dark",
  wind: () => 'a wind blows toward the way in',
  turn: () => 'the room turns',
  task: ({ name, difficulty }) => `a prolonged action (${difficulty}) is offered: ${name}`,
  roll: (faces, content) =>
    `roll a power die. ${Object.entries(faces)
      .map(([face, effects]) => `${capitalised(face)}: ${clauses(content, effects)}`)
      .join('. ')}`,
  test: ({ trait, needs, pass, fail }, content) =>
    `that hero rolls ${trait} dice and one more, needing ${plural(needs, 'enhancement')}. Pass: ${clauses(content, pass)}. Fail: ${clauses(content, fail)}`,
  choose: (options, content) =>
    `that hero chooses. ${options.map((option) => `${option.label}${option.cost ? ` (${option.cost} coins)` : ''}: ${clauses(content, option.do)}`).join('. ')}`,
  win: () => 'the heroes win',
};

function clause(content: Content, effect: Effect): string {
  const verb = verbOf(effect);
  return (WORDS[verb] as (argument: unknown, content: Content) => string)(effect[verb], content);
}

function clauses(content: Content, effects: readonly Effect[] = []): string {
  return (
    effects
      .map((effect) => clause(content, effect))
      .filter(Boolean)
      .join('; ') || 'nothing happens'
  );
}

/** Rules text written from effects, so that the two cannot drift. `hero` names the first "that hero". */
export function describeEffects(content: Content, effects: readonly Effect[], hero: string): string {
  const sentences = effects.map((effect) => clause(content, effect)).filter(Boolean);
  if (sentences.length === 0) return 'Nothing happens.';
  const named = sentences.join('\n').replace('that hero', hero).split('\n');
  return named.map((sentence) => `${capitalised(sentence)}.`).join(' ');
}
