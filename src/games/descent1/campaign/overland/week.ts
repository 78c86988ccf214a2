import { type Flow, NOTHING } from '../../../../kernel/flow';
import { capitalised } from '../../../../kernel/words';
import { TIERS } from '../../model/keywords';
import type { Dungeon } from '../../rules/dungeon';
import { changeConquest } from '../../rules/outcome';
import type { Scene } from '../../rules/scene';
import { askParty, ending, isOpen } from '../decide';
import { beginFinalBattle } from '../fights/final-battle';
import { chronicle, closeChapter } from '../news';
import { swayIn } from '../realm';
import { campaignOf, levelIndex, scoreOf, TAMALIR, thresholdOf } from '../table';
import { closeMarket } from '../town/market';
import { overlordActs } from './orders';
import { partyUpgradeOffers } from './party-upgrades';
import { rebreed } from './purchases';
import { resolveSieges } from './sieges';
import { arrive, goOnward, halt, partyActs } from './travel';
import { newWeek, type Week } from './week-phase';

/** The conquest that the overlord gains as each week begins. */
export function weeklyConquest(scene: Scene): number {
  const ruins = Object.values(campaignOf(scene.state).cities).filter(({ razed }) => razed).length;
  return 1 + ruins * (1 + swayIn(scene, 'ruinConquest'));
}

function* passTime(game: Dungeon, week: Week): Flow {
  const { state } = game;
  const campaign = campaignOf(state);
  const { heroes, overlord } = scoreOf(state);
  const hasReached = (stage: number): boolean => heroes + overlord >= thresholdOf(campaign, stage);
  game.emit({ type: 'week', week: ++campaign.week, text: `Week ${campaign.week}` });
  for (const [stage, level] of TIERS.entries())
    if (stage > levelIndex(state) && hasReached(stage)) {
      campaign.level = level;
      rebreed(game);
      chronicle(game, `The campaign reaches the ${capitalised(level)} level.`);
    }
  if (hasReached(TIERS.length) || campaign.hastened) {
    beginFinalBattle(game);
    return;
  }
  changeConquest(game, -weeklyConquest(game), 'as time passes');
  week.stage = 'sieges';
}

function* closeWeek(game: Dungeon, week: Week): Flow {
  const finish = (): unknown => (week.stage = 'over');
  const offers = campaignOf(game.state).party === TAMALIR ? partyUpgradeOffers(game, finish) : [];
  if (!offers.some(isOpen)) finish();
  else
    yield* askParty(game, 'party-upgrade', 'The week ends in Tamalir. The party may buy one upgrade.', [
      ...offers,
      ending('Buy none', finish),
    ]);
}

const STAGES: Readonly<Record<Week['stage'], (game: Dungeon, week: Week) => Flow>> = {
  time: passTime,
  *sieges(game, week) {
    week.stage = 'overlord';
    yield* resolveSieges(game);
  },
  overlord: overlordActs,
  party: partyActs,
  travelling: arrive,
  onward: goOnward,
  halt,
  close: closeWeek,
  over(game, week) {
    closeMarket(game);
    closeChapter(game);
    Object.assign(week, newWeek());
    return NOTHING;
  },
};

export function stepWeek(game: Dungeon, week: Week): Flow {
  // A party that has been wiped out loses whatever was left of its action.
  if (week.routed && week.stage !== 'overlord' && week.stage !== 'over')
    Object.assign(week, { stage: 'close', heading: null });
  return STAGES[week.stage](game, week);
}
