import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { type Action } from '../model/actions';
import type { Offer } from '../model/hooks';
import { type Ranks, sumOfRanks } from '../model/keywords';
import type { Attack, Hero, RolledDie, Turn } from '../model/state';
import { faceOf } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { heldAs, readyCopies } from '../rules/inventory';
import { payMovement, priceOf, shortOf, spendFatigue } from '../rules/paying';
import { reroll, rerollGain } from '../rules/rerolls';
import { spareFatigue } from '../rules/stats';
import { cardName } from '../text/names';

export interface Use {
  /** What it does, after the card's name: "heal 1". */
  label?: string;
  /** Tells apart several offers of one card. */
  variant?: string;
  figure?: string;
  cell?: number;
  fatigue?: number;
  movement?: { turn: Turn; cost: number };
  exhausts?: boolean;
  /** Once in any one turn. */
  once?: boolean;
  repeatable?: boolean;
  advised?: boolean;
  /** Why it cannot be used, beyond its costs. */
  reason?: string | undefined;
  /** Feats are announced as they are played. */
  silent?: boolean;
  run(): Flow;
}

const keyPart = (part: string | number | undefined): string => (part === undefined ? '' : `:${part}`);

function labelOf(game: Dungeon, card: string, { label, fatigue = 0, movement }: Use): string {
  const costs = [fatigue > 0 && `${fatigue} fatigue`, movement && `${movement.cost} movement`]
    .filter(Boolean)
    .join(', ');
  return `${cardName(game.content, card)}${label ? `: ${label}` : ''}${costs && ` (${costs})`}`;
}

/** An offer to use a card, with its costs checked, shown and paid. */
export function use(game: Dungeon, hero: Hero, named: string, how: Use): Offer {
  const card = heldAs(game, hero, named);
  const { fatigue = 0, movement, figure, cell } = how;
  const price = movement && priceOf(game, movement.turn, movement.cost);
  const faults = [
    how.reason,
    how.once && hero.notes.includes(card) && 'Only once a turn.',
    how.exhausts && readyCopies(hero, card) <= 0 && 'It is exhausted.',
    movement && shortOf(game, hero, movement.turn, movement.cost),
    fatigue > 0 && spareFatigue(game, hero) < fatigue + (price?.fatigue ?? 0) && `It takes ${fatigue} fatigue.`,
  ];
  const action: Action = { type: 'use', card };
  if (figure) action.figure = figure;
  if (cell !== undefined) action.cell = cell;
  if (price) action.price = price;
  return {
    key: `use:${card}${keyPart(how.variant)}${keyPart(figure)}${keyPart(cell)}`,
    label: game.quiet ? '' : labelOf(game, card, how),
    action,
    reason: faults.find((fault) => typeof fault === 'string'),
    advised: how.advised,
    repeatable: how.repeatable,
    run() {
      if (movement) {
        payMovement(game, hero, movement.turn, movement.cost);
        removeOne(movement.turn.notes, 'fresh');
      }
      spendFatigue(game, hero, fatigue);
      if (how.exhausts) hero.exhausted.push(card);
      if (how.once) hero.notes.push(card);
      if (!how.silent) game.used(hero, card, `uses ${cardName(game.content, card)}`);
      return how.run();
    },
  };
}

/** An offer to have one die of an attack rolled again, by its attacker or by its target. */
export function rerollOffer(
  game: Dungeon,
  hero: Hero,
  card: string,
  attack: Attack,
  { colours, once }: { colours?: readonly string[]; once?: boolean },
): Offer | undefined {
  const sign = attack.attacker === hero.id ? 1 : -1;
  const allowed = ({ die }: RolledDie): boolean => colours?.includes(die) ?? true;
  const isLost = attack.rolled.some((die) => faceOf(game.content, die).miss && !allowed(die));
  if (attack.rerolled || isLost || !attack.rolled.some(allowed)) return undefined;
  const gains = attack.rolled.map((die, index) => (allowed(die) ? sign * rerollGain(game, attack, index) : 0));
  return use(game, hero, card, {
    label: 're-roll one die',
    once,
    advised: Math.max(...gains) > (once ? 0.6 : 0.3),
    run: () => reroll(game, attack, hero, { name: cardName(game.content, card), most: 1, colours }),
  });
}

/** For an `attack` modifier: these ranks, with more if a condition holds. */
export function plus(ranks: Ranks, condition: boolean, more: Ranks): Ranks {
  return condition ? sumOfRanks(ranks, more) : ranks;
}
