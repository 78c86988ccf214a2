import type { PickOne } from '../../../kernel/decision';
import { askAny, drawAmong, type Flow } from '../../../kernel/flow';
import { maxBy, removeOne, unique } from '../../../kernel/lists';
import type { Action } from '../model/actions';
import type { ItemCard } from '../model/cards';
import type { Offer } from '../model/hooks';
import { DISCIPLINES } from '../model/keywords';
import type { FigureId, Hero, Phase } from '../model/state';
import { menuOf, offerFor } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { litGlyphs, standingRoom } from '../rules/footing';
import { equipOffers } from '../rules/gear-offers';
import { equip, ownedBy, refit } from '../rules/inventory';
import { fitsEquipped } from '../rules/limits';
import { glyphLandings } from '../rules/markers';
import { nearestRoom, place } from '../rules/movement';
import { uniformHero } from '../rules/shapes';
import { nextPurchase } from '../rules/shopping';
import { drawSkill, swapSkill } from '../rules/skills';
import { buyOffer, sellOffer, waresOf } from '../rules/town';
import { openWindow } from '../rules/windows';

import { the } from '../text/names';
import { ghostWarning } from './warnings';

const STARTING_COINS = 300;

/** Heroes are being dealt. A null is a hero to draw at random. */
export interface Muster extends Phase {
  type: 'muster';
  party: (string | null)[];
  /** They swap a skill and shop as written, instead of starting equipped. */
  shops: boolean;
}

/** Everyone shops at once. */
export interface Outfit extends Phase {
  type: 'outfit';
  ready: FigureId[];
  swapped: FigureId[];
}

export const seatOf = (index: number): FigureId => `hero${index + 1}`;

export function newHero(id: FigureId, card: string): Hero {
  return uniformHero({
    kind: 'hero',
    id,
    card,
    at: null,
    wounds: 0,
    tokens: {},
    boons: [],
    acted: false,
    skills: [],
    equipped: [],
    pack: [],
    exhausted: [],
    notes: [],
    fatigue: 0,
    coins: STARTING_COINS,
    order: null,
    potion: null,
    training: {},
    swallowedBy: null,
    feats: 0,
  });
}

/** The spaces by the glyph, nearest to the door first. A party too large for them spills over. */
export function startingSpaces(game: Dungeon, hero: Hero): number[] {
  const landings = glyphLandings(game).cells;
  const free = landings.filter(standingRoom(game, hero));
  return free.length > 0 ? free : [nearestRoom(game, hero, landings[0] ?? 0) ?? []].flat();
}

function affordableTo(game: Dungeon, hero: Hero): ItemCard[] {
  return waresOf(game).filter(
    ({ id, deck, cost = 0 }) => cost <= hero.coins && (deck !== 'shop' || game.state.shop[id]),
  );
}

function* buyKit(game: Dungeon, hero: Hero): Flow {
  for (let card; (card = nextPurchase(game, hero, affordableTo(game, hero))); ) {
    hero.coins -= card.cost ?? 0;
    if (card.deck === 'shop') game.state.shop[card.id] = (game.state.shop[card.id] ?? 0) - 1;
    game.emit({ type: 'gained', figure: hero.id, card: card.id, text: `${game.nameOf(hero)} buys ${the(card)}.` });
    if (fitsEquipped(game, hero, card.id)) yield* equip(game, hero, card.id);
    else hero.pack.push(card.id);
  }
}

export function* stepMuster(game: Dungeon, muster: Muster): Flow {
  const { state } = game;
  for (const [index, chosen] of muster.party.entries()) {
    const taken = [...muster.party, ...state.heroes.map(({ card }) => card)];
    const card =
      chosen ??
      (yield* drawAmong(
        'heroes',
        Object.keys(game.content.heroes).filter((id) => !taken.includes(id)),
      ));
    state.heroes.push(newHero(seatOf(index), card));
  }
  removeOne<Phase>(state.phases, muster);
  game.reindex();

  const toDoor = game.board.wayTo(state.map.doors[0]?.cells[0] ?? litGlyphs(game)[0] ?? 0);
  for (const hero of state.heroes) {
    const sheet = game.sheet(hero);
    hero.at = maxBy(startingSpaces(game, hero), (cell) => -toDoor(cell)) ?? null;
    hero.fatigue = sheet.fatigue;
    hero.equipped.push(...(sheet.carries ?? []));
    refit(game, hero);
    for (const discipline of DISCIPLINES)
      for (let count = sheet.skills[discipline]; count > 0; count--) yield* drawSkill(game, hero, discipline);
  }
  for (const figure of state.heroes) yield* openWindow(game, 'joined', { figure });

  const outfit: Outfit = { type: 'outfit', ready: [], swapped: [] };
  if (muster.shops) state.phases.push(outfit);
  else for (const hero of state.heroes) yield* buyKit(game, hero);
}

function outfitOffers(game: Dungeon, hero: Hero, outfit: Outfit): Offer[] {
  const offer = (key: string, label: string, action: Action, run: () => Flow, reason?: string): Offer => ({
    key,
    label,
    action,
    run,
    reason,
  });
  const swaps = hero.skills.map((card) =>
    offer(
      `swap:${card}`,
      `Swap ${game.content.skills[card]?.name ?? card} for a new draw`,
      { type: 'card', card },
      function* () {
        outfit.swapped.push(hero.id);
        yield* swapSkill(game, hero, card);
      },
      outfit.swapped.includes(hero.id) ? 'Only one skill may be swapped.' : undefined,
    ),
  );
  const spaces = startingSpaces(game, hero).map((cell) =>
    offer(`start:${cell}`, 'Start here', { type: 'cell', cell }, function* () {
      for (const figure of game.figures)
        if (figure === hero || (figure.kind === 'familiar' && figure.owner === hero.id))
          place(game, figure, cell, 'appear');
    }),
  );
  const wares = waresOf(game).map((card) => buyOffer(game, hero, card));
  const kit = offer('kit', 'Buy a suggested kit', { type: 'choice' }, () => buyKit(game, hero));
  const wantsKit = nextPurchase(game, hero, affordableTo(game, hero)) !== undefined;
  return [
    { ...kit, advised: wantsKit, reason: wantsKit ? undefined : 'Nothing more is worth buying.' },
    offer('end', 'Ready', { type: 'end' }, function* () {
      outfit.ready.push(hero.id);
    }),
    ...swaps,
    ...wares,
    // Nothing has been used yet, so a purchase can be taken back in full.
    ...unique(ownedBy(hero)).flatMap((id) => (game.item(id).cost ? sellOffer(game, hero, id, game.item(id).cost) : [])),
    ...equipOffers(game, hero),
    ...spaces,
  ];
}

export function* stepOutfit(game: Dungeon, outfit: Outfit): Flow {
  const shoppers = game.state.heroes.filter(({ id }) => !outfit.ready.includes(id));
  if (shoppers.length === 0) {
    removeOne<Phase>(game.state.phases, outfit);
    return;
  }
  const offers = new Map(shoppers.map((hero) => [hero.id, outfitOffers(game, hero, outfit)]));
  const { seat, answer } = yield* askAny(
    shoppers.map((hero): PickOne<Action> => {
      const menu = menuOf(game, offers.get(hero.id) ?? []);
      const prompt = `${game.nameOf(hero)} has ${hero.coins} coins to spend. ${ghostWarning(game) ?? ''}`.trim();
      return {
        kind: 'one',
        seat: hero.id,
        topic: 'outfit',
        sideBySide: true,
        prompt,
        ...menu,
        suggested: menu.options[0]?.key ?? 'end',
      };
    }),
  );
  const offer = offerFor(offers.get(seat) ?? [], answer);
  if (offer) yield* offer.run();
}
