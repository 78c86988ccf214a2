import type { Config } from '../../../kernel/rule-set';
import { setUpBattles } from '../setup';
import { Play } from './play';

/** A game between two ready warbands on the Broken Forum, at its first decision. `dice` scripts the rolls before that. */
export function begun(battle: string, config: Config = {}, dice: readonly number[] = []): Play {
  const setup = { red: 'elementalist', blue: 'chronomancer', table: 'broken-forum', tableSeed: 0, ...config };
  return new Play(setUpBattles(Play.content, setup, [battle]), [], dice);
}

/** Takes every suggestion until a decision of this topic is open, and lists the seat and topic of each. */
export function until(play: Play, topic: string): string[] {
  const asked: string[] = [];
  while (play.decision.topic !== topic) {
    asked.push(`${play.decision.seat} ${play.decision.topic}`);
    play.answer(play.decision.suggested);
  }
  return asked;
}
