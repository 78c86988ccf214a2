import type { z } from 'zod';
import { type Deck, type Entry, merged } from '../../packs/deck';
import { cards as builtIn } from '../cards';
import type { Power, Surge, Weapon } from '../model/powers';
import { type Form, NAMED_SURGES, type surge, type Written } from './schema';

function surgeFrom({ like, cost, ...gains }: z.infer<typeof surge>): Surge {
  const model = NAMED_SURGES[like ?? ''];
  const { damage, range, pierce, condition, blast } = gains;
  const words = [
    damage && `+${damage} damage`,
    range && `+${range} range`,
    pierce && `Pierce ${pierce}`,
    condition && `Inflicts ${condition}`,
    blast && 'Blast',
    model?.text,
  ];
  return { ...model, ...gains, cost: cost ?? model?.cost ?? 1, text: words.filter(Boolean).join(', ') };
}

export function armed(
  old: Weapon | undefined,
  own: Partial<Weapon>,
  change: Form['attack'],
  complain: () => void,
): Weapon {
  const { surges, ...plain } = change ?? {};
  if (!old && !(plain.type && plain.dice)) complain();
  const start = { name: 'its attack', traits: [], hands: 0, surges: [], ...old, ...own } as Weapon;
  return merged(start, { ...plain, surges: surges?.map(surgeFrom) });
}

const OVERLORDS_CALLINGS = new Set(
  Object.values(builtIn.powers).flatMap(({ kind, calling }) => (kind === 'overlord' && calling) || []),
);

const PASSIVE = ['health', 'stamina', 'speed', 'defense', 'keywords'] as const;

function passiveText({
  health,
  stamina,
  speed,
  defense: dice = [],
  keywords = [],
}: Pick<Power, (typeof PASSIVE)[number]>): string {
  const parts = [
    health && `+${health} Health.`,
    stamina && `+${stamina} Stamina.`,
    speed && `+${speed} Speed.`,
    dice.length > 0 && `Add to your defense pool: ${dice.join(', ')}.`,
    keywords.length > 0 && `You have: ${keywords.join(', ').replaceAll('-', ' ')}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A card of numbers alone has its text written for it. One that also has a rule of its own cannot. */
function textFor(card: Power, { change, model, complain }: Entry<Power, Written<'cards'>>): string {
  const changed = PASSIVE.filter((field) => change[field] !== undefined);
  if (change.text !== undefined || changed.length === 0) return card.text;
  if (!(card.own ?? card.any ?? card.reactions ?? card.deeds ?? card.onFound)) return passiveText(card);
  const stale = changed.find((field) => model?.[field] !== undefined);
  if (stale) complain([stale], `The card's text may give its old ${stale}. Add "text" as well. It reads: ${card.text}`);
  return `${card.text} ${passiveText(change)}`.trim();
}

/** Refuses a field that the rules would never read on this kind of card. */
function checkFields(
  { kind, slot, calling, xp = 0 }: Power,
  { change, complain }: Entry<Power, Written<'cards'>>,
): void {
  const isOverlords = kind === 'overlord';
  if (change.weapon && !slot)
    complain(['weapon'], 'Only a card with a "slot" can be a weapon. A monster has an "attack".');
  if (change.copies !== undefined && !isOverlords)
    complain(['copies'], "Only the overlord's cards come in several copies.");
  if (change.calling && isOverlords !== OVERLORDS_CALLINGS.has(change.calling))
    complain(
      ['calling'],
      `"${change.calling}" is ${isOverlords ? "a hero's class" : "one of the overlord's decks"}, so this card cannot be in it.`,
    );
  if (isOverlords && (change.xp ?? change.calling) !== undefined && (calling === 'basic') === xp > 0)
    complain([], 'An overlord card is either "basic" and free, or in another deck and costs "xp".');
}

/** Their code asks for them by id. */
const SELF_NAMING = ['archaic-scroll', 'shadow-tome', 'tribal-cloak', 'unseen', 'lurk'];

const HANDS: Readonly<Record<string, number>> = { 'one-hand': 1, 'two-hands': 2 };

export const cardDeck: Deck<Power, Written<'cards'>> = {
  at: ['cards'],
  noun: 'card',
  needs: { '': ['kind'] },
  blank: { text: '' },
  own: ['weapon'],
  finish(card, entry) {
    const { change, model, complain } = entry;
    const { id, name, kind, slot, traits = [] } = card;
    if (model && change.kind && change.kind !== model.kind)
      complain(['kind'], `This is a card of the kind "${model.kind}".`);
    if (!model && kind === 'item' && !(slot && (card.calling ?? (card.gold !== undefined && card.act))))
      complain([], 'A new item needs a "slot", and either "gold" and "act" or a "calling".');
    if (model && model.id !== id && SELF_NAMING.includes(model.id))
      complain(['like'], `The rule of ${model.name} works for that card alone. Change it, or choose another.`);
    if (!model && kind === 'skill' && !card.calling) complain([], 'A new skill needs a "calling": its class.');
    checkFields(card, entry);
    const own = { id, name, traits, hands: HANDS[slot ?? ''] ?? card.weapon?.hands ?? 0 };
    const incomplete = (): void => complain(['weapon'], 'A weapon needs its "type" and its "dice".');
    const deeds = card.deeds?.map((deed, index) => ({
      ...deed,
      id: index === 0 ? id : `${id}/${index}`,
      card: id,
      label: deed.label.replace(model?.name ?? name, () => name),
    }));
    return {
      ...card,
      text: textFor(card, entry),
      ...(deeds && { deeds }),
      ...((card.weapon ?? change.weapon) && { weapon: armed(card.weapon, own, change.weapon, incomplete) }),
    };
  },
};
