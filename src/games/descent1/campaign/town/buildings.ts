import { type Flow, NOTHING } from '../../../../kernel/flow';
import { unique } from '../../../../kernel/lists';
import type { OverlandAction } from '../../model/actions';
import type { Offer } from '../../model/hooks';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { setTokens } from '../../rules/holdings';
import { ownedBy } from '../../rules/inventory';
import { regainFatigue } from '../../rules/paying';
import type { Scene } from '../../rules/scene';
import { buyOffer, sellOffer, waresOf } from '../../rules/town';
import { heal } from '../../rules/wounds';
import { deed } from '../decide';
import { chronicle } from '../news';
import { swayIn } from '../realm';
import { kitOffer } from '../setup/kit';
import { campaignOf, levelIndex, spendXp, tallyOf } from '../table';
import { alchemistOffers, marketOffers, potionOffers } from './market';
import { hearRumor, rumorFault } from './rumors';
import { type Building, FULL_SERVICE, type Stay, type Town } from './town-phase';
import { lessonsFor } from './training';

const TEMPLE_VISIT = 25;
const TEMPLE_WEEK = 50;
const RUMOR_PRICE = 50;
const PEDLAR = { potions: 4, coins: 25 };

/** Why a hero cannot go to one of a city's buildings. */
export function buildingFault(
  scene: Scene,
  { mode, place }: Pick<Town, 'mode' | 'place'>,
  building: Building,
): string | undefined {
  if (building === 'training-ground')
    return mode === 'train' ? undefined : "It takes the party's whole week: a Train action.";
  if (building === 'tavern')
    return mode === 'restock' ? 'There is no time for the tavern during a dungeon.' : undefined;
  const isRated = building === 'alchemist' || building === 'market' || building === 'temple';
  return isRated && swayIn(scene, building, place) <= 0 ? 'This city has none.' : undefined;
}

export function rumorPrice(scene: Scene, city: string): number {
  return Math.max(0, RUMOR_PRICE * (1 + levelIndex(scene.state)) + swayIn(scene, 'rumorPrice', city));
}

interface Guest {
  hero: Hero;
  town: Town;
  stay: Stay;
}

/** Something that a building gives once a stay, for coins. */
function service(
  game: Dungeon,
  { stay }: Guest,
  does: OverlandAction['does'],
  label: string,
  coins: number,
  fault: string | undefined,
  give: () => Flow,
): Offer {
  const tally = tallyOf(game.state);
  const run = (): Flow => {
    tally.treasury -= coins;
    stay.served = FULL_SERVICE;
    game.note(`The party pays ${coins} coins: ${label}.`);
    return give();
  };
  const reason =
    stay.served > 0
      ? 'Once is all that there is time for.'
      : (fault ?? (tally.treasury < coins ? `It costs ${coins} coins.` : undefined));
  return deed({ does, coins }, label, run, reason);
}

function templeOffers(game: Dungeon, guest: Guest): Offer[] {
  const { hero, town } = guest;
  const trains = town.mode === 'train';
  const rating = swayIn(game, 'temple', town.place);
  const cleanses = swayIn(game, 'cleanses', town.place) > 0;
  const isTired = trains && hero.fatigue < game.rank(hero, 'maxFatigue');
  const ails = hero.wounds > 0 || isTired || !!hero.tokens.poison || (cleanses && !!hero.tokens.curse);
  const mend = (): Flow => {
    if (cleanses) for (const effect of ['curse', 'poison'] as const) setTokens(game, hero, effect, 0);
    heal(game, hero, trains ? Number.POSITIVE_INFINITY : rating);
    if (trains) regainFatigue(game, hero);
    return NOTHING;
  };
  const label = trains ? 'Heal all wounds and fatigue' : `Heal ${rating} wounds`;
  return [
    service(
      game,
      guest,
      'heal',
      label,
      trains ? TEMPLE_WEEK : TEMPLE_VISIT,
      ails ? undefined : 'There is nothing to heal.',
      mend,
    ),
  ];
}

function trainingOffers(game: Dungeon, { hero, town, stay }: Guest): Offer[] {
  const isLimited = town.mode !== 'start';
  return lessonsFor(game, hero, isLimited ? town.place : undefined).map((lesson) => {
    const { action, label, size } = lesson;
    const learn = (): undefined => {
      tallyOf(game.state).treasury -= action.coins;
      spendXp(game.state, hero.id, action.xp);
      stay.served += size;
      lesson.learn(game);
      chronicle(game, `${game.nameOf(hero)} trains. ${label}.`, `${action.coins} coins and ${action.xp} XP.`);
    };
    const isLate = isLimited && stay.served + size > FULL_SERVICE;
    return deed(action, label, learn, isLate ? 'A week gives two trait upgrades, or one other lesson.' : lesson.reason);
  });
}

function outfitterOffers(game: Dungeon, guest: Guest): Offer[] {
  const { hero } = guest;
  return [
    kitOffer(game, hero),
    ...waresOf(game).map((card) => buyOffer(game, hero, card)),
    // Nothing has been used yet, so a purchase can be taken back in full.
    ...unique(ownedBy(hero)).flatMap((id) => (game.item(id).cost ? sellOffer(game, hero, id, game.item(id).cost) : [])),
    ...(campaignOf(game.state).level === 'copper' ? [] : trainingOffers(game, guest)),
  ];
}

export const BUILDING_OFFERS: Readonly<Record<Building, (game: Dungeon, guest: Guest) => Offer[]>> = {
  alchemist: (game, { hero, town }) => alchemistOffers(game, hero, town.place),
  market: (game, { hero, town }) => marketOffers(game, hero, town.place),
  tavern: (game, guest) => [
    service(
      game,
      guest,
      'rumor',
      'Buy a round, and hear a rumor',
      rumorPrice(game, guest.town.place),
      rumorFault(game),
      () => hearRumor(game, guest.hero),
    ),
  ],
  temple: templeOffers,
  'training-ground': trainingOffers,
  master: trainingOffers,
  outfitter: outfitterOffers,
  pedlar: (game, { hero, town }) =>
    potionOffers(game, hero, PEDLAR.potions - town.sold, () => town.sold++, PEDLAR.coins),
};
