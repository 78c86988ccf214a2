import type { Flow } from '../../../../kernel/flow';
import { capitalised } from '../../../../kernel/words';
import type { OverlandAction } from '../../model/actions';
import type { Offer } from '../../model/hooks';
import { CATEGORIES, type Category, GRADES, type Ranks, sumOfRanks } from '../../model/keywords';
import { OVERLORD, TREACHERY } from '../../model/overlord';
import { overlordOf } from '../../overlord/table';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { deed } from '../decide';
import { darkCardText } from '../describe';
import { chronicle, readOut } from '../news';
import {
  avatarOf,
  type DarkCard,
  darkCards,
  type PlotCard,
  placeOf,
  plotOfCampaign,
  type RealmContent,
  realmOf,
  type Upgrade,
} from '../realm';
import { campaignOf, levelIndex, spendXp, xpOf } from '../table';

export const darkLaw = (card: string): string => `upgrade-${card}`;

export const CATEGORY_NAMES: Readonly<Record<Category, string>> = {
  humanoid: 'humanoids',
  beast: 'beasts',
  eldritch: 'eldritch',
};

/** Brings what new monsters are given up to date with the overlord's cards. */
export function rebreed(game: Dungeon): void {
  const { state } = game;
  const { avatar, grades } = campaignOf(state);
  const kinds: Readonly<Record<string, string[]>> = {
    avatar: [avatar ?? ''],
    lieutenant: Object.keys(realmOf(game).lieutenants),
  };
  const gifts: Record<string, Ranks> = {};
  for (const card of darkCards(game))
    for (const [kind, ranks] of Object.entries(card.gifts ?? {}))
      for (const id of kinds[kind] ?? [kind]) gifts[id] = sumOfRanks(gifts[id], ranks);
  state.breeding = { grades: { ...grades, unique: levelIndex(state) }, gifts };
}

export function putInPlay(game: Dungeon, card: DarkCard & Partial<Upgrade & PlotCard>, deck: 'upgrade' | 'plot'): void {
  const campaign = campaignOf(game.state);
  campaign.upgrades.push(card.id);
  if (card.hooks) game.state.laws.push(darkLaw(card.id));
  if (card.lieutenant) campaign.lieutenants[card.lieutenant] = avatarOf(game).keep;
  if (card.brings) campaign.items[card.brings.item] = card.brings.at;
  game.reindex();
  rebreed(game);
  readOut(game, deck, card, darkCardText(game.content as RealmContent, card));
  if (card.brings) chronicle(game, `The ${card.name} comes to light at ${placeOf(game, card.brings.at).name}.`);
}

/** One category may be a grade ahead of the campaign level. */
export function gradeFault({ state }: Scene, category: Category): string | undefined {
  const { grades, level } = campaignOf(state);
  const ahead = levelIndex(state) + 1;
  if (grades[category] >= ahead)
    return `At the ${capitalised(level)} level no monster goes beyond ${GRADES[ahead] ?? ''}.`;
  const isTaken = grades[category] + 1 === ahead && CATEGORIES.some((other) => grades[other] === ahead);
  return isTaken ? `At the ${capitalised(level)} level only one category can be ${GRADES[ahead] ?? ''}.` : undefined;
}

/** What pays for an upgrade, and why nothing can be bought, if that is so. */
export interface Purse {
  xp: number;
  pay(xp: number): void;
  closed?: string | undefined;
  /** It buys only Avatar upgrades, and no lieutenant. */
  opening?: boolean;
}

export function xpPurse(game: Dungeon, paid: () => unknown = () => undefined): Purse {
  return {
    xp: xpOf(game.state, OVERLORD),
    pay(xp) {
      spendXp(game.state, OVERLORD, xp);
      paid();
    },
  };
}

/** Everything that the overlord could buy. */
export function purchaseOffers(game: Dungeon, purse: Purse): Offer[] {
  const campaign = campaignOf(game.state);
  const avatar = avatarOf(game);
  const { treachery } = overlordOf(game.state);
  const offer = (
    does: OverlandAction['does'],
    card: string,
    name: string,
    xp: number,
    fault: string | undefined,
    deliver: () => Flow | undefined,
  ): Offer =>
    deed(
      { does, card, xp },
      name,
      () => {
        purse.pay(xp);
        chronicle(game, `The overlord buys ${name}, for ${xp} XP.`);
        return deliver();
      },
      fault ?? purse.closed ?? (xp > purse.xp ? `It takes ${xp} XP, and you have ${purse.xp}.` : undefined),
    );
  const isNew = ({ id }: DarkCard): boolean => !campaign.upgrades.includes(id) && !campaign.usedUp.includes(id);
  const upgrades = Object.values(realmOf(game).upgrades)
    .filter((card) => isNew(card) && (card.avatar ?? avatar.id) === avatar.id)
    .map((card) =>
      offer(
        'upgrade',
        card.id,
        card.name,
        card.xp,
        purse.opening && card.lieutenant ? 'The first XP buy no lieutenant.' : undefined,
        () => {
          putInPlay(game, card, 'upgrade');
          return undefined;
        },
      ),
    );
  if (purse.opening) return upgrades;
  const plot = plotOfCampaign(game)
    .steps.filter(isNew)
    .map((card) =>
      offer('plot-card', card.id, card.name, card.xp, card.waitsFor?.(game), () => {
        putInPlay(game, card, 'plot');
        return card.bought?.(game);
      }),
    );
  const monsters = CATEGORIES.map((category) => {
    const name = `${capitalised(GRADES[campaign.grades[category] + 1] ?? 'better')} ${CATEGORY_NAMES[category]}`;
    return offer('monsters', category, name, avatar.monsterXp[category], gradeFault(game, category), () => {
      campaign.grades[category]++;
      rebreed(game);
      return undefined;
    });
  });
  const points = TREACHERY.map((colour) => {
    const most = avatar.mostTreachery[colour];
    const fault = treachery[colour] >= most ? `${avatar.name} can have no more than ${most}.` : undefined;
    return offer('treachery', colour, `${capitalised(colour)} treachery`, avatar.treacheryXp[colour], fault, () => {
      treachery[colour]++;
      return undefined;
    });
  });
  return [...monsters, ...points, ...plot, ...upgrades];
}
