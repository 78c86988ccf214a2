import { type Flow, NOTHING } from '../../../../kernel/flow';
import type { Phase } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { closePhase, openPhase } from '../decide';
import { chronicle } from '../news';
import { moveParty } from '../overland/party';
import { avatarOf } from '../realm';
import type { Arming } from '../setup/rising';
import { campaignOf, scoreOf, TAMALIR, tallyOf } from '../table';
import { closeMarket } from '../town/market';
import { openTown } from '../town/town-phase';
import { beginDelve } from './delve';

/** The overlord buys a last upgrade, each hero trains once in Tamalir, and then the Keep opens. */
export function beginFinalBattle(game: Dungeon): void {
  const { state } = game;
  campaignOf(state).final = scoreOf(state);
  state.conquest = tallyOf(state).darkConquest = 0;
  chronicle(game, 'The Final Battle begins.', 'Both sides count their conquest from 0 again.');
  moveParty(game, TAMALIR);
  openPhase(game, { type: 'keep' });
  openTown(game, 'train', TAMALIR);
  openPhase<Arming>(game, { type: 'arming', with: 'last', left: 0 });
}

export function enterKeep(game: Dungeon, phase: Phase): Flow {
  const { keep } = avatarOf(game);
  closePhase(game, phase);
  closeMarket(game);
  moveParty(game, keep);
  beginDelve(game, keep);
  return NOTHING;
}
