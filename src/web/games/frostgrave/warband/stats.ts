import { statsOf } from '../../../../games/frostgrave/campaign/profile';
import { type Member, STATS, type Stats, type Warband } from '../../../../games/frostgrave/model/warband';
import { Battle } from '../../../../games/frostgrave/rules/battle';
import { figureFor } from '../../../../games/frostgrave/rules/muster';
import { statOf } from '../../../../games/frostgrave/rules/stats';
import { optionsFrom } from '../../../../games/frostgrave/settings';
import { stateFor } from '../../../../games/frostgrave/setup';
import { content } from '../in-use';

/** A member's real stats, and those that the rules give its figure as a game begins. */
export function splitStats(band: Warband, member: Member): { stats: Stats; effective: Stats } {
  const state = stateFor(optionsFrom({}), { red: band }, 'skirmish', []);
  const battle = new Battle(content, { state, quiet: true, emit: () => undefined });
  const figure = figureFor(battle, 'red', member);
  const effective = Object.fromEntries(STATS.map((stat) => [stat, statOf(battle, figure, stat)])) as Stats;
  return { stats: statsOf(content, band, member), effective };
}
