import { drawAmong, type Flow } from '../../../../kernel/flow';
import type { Card } from '../../model/cards';
import { OVERLORD } from '../../model/overlord';
import type { Phase } from '../../model/state';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { FIRST_LIEUTENANT } from '../cards/lieutenants';
import { closePhase, decide, ending, isOpen, openPhase } from '../decide';
import { darkCardText } from '../describe';
import { chronicle, readOut } from '../news';
import { purchaseOffers, putInPlay, xpPurse } from '../overland/purchases';
import { avatarOf, plotOfCampaign, type RealmContent, realmOf } from '../realm';
import { campaignOf } from '../table';

export const OPENING_XP = 15;

/** The overlord takes an Avatar and a plot. Each is an id, `random`, or `choose`. */
export interface Rising extends Phase {
  type: 'rising';
  avatar: string;
  plot: string;
}

/** The overlord buys outside a week: with the first XP, with those of a start at Silver, or once before the Final Battle. */
export interface Arming extends Phase {
  type: 'arming';
  with: 'opening' | 'head-start' | 'last';
  /** What is left of the first XP. */
  left: number;
}

function* pick(
  game: Dungeon,
  does: 'avatar' | 'plot',
  set: string,
  cards: Readonly<Record<string, Card>>,
): Flow<string> {
  const choices = [
    { key: 'random', label: 'Draw one at random', action: { type: 'choice' } as const },
    ...Object.values(cards).map(({ id, name }) => ({
      key: id,
      label: name,
      action: { type: 'overland', does, card: id } as const,
    })),
  ];
  const prompt = does === 'avatar' ? 'Which Avatar are you?' : 'What is your plot?';
  const key = set === 'choose' ? (yield* choose(game, OVERLORD, { topic: does, prompt }, choices)).key : set;
  return key === 'random' ? yield* drawAmong(does, Object.keys(cards)) : key;
}

export function* stepRising(game: Dungeon, rising: Rising): Flow {
  const campaign = campaignOf(game.state);
  const { avatars, plots } = realmOf(game);
  campaign.avatar = yield* pick(game, 'avatar', rising.avatar, avatars);
  const avatar = avatarOf(game);
  campaign.lieutenants[FIRST_LIEUTENANT] = avatar.keep;
  readOut(game, 'avatar', avatar, darkCardText(game.content as RealmContent, { ...avatar, gifts: {} }));
  campaign.plot = yield* pick(game, 'plot', rising.plot, plots);
  const plot = plotOfCampaign(game);
  chronicle(game, `${avatar.name} rises, and plots ${plot.name}.`);
  putInPlay(game, plot.opener, 'plot');
  closePhase(game, rising);
  if (campaign.level !== 'copper') openPhase<Arming>(game, { type: 'arming', with: 'head-start', left: 0 });
  openPhase<Arming>(game, { type: 'arming', with: 'opening', left: OPENING_XP });
}

export function* stepArming(game: Dungeon, arming: Arming): Flow {
  const finish = (): void => closePhase(game, arming);
  const purse =
    arming.with === 'opening'
      ? { xp: arming.left, pay: (xp: number) => void (arming.left -= xp), opening: true }
      : xpPurse(game, arming.with === 'last' ? finish : undefined);
  const offers = purchaseOffers(game, purse);
  const prompt = {
    opening: `Spend up to ${purse.xp} XP on Avatar upgrades. What is left over is lost.`,
    'head-start': `Spend any of your ${purse.xp} XP before the first week.`,
    last: `The Final Battle is here. Buy one last upgrade with your ${purse.xp} XP.`,
  }[arming.with];
  if (offers.some(isOpen))
    yield* decide(game, 'arming', [{ seat: OVERLORD, prompt, offers: [...offers, ending('Done', finish)] }]);
  else finish();
}
