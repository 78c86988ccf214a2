import { must } from '../../../kernel/lists';
import { capitalised, listed, plural } from '../../../kernel/words';
import type { AbilityCard, Card, Content, HeroCard, ItemCard, SkillCard, SurgeLine, Weapon } from '../model/cards';
import { ATTACK_TYPES } from '../model/keywords';
import { cardName } from './names';
import { describeRanks } from './ranks';

export { cardById } from './names';

const sentence = (words: string): string => (words ? `${capitalised(words)}.` : '');

const withArticle = (name: string): string => `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;

function surgeText(content: Content, { cost, gives }: SurgeLine): string {
  return `${plural(cost, 'surge')}: ${describeRanks(content, gives)}.`;
}

function weaponText(content: Content, weapon: Weapon): string[] {
  return [
    sentence(describeRanks(content, weapon.gives)),
    ...(weapon.surges ?? []).map((line) => surgeText(content, line)),
    weapon.offHand ? `Off-hand: ${describeRanks(content, weapon.offHand)}.` : '',
  ];
}

/** Familiars with the same rules share a paragraph. */
function familiarText(content: Content, ids: readonly string[]): string[] {
  const alike = new Map<string, { names: string[]; traits: string; text: string }>();
  for (const id of ids) {
    const { name, speed, gives, text = '' } = must(content.familiars[id], `familiar ${id}`);
    const traits = [`speed ${speed}`, describeRanks(content, gives)].filter(Boolean).join(', ');
    alike.set(traits + text, { names: [...(alike.get(traits + text)?.names ?? []), name], traits, text });
  }
  return [...alike.values()].flatMap(({ names, traits, text }) =>
    names.length > 1
      ? [`Comes with the familiars ${listed(names)} (${traits}).`, text && `For each: ${text}`]
      : [`Comes with the familiar ${listed(names)} (${traits}).`, text],
  );
}

/** A card's rules, a sentence to a line: written from its data, then its own `text`. */
export function rulesText(content: Content, card: Card): string[] {
  const data = card as Partial<
    Omit<ItemCard, 'id'> & Omit<SkillCard, 'id'> & Omit<HeroCard, 'id'> & Omit<AbilityCard, 'id'>
  >;
  const { shield, cache } = data;
  const reward = [
    cache?.coins && `${cache.coins} coins`,
    cache?.potion && withArticle(cardName(content, cache.potion)),
  ];
  return [
    ...(data.weapon ? weaponText(content, data.weapon) : []),
    sentence(describeRanks(content, data.gives)),
    ...ATTACK_TYPES.map((type) => {
      const gifts = describeRanks(content, data.attacks?.[type]);
      return gifts && `${capitalised(type)} attacks: ${gifts}.`;
    }),
    ...ATTACK_TYPES.map((type) =>
      data.armorAgainst?.[type] ? `+${data.armorAgainst[type]} armor against ${type} attacks.` : '',
    ),
    shield
      ? `Exhaust it to cancel ${plural(shield.cancels, 'wound')}${shield.evenDirect ? ', even those that ignore armor' : ''}.`
      : '',
    data.speedCap ? `Your printed speed is at most ${data.speedCap}.` : '',
    data.barsRunes ? 'You cannot equip Runes.' : '',
    cache ? `Take ${listed(reward.filter((part) => typeof part === 'string'))}, then draw again.` : '',
    ...familiarText(content, data.familiars ?? []),
    ...(data.carries ?? []).flatMap((id) => [
      `Starts with ${cardName(content, id)}, whose bearer has this:`,
      ...rulesText(content, must(content.items[id], `item ${id}`)),
    ]),
    card.text ?? '',
    ...(data.surges ?? []).map((line) => `On any attack, ${surgeText(content, line)}`),
    data.immune?.some((id) => id !== 'restraint')
      ? `Unaffected by ${listed(data.immune.filter((id) => id !== 'restraint').map((id) => cardName(content, id)))}.`
      : '',
    data.traits && Array.isArray(data.traits) && data.traits.includes('cursed')
      ? 'Cursed: take a curse token each time you equip it.'
      : '',
  ].filter(Boolean);
}
