import { amended, type Change, type Deck } from '../../packs/deck';
import { type Laying, type PackStack, packStack } from '../../packs/stack';
import { campaignContentOf, realmContent } from '../campaign/content';
import type { RealmContent } from '../campaign/realm';
import { byId } from '../cards';
import { content as standard } from '../content';
import { copiesOf } from '../coop/cards';
import { doorCards } from '../coop/decks/doors';
import { eventCards } from '../coop/decks/events';
import { spawnCards } from '../coop/decks/spawns';
import type { Library } from '../coop/library';
import type { Card, Content, ItemCard } from '../model/cards';
import { overlordLaw, powerLaws } from '../overlord/law';
import { featsLaw } from '../rules/feats';
import { overlordDeck, questDeck, spawnDeck } from './effect-cards';
import { monsterDeck } from './monsters';
import { withOverland } from './overland';
import { type Pack, packSchema, type Written } from './schema';

/** Every component of the first edition but its maps. */
export interface Cards {
  content: Content;
  campaign: RealmContent;
  decks: Omit<Library, 'rooms'>;
}

const itemDeck: Deck<ItemCard, Written<'items'>> = {
  at: ['items'],
  noun: 'item',
  needs: { '': ['kind', 'deck'], weapon: ['type', 'dice'], shield: ['cancels'] },
  blank: { copies: 1 },
  finish(item, { change, model, complain }) {
    const { kind, deck, cost, weapon, shield } = item;
    if ((change.kind ?? change.deck) && model && (model.potion ?? model.cache ?? model.threat))
      complain([], 'A potion, a cache or a dark relic keeps its "kind" and its "deck".');
    if (change.kind === 'weapon' && !weapon) complain(['kind'], 'A weapon needs "weapon", with its "type" and "dice".');
    if (change.kind === 'shield' && !shield) complain(['kind'], 'A shield needs "shield", with what it "cancels".');
    if (deck === 'shop' && cost === undefined) complain([], 'An item in the shop needs a "cost".');
    return !model && (kind === 'weapon' || kind === 'shield') ? { hands: 1, ...item } : item;
  },
};

type DeckName = Exclude<keyof Content, 'borrowed'>;

/** A card is looked up by its id alone, whatever its deck. */
function checkIds(before: Content, after: Content, laying: Laying): void {
  const sections = {
    heroes: 'heroes',
    monsters: 'monsters',
    items: 'items',
    skills: 'skills',
    feats: 'feats',
    overlordCards: 'overlord',
  };
  const decks = Object.keys(after).filter((name) => name !== 'borrowed') as DeckName[];
  for (const [deck, section] of Object.entries(sections) as [DeckName, string][])
    for (const id of Object.keys(after[deck])) {
      const clash = id in before[deck] ? undefined : decks.find((other) => other !== deck && id in after[other]);
      if (clash) laying.complain([section, id], `"${id}" is already one of the ${clash}. Call this something else.`);
    }
}

function lay({ content: old, campaign, decks }: Cards, pack: Pack, laying: Laying): Cards {
  const borrowed = new Set(old.borrowed);
  // Every card is copied, so that nothing that is remembered about one under other packs applies to it.
  const laid = <C extends Card, W extends Change>(
    cards: Readonly<Record<string, C>>,
    changes: Readonly<Record<string, W>> | undefined,
    deck: Deck<NoInfer<C>, NoInfer<W>>,
  ): Record<string, C> => {
    const finish: Deck<C, W>['finish'] = (card, entry) => {
      const like = entry.model && entry.model.id !== card.id ? (entry.model.like ?? entry.model.id) : card.like;
      if (like !== undefined) borrowed.add(like);
      return { ...(deck.finish?.(card, entry) ?? card), like };
    };
    return byId(Object.values(amended(cards, changes, { ...deck, finish }, laying)));
  };
  const template = (name: 'breath' | 'bolt'): Content['templates']['breath'] => {
    const written = pack.templates?.[name];
    return written ? { widths: written.widths, origin: written.origin ?? laying.origin } : old.templates[name];
  };
  const monsters = laid(campaign.monsters, pack.monsters, monsterDeck);
  const figures: Content = {
    ...old,
    borrowed,
    templates: { breath: template('breath'), bolt: template('bolt') },
    dice: laid(old.dice, pack.dice, { at: ['dice'], noun: 'die', needs: { '': ['faces'] }, blank: { sides: 6 } }),
    monsters: byId(Object.values(monsters).filter(({ id }) => id in old.monsters || !(id in campaign.monsters))),
    heroes: laid(old.heroes, pack.heroes, {
      at: ['heroes'],
      noun: 'hero',
      needs: { '': ['wounds', 'fatigue', 'armor', 'speed', 'conquest'] },
      blank: { traits: { melee: 0, ranged: 0, magic: 0 }, skills: { fighting: 0, subterfuge: 0, wizardry: 0 } },
    }),
    items: laid(old.items, pack.items, itemDeck),
    skills: laid(old.skills, pack.skills, { at: ['skills'], noun: 'skill', needs: { '': ['discipline'] } }),
    feats: laid(old.feats, pack.feats, {
      at: ['feats'],
      noun: 'feat',
      needs: {},
      finish(feat, { model, complain }) {
        if (!model) complain([], 'There is no such feat. A new one needs "like", to say what it does.');
        return feat;
      },
    }),
  };
  const overlordCards = laid(old.overlordCards, pack.overlord, overlordDeck(figures));
  const [feats, dark] = [
    Object.values(figures.feats).filter((feat) => 'play' in feat && Boolean(feat.play)),
    Object.values(overlordCards),
  ];
  const laws = byId([...Object.values(old.laws), featsLaw(feats), overlordLaw(dark), ...powerLaws(dark)]);
  const content = { ...figures, overlordCards, laws };
  checkIds(old, content, laying);
  const stocked = <Some extends Parameters<typeof copiesOf>[0]>(section: string, deck: Some): Some => {
    if (copiesOf(deck).length === 0)
      laying.complain([section], 'This leaves the deck empty. Keep a copy of some card.');
    return deck;
  };
  return {
    content,
    campaign: { ...campaignContentOf(content), monsters, realm: withOverland(campaign.realm, pack.overland, laying) },
    decks: {
      events: stocked('eventCards', laid(decks.events, pack.eventCards, questDeck(content, 'eventCards'))),
      doors: stocked('doorCards', laid(decks.doors, pack.doorCards, questDeck(content, 'doorCards'))),
      spawns: stocked('monsterCards', laid(decks.spawns, pack.monsterCards, spawnDeck(content))),
    },
  };
}

export const packs: PackStack<Cards> = packStack<Cards, Pack>({
  builtIn: {
    content: standard,
    campaign: realmContent,
    decks: { events: byId(eventCards), doors: byId(doorCards), spawns: byId(spawnCards) },
  },
  schema: packSchema,
  lay,
});
