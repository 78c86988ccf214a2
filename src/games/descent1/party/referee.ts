import { z } from 'zod';
import { posesAt } from '../../../grid/base';
import type { Seat } from '../../../kernel/decision';
import { shuffleIn, takeFrom } from '../../../kernel/deck';
import { removeOne } from '../../../kernel/lists';
import { BadRequest } from '../../scenario';
import { coopOf } from '../coop/table';
import type { Correction } from '../model/actions';
import type { Content } from '../model/cards';
import { EFFECTS, type Effect, TIERS } from '../model/keywords';
import { OVERLORD } from '../model/overlord';
import type { Figure, Hero, State } from '../model/state';
import { recount } from '../overlord/hand';
import { Dungeon } from '../rules/dungeon';
import { changeHand } from '../rules/feats';
import { standingRoom } from '../rules/footing';
import { setTokens } from '../rules/holdings';
import { isInGame } from '../rules/in-game';
import { refit } from '../rules/inventory';
import { fitsEquipped, isFixed, overLimit, packRoom } from '../rules/limits';
import { changeSkills } from '../rules/skills';
import { addMonster, newMonster } from '../rules/spawn';
import { removeMonster } from '../rules/wounds';
import { syncWithStory } from '../script/area-gifts';
import { cardName } from '../text/names';

const id = z.string().max(80);
const value = z.number().int();
/** The corrections that every mode has. */
type Common = Exclude<Correction, { type: 'treasury' | 'dark-conquest' | 'xp' | 'siege' | 'relocate' }>;

const schema: z.ZodType<Common> = z.union([
  z.strictObject({ type: z.literal('wounds'), figure: id, value }),
  z.strictObject({ type: z.enum(['fatigue', 'coins']), figure: id, value }),
  z.strictObject({ type: z.literal('tokens'), figure: id, effect: z.enum(EFFECTS), value }),
  z.strictObject({ type: z.enum(['conquest', 'threat']), value }),
  z.strictObject({ type: z.literal('place'), figure: id, cell: value.nullable() }),
  z.strictObject({ type: z.enum(['give-card', 'take-card']), figure: id, card: id }),
  z.strictObject({ type: z.literal('add-monster'), card: id, master: z.boolean(), cell: value }),
  z.strictObject({ type: z.literal('remove-monster'), figure: id }),
  z.strictObject({ type: z.literal('steer-monsters'), value: z.boolean() }),
]);

export function refuse(reason: string): never {
  throw new BadRequest(reason);
}

export const bounded = (amount: number, what: string, min: number, max: number): number =>
  amount >= min && amount <= max ? amount : refuse(`${what} must be from ${min} to ${max}.`);

const asHero = (figure: Figure): Hero => (figure.kind === 'hero' ? figure : refuse('Only a hero has that.'));
const own = <C>(cards: Readonly<Record<string, C>>, card: string): C | undefined =>
  Object.hasOwn(cards, card) ? cards[card] : undefined;

function roomAt(game: Dungeon, figure: Figure, cell: number): number {
  const poses = posesAt(game.sizeOf(figure), cell).filter(standingRoom(game, figure));
  return (game.board.grid.has(cell) ? poses[0] : undefined) ?? refuse(`${game.nameOf(figure)} cannot stand there.`);
}

function giveCard(game: Dungeon, hero: Hero, card: string): void {
  const { content, state } = game;
  const [skill, feat, item] = [own(content.skills, card), own(content.feats, card), own(content.items, card)];
  if (!isInGame(game, card)) refuse(`${(skill ?? item)?.name ?? card} comes with an expansion that is left out.`);
  if (skill) {
    if (!takeFrom(state.decks[`${skill.discipline}-skills`], card)) refuse(`Someone already has ${skill.name}.`);
    changeSkills(game, hero, () => hero.skills.push(card));
  } else if (feat) {
    if (!takeFrom(state.decks[`${feat.discipline}-feats`], card) && !removeOne(state.featDiscards, card))
      refuse(`No ${feat.name} is left.`);
    changeHand(game, hero, (hand) => hand.push(card));
  } else if (item && !item.cache) {
    if (fitsEquipped(game, hero, card)) hero.equipped.push(card);
    else if (packRoom(game, hero) > 0 && !isFixed(item)) hero.pack.push(card);
    else refuse(`${game.nameOf(hero)} has no room for it. Take something away first.`);
    for (const tier of TIERS) takeFrom(state.decks[tier], card);
    if (state.shop[card]) state.shop[card]--;
    refit(game, hero);
  } else refuse(`There is no item, skill or feat "${card}".`);
}

function takeCard(game: Dungeon, hero: Hero, card: string): void {
  const skill = own(game.content.skills, card);
  if (skill && hero.skills.includes(card)) {
    changeSkills(game, hero, () => removeOne(hero.skills, card));
    shuffleIn(game.state.decks[`${skill.discipline}-skills`], [card]);
  } else if (game.state.hands[hero.id]?.includes(card)) {
    changeHand(game, hero, (hand) => removeOne(hand, card));
    game.state.featDiscards.push(card);
  } else if (removeOne(hero.pack, card) || removeOne(hero.equipped, card)) {
    if (game.item(card).deck === 'shop') game.state.shop[card] = (game.state.shop[card] ?? 0) + 1;
    if (game.item(card).deck === 'quest' && hero.at !== null)
      game.state.markers.push({ kind: 'item', item: card, cell: hero.at });
    refit(game, hero);
  } else refuse(`${game.nameOf(hero)} does not have that card.`);
  if (overLimit(game, hero, hero.equipped) || packRoom(game, hero) < 0)
    refuse('That card makes room for others. Take those away first.');
}

function correctFigure(game: Dungeon, figure: Figure, correction: Extract<Common, { figure: string }>): string {
  const name = game.nameOf(figure);
  switch (correction.type) {
    case 'wounds':
      figure.wounds = bounded(correction.value, 'Wounds taken', 0, game.rank(figure, 'maxWounds') - 1);
      return `sets ${name}'s wounds taken to ${correction.value}`;
    case 'fatigue':
      asHero(figure).fatigue = bounded(correction.value, 'Fatigue', 0, game.rank(figure, 'maxFatigue'));
      return `sets ${name}'s fatigue to ${correction.value}`;
    case 'coins':
      asHero(figure).coins = bounded(correction.value, 'Coins', 0, 100_000);
      return `sets ${name}'s coins to ${correction.value}`;
    case 'tokens':
      setTokens(game, figure, correction.effect as Effect, bounded(correction.value, 'Tokens', 0, 20));
      return `sets ${name}'s ${correction.effect} tokens to ${correction.value}`;
    case 'place':
      if (correction.cell === null && figure.kind !== 'hero') refuse('Only a hero can go to town.');
      figure.at = correction.cell === null ? null : roomAt(game, figure, correction.cell);
      if (figure.kind === 'hero' && figure.away) refuse(`${name} is out of this fight.`);
      if (figure.kind === 'hero') figure.swallowedBy = null;
      if (figure.kind === 'monster') syncWithStory(game, figure);
      return `moves ${name}${correction.cell === null ? ' to town' : ''}`;
    case 'give-card':
    case 'take-card': {
      const gives = correction.type === 'give-card';
      (gives ? giveCard : takeCard)(game, asHero(figure), correction.card);
      const card = own(game.content.feats, correction.card) ? 'a feat' : cardName(game.content, correction.card);
      return gives ? `gives ${card} to ${name}` : `takes ${card} from ${name}`;
    }
    case 'remove-monster':
      if (figure.kind !== 'monster') refuse('Only a monster can be removed.');
      if (figure.leader ?? figure.tag ?? figure.chest) refuse('The story waits for its death. Set its wounds instead.');
      if (game.state.heroes.some(({ swallowedBy }) => swallowedBy === figure.id))
        refuse('Move the hero out of its stomach first.');
      removeMonster(game, figure);
      return `removes ${name}`;
  }
}

/** A card that is given comes out of the deck or the discards; one that the deck lacks takes another's place. */
function correctHand(game: Dungeon, card: string, gives: boolean): string {
  const { plot, overlord, phases } = game.state;
  if (!plot || !overlord) refuse('There is no overlord in this game.');
  if (phases.some(({ type }) => type === 'treachery')) refuse("The overlord's deck is still being made.");
  if (!own(game.content.overlordCards, card)) refuse(`There is no overlord card "${card}".`);
  if (gives) {
    const isFound = takeFrom(plot.deck, card) || removeOne(overlord.discards, card);
    if (!isFound && !takeFrom(plot.deck, plot.deck[0]?.[0] ?? '') && !overlord.discards.pop())
      refuse('No card is left to give.');
    plot.hand.push(card);
  } else if (removeOne(plot.hand, card)) overlord.discards.push(card);
  else refuse('The overlord does not have that card.');
  recount(game);
  return gives ? 'gives the overlord a card' : 'takes a card from the overlord';
}

function apply(game: Dungeon, correction: Common): string {
  const { overlord } = game.state;
  const quest = coopOf(game.state);
  switch (correction.type) {
    case 'conquest':
      game.state.conquest = bounded(correction.value, 'Conquest', 1, 99);
      return `sets conquest to ${correction.value}`;
    case 'threat':
      if (overlord) {
        overlord.threat = bounded(correction.value, 'Threat', 0, 999);
        return `sets the overlord's threat to ${correction.value}`;
      }
      quest.threat = bounded(correction.value, 'The threat pool', 1, quest.options.threatPool);
      return `sets the threat pool to ${correction.value}`;
    case 'steer-monsters':
      if (overlord) refuse('The overlord moves the monsters.');
      quest.steering = correction.value;
      return correction.value ? 'hands the monsters to the players' : 'lets the monsters play themselves';
    case 'add-monster': {
      if (!own(game.content.monsters, correction.card)) refuse(`There is no monster "${correction.card}".`);
      const monster = newMonster({ card: correction.card, master: correction.master });
      syncWithStory(game, addMonster(game, monster, roomAt(game, monster, correction.cell)));
      return `adds ${game.nameOf(monster)}`;
    }
    default:
      if (correction.figure === OVERLORD && 'card' in correction)
        return correctHand(game, correction.card, correction.type === 'give-card');
      return correctFigure(game, game.figure(correction.figure) ?? refuse('There is no such figure.'), correction);
  }
}

/** Comes before any look at a hand, since even a refusal would tell what is in it. */
function keepSecrets(game: Dungeon, correction: Common, seats: readonly Seat[]): void {
  if ((correction.type !== 'give-card' && correction.type !== 'take-card') || seats.includes(correction.figure)) return;
  if (correction.figure === OVERLORD && game.state.overlord)
    refuse("The overlord's cards are secret. Only the overlord's player can correct them.");
  const holder = game.figure(correction.figure);
  if (holder?.kind === 'hero' && own(game.content.feats, correction.card))
    refuse(`${game.nameOf(holder)}'s feats are secret. Only that hero's player can correct them.`);
}

/** Changes the table by hand. Nothing reacts to a correction. */
export function correct(content: Content, state: State, request: unknown, seats: readonly Seat[]): string {
  const correction = schema.safeParse(request).data ?? refuse('That is not a correction that the referee knows.');
  const game = new Dungeon(content, { state, quiet: true, emit: () => undefined });
  keepSecrets(game, correction, seats);
  return `The referee ${apply(game, correction)}.`;
}
