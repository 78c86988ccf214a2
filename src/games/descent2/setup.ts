import { must, repeat } from '../../kernel/lists';
import type { Config } from '../../kernel/rule-set';
import { BadRequest, type Setting } from '../scenario';
import { cardsWhere, searchDeckOf, shopDeckFor } from './campaign/aftermath';
import type { Content } from './model/powers';
import { type Figure, OVERLORD, type Phase, type State } from './model/state';
import { newFigure } from './rules/figures';

const READY_PARTY = ['orkell/skirmisher', 'ravaella/conjurer', 'rendiel/bard', 'tinashi/shadow-walker'];

const LEVELS = {
  basic: { xp: 0, gold: 0, overlordXp: 0 },
  advanced: { xp: 3, gold: 150, overlordXp: 4 },
  expert: { xp: 6, gold: 250, overlordXp: 8 },
};

export function settingsFor({ heroes, callings, quests }: Content, quest: string | undefined): Setting[] {
  const group = 'The party';
  const choices = Object.values(heroes).flatMap((hero) =>
    Object.values(callings)
      .filter(({ archetype }) => archetype === hero.archetype)
      .map(({ id, name }) => ({ value: `${hero.id}/${id}`, label: `${hero.name}, ${name}` })),
  );
  const level: Setting = {
    kind: 'choice',
    group: 'The quest',
    key: 'level',
    label: 'Level',
    default: quests[quest ?? '']?.act === 2 ? 'expert' : 'basic',
    help: 'Advanced gives each hero 3 XP and 150 gold, and the overlord 4 XP. Expert gives 6, 250 and 8, with Act II monsters.',
    choices: [
      { value: 'basic', label: 'Basic' },
      { value: 'advanced', label: 'Advanced' },
      { value: 'expert', label: 'Expert' },
    ],
  };
  return [
    {
      kind: 'number',
      group,
      key: 'heroes',
      default: 4,
      min: 2,
      max: 4,
      label: 'Heroes',
      help: 'With two, each has a free attack every turn.',
    },
    ...READY_PARTY.map(
      (pair, index): Setting => ({
        kind: 'choice',
        group,
        key: `hero${index + 1}`,
        default: pair,
        choices,
        label: `Hero ${index + 1}`,
        help: 'A hero, and a class of the same archetype.',
      }),
    ),
    ...(quest === undefined ? [] : [level]),
  ];
}

function recruit(content: Content, seat: string, pair: string): Figure {
  const [id = '', calling = ''] = pair.split('/');
  const hero = newFigure(content, seat, 'hero', 'heroes', id);
  hero.calling = calling;
  hero.cards.push(...cardsWhere(content, (power) => power.calling === calling && !power.xp));
  return hero;
}

function checkParty(content: Content, party: readonly Figure[]): void {
  for (const [index, { type, calling, name }] of party.entries()) {
    if (party.findIndex((other) => other.type === type) < index) throw new BadRequest(`${name} is in the party twice.`);
    if (party.findIndex((other) => other.calling === calling) < index)
      throw new BadRequest(`Only one hero can be a ${content.callings[calling]?.name}.`);
  }
}

/** With no quest, the campaign. */
export function setUp(content: Content, quest: string | undefined, config: Config): State {
  const party = READY_PARTY.slice(0, Number(config.heroes)).map((_, index) =>
    recruit(content, `hero${index + 1}`, String(config[`hero${index + 1}`])),
  );
  checkParty(content, party);
  const { xp, gold, overlordXp } = must(LEVELS[(config.level ?? 'basic') as keyof typeof LEVELS], 'a level');
  const act = config.level === 'expert' ? 2 : 1;
  for (const hero of party) hero.xp = xp;
  const self = Object.assign(newFigure(content, OVERLORD, 'overlord', 'overlord', OVERLORD), { xp: overlordXp });
  const owned = cardsWhere(content, ({ calling }) => calling === 'basic').flatMap((id) =>
    repeat(id, content.powers[id]?.copies ?? 1),
  );
  const wares = gold === 0 ? [] : [...shopDeckFor(content, 1), ...(act === 2 ? shopDeckFor(content, 2) : [])];
  const outfitting: Phase[] =
    gold === 0
      ? []
      : [
          { kind: 'train', done: [] },
          { kind: 'shop', stock: wares, whole: true, done: [] },
        ];
  return {
    campaign: quest === undefined,
    act,
    rounds: 0,
    phases: quest === undefined ? [{ kind: 'campaign' }] : [{ kind: 'quest', quest, encounter: 0 }, ...outfitting],
    figures: party,
    overlord: { self, owned, deck: [], hand: [], discards: [], relics: [], wielded: {}, citizens: [] },
    field: null,
    notes: [],
    earned: { gold: 0, citizens: [] },
    gold: 0,
    allowance: Object.fromEntries(party.map(({ id }) => [id, gold])),
    shopDeck: gold === 0 ? shopDeckFor(content, 1) : [],
    searchDeck: searchDeckOf(content),
    log: [],
    outcome: null,
  };
}
