import type { Random } from '../../../kernel/random';
import { DONE } from '../campaign/shopping';
import { CAMPAIGN_LENGTH } from '../campaign/story';
import { CARDS_BEFORE_TOP, TOP_XP, UNIVERSAL } from '../campaign/training';
import type { Choice } from '../model/action';
import type { Power, Scene } from '../model/powers';

/**
 * In a campaign the overlord draws its cards by lot, favoured ones first, and climbs its first card's class to the top
 * before it buys anything else, so no two campaigns need bring the same deck. With no answer, the rules' advice stands.
 */
export function schooling(game: Scene, options: readonly Choice[], random: Random): string | undefined {
  const { campaign, log, overlord } = game.state;
  if (!campaign || log.length >= CAMPAIGN_LENGTH - 1) return undefined;
  const open = options.flatMap(({ key, action }) =>
    action.type === 'learn' && action.card ? { key, card: game.power(action.card) } : [],
  );
  const bought = overlord.owned.map((id) => game.power(id)).filter(({ xp }) => xp);
  const byLot = (cards: typeof open): string | undefined => (cards.length > 0 ? random.pick(cards).key : undefined);
  const isFavoured = ({ card }: { card: Power }): boolean => card.favoured === true;
  const school = bought[0]?.calling;
  if (school === undefined) return byLot(open.filter(isFavoured));
  const isOurs = ({ calling }: Power): boolean => calling === school;
  const own = bought.filter(isOurs);
  if (school === UNIVERSAL || own.some(({ xp }) => xp === TOP_XP)) return undefined;
  const next = open.filter(({ card }) => isOurs(card) && (own.length < CARDS_BEFORE_TOP || card.xp === TOP_XP));
  const favourite = byLot(next.filter(isFavoured));
  if (favourite || own.length !== CARDS_BEFORE_TOP - 1) return favourite ?? byLot(next) ?? DONE.key;
  // XP comes a point at a time, so a card of the middle price is bought only if it is saved for.
  const dearer = Object.values(game.content.powers).filter(
    (card) =>
      card.kind === 'overlord' && isOurs(card) && card.xp === TOP_XP - 1 && !next.some((each) => each.card === card),
  );
  return byLot([...next, ...dearer.map((card) => ({ key: DONE.key, card }))]) ?? DONE.key;
}
