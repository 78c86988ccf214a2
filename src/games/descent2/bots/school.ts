import { maxBy } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { DONE } from '../campaign/shopping';
import { CAMPAIGN_LENGTH } from '../campaign/story';
import { CARDS_BEFORE_TOP, TOP_XP, UNIVERSAL } from '../campaign/training';
import type { Choice } from '../model/action';
import type { Power, Scene } from '../model/powers';

/**
 * In a campaign the overlord draws its first card by lot, and climbs that card's class to the top before it buys
 * anything else, so no two campaigns need bring the same deck. With no answer, the rules' advice stands.
 */
export function schooling(game: Scene, options: readonly Choice[], random: Random): string | undefined {
  const { campaign, log, overlord } = game.state;
  if (!campaign || log.length >= CAMPAIGN_LENGTH - 1) return undefined;
  const open = options.flatMap(({ key, action }) =>
    action.type === 'learn' && action.card ? { key, card: game.power(action.card) } : [],
  );
  const bought = overlord.owned.map((id) => game.power(id)).filter(({ xp }) => xp);
  const school = bought[0]?.calling;
  if (school === undefined) {
    const favoured = open.filter(({ card }) => card.favoured);
    return favoured.length > 0 ? random.pick(favoured).key : undefined;
  }
  const isOurs = ({ calling }: Power): boolean => calling === school;
  const own = bought.filter(isOurs);
  if (school === UNIVERSAL || own.some(({ xp }) => xp === TOP_XP)) return undefined;
  const next = open.filter(({ card }) => isOurs(card) && (own.length < CARDS_BEFORE_TOP || card.xp === TOP_XP));
  return maxBy(next, ({ card }) => (card.favoured ? TOP_XP : 0) - (card.xp ?? 0))?.key ?? DONE.key;
}
