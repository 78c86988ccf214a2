import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { realmContent } from '../campaign/content';
import { content } from '../content';

const ROOT = new URL('..', import.meta.url);
/** The code that runs a game. Types, text and bots may name a thing without making it happen. */
const code = readdirSync(ROOT, { recursive: true })
  .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|(^|\/)(model|text|bots|testing)\/|realm\.ts$/.test(file))
  .map((file) => readFileSync(new URL(file, ROOT), 'utf8'))
  .join('\n');

const isAsked = (name) =>
  new RegExp(`(modify|open\\w+|offersIn|slotOf|hooks|playOffers|swayIn|swayOf)\\([^()]*'${name}'`).test(code);
const isRead = (keyword) =>
  new RegExp(
    `(\\?|[rR]anks\\w*(\\([^()]*\\))?|bonus)\\.${keyword}\\b|(rank|has|slotOf|printed)\\([^()]*'${keyword}'|\\{[^{}:]*\\b${keyword}\\b[^{}:]*\\}( =|: Ranks)`,
  ).test(code);

/** Fields that a rule reads, and that make a card do something. */
const LIVE = [
  ...[
    'gives',
    'attacks',
    'armorAgainst',
    'surges',
    'immune',
    'onAttack',
    'play',
    'plays',
    'uses',
    'potion',
    'packOnly',
    'inert',
  ],
  ...['blocksMovement', 'blocksSight', 'cost', 'enter', 'ramp', 'corrupt'],
  ...['sways', 'tamalir', 'gifts', 'sieges', 'bought', 'brings', 'meets', 'do', 'minions', 'steps'],
];
/** A price or a rank is no rule, on the cards that have one. */
const NOT_LIVE = { items: ['cost'], overlordCards: ['cost'], lieutenants: ['minions'] };

/** Each does nothing by itself, and says so. */
const IDLE = ['snow', 'frozen-sarcophagus', 'summoning-circle', 'danger'];
/** The rules know these by name: the pattern is the line that does what the text says. */
const BY_NAME = {
  poison: /figure\.tokens\.poison/,
  stairs: /kind === 'stairs'/,
  gateway: /'gateway'/,
  'big-trouble': /upgrades\.includes\(BIG_TROUBLE\)/,
  'obelisk-of-journeys': /card !== OBELISK/,
};

const hookNames = ({ hooks = {} }) => Object.values(hooks).flatMap((named) => Object.keys(named));
const isFilled = (value) =>
  value !== undefined && value !== false && (typeof value !== 'object' || Object.keys(value).length > 0);

function doesSomething(deck, card) {
  const fields = LIVE.filter((field) => !NOT_LIVE[deck]?.includes(field));
  if (hookNames(card).length > 0 || fields.some((field) => isFilled(card[field]))) return true;
  return deck === 'abilities' ? isRead(card.id) : (BY_NAME[card.id]?.test(code) ?? IDLE.includes(card.id));
}

const { realm, ...campaignCards } = realmContent;
const cards = [content, campaignCards, realm]
  .flatMap((decks) => Object.entries(decks))
  .flatMap(([deck, all]) => Object.values(all).map((card) => [deck, card]))
  // A power's law only marks it as in play. Its rules are checked on its card.
  .filter(([deck, card]) => card.id && !(deck === 'laws' && card.id.startsWith('power-')));

describe("a first-edition card's text", () => {
  it('comes with a hook, a gift or other data that a rule reads', () => {
    expect(cards.filter(([deck, card]) => card.text && !doesSomething(deck, card)).map(([, { id }]) => id)).toEqual([]);
    expect(doesSomething('heroes', { ...content.heroes['spiritspeaker-mok'], hooks: {} })).toBe(false);
    expect(doesSomething('abilities', { id: 'juggling', text: 'It juggles.' })).toBe(false);
  });

  it('hooks only questions and windows that a rule opens, and gives only ranks and sways that one reads', () => {
    const names = cards.flatMap(([, card]) => [
      ...hookNames(card),
      ...[
        card.gives,
        card.sways,
        card.tamalir,
        card.sieges,
        ...Object.values({ ...card.attacks, ...card.gifts }),
      ].flatMap((ranks) => (typeof ranks === 'object' ? Object.keys(ranks) : [])),
    ]);
    expect([...new Set(names)].filter((name) => !content.abilities[name] && !isAsked(name) && !isRead(name))).toEqual(
      [],
    );
  });
});
