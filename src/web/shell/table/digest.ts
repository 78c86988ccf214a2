import type { GameEvent } from '../../../kernel/rule-set';
import { plural } from '../../../kernel/words';

/** Up to this many lines are read as they are, so that one attack is heard with its dice. */
const WHOLE = 9;
const FEW = 6;

/** Some lines of the log, cut down to what can be listened to: the last few whose types are `weighty`. */
export function digestOf(events: readonly GameEvent[], weighty: readonly string[]): string[] {
  if (events.length <= WHOLE) return events.map(({ text = '' }) => text);
  const chief = events.filter(({ type }) => weighty.includes(type));
  const told = chief.length > 0 ? chief.slice(-FEW) : events.slice(-1);
  const untold = events.length - told.length;
  return [...told.map(({ text = '' }) => text), ...(untold > 0 ? [`${plural(untold, 'more line')} in the log.`] : [])];
}
