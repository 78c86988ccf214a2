import { type Cell, spacesBetween, xOf, yOf } from '../../../../grid/cell';
import { type Flow, NOTHING } from '../../../../kernel/flow';
import type { HeroCard, Weapon } from '../../model/cards';
import type { Offer } from '../../model/hooks';
import { ORDERS } from '../../model/keywords';
import type { Figure, Hero } from '../../model/state';
import { extraAttackOffers } from '../../rules/attack-offers';
import type { Dungeon } from '../../rules/dungeon';
import { placeOrder } from '../../rules/holdings';
import { glyphsOf, lightGlyph } from '../../rules/markers';
import { regainFatigue } from '../../rules/paying';
import { canSee } from '../../rules/sight';
import { woundsLeft } from '../../rules/stats';
import { plansFor } from '../../rules/targets';
import { heal } from '../../rules/wounds';
import { fatigueSpent, isInDanger } from '../advice';
import { meleePlans } from '../extra-attacks';
import { plus, rerollOffer, use } from '../offers';
import { switchOffers } from './grey-ker';
import { hero } from './hero';

const LESSER_DICE = ['green', 'yellow', 'black'];
const HOOK: Weapon = { type: 'melee', dice: ['red', 'green'], byCardOnly: true };
const CHARGED = 'charged';

const seenBy = (enemy: Figure): string => `seen-by:${enemy.id}`;

function* noteWatchers(game: Dungeon, me: Hero): Flow {
  for (const enemy of game.enemiesOf(me))
    if (me.swallowedBy === enemy.id || canSee(game, enemy, me)) me.notes.push(seenBy(enemy));
}

/** Whether a trail has at least one step, and all its steps and jumps go the same one of the eight ways. */
function isStraight(trail: readonly Cell[]): boolean {
  const headings = trail.slice(1).map((to, index) => {
    const from = trail[index] ?? to;
    const [across, down] = [xOf(to) - xOf(from), yOf(to) - yOf(from)].map((part) => part / spacesBetween(from, to));
    return Number.isInteger(across) && Number.isInteger(down) ? [across, down].join() : undefined;
  });
  return headings[0] !== undefined && headings.every((heading) => heading === headings[0]);
}

function tradeOffers(game: Dungeon, me: Hero): Offer[] {
  const toHealth = use(game, me, 'red-scorpion', {
    variant: 'heal',
    label: 'heal 1',
    fatigue: 1,
    once: true,
    reason: me.wounds > 0 ? undefined : 'She is unhurt.',
    advised: me.fatigue > 2 || isInDanger(game, me),
    run() {
      heal(game, me, 1);
      return NOTHING;
    },
  });
  const lacks = woundsLeft(game, me) > 1 ? undefined : 'It would kill her.';
  const toFatigue = use(game, me, 'red-scorpion', {
    variant: 'rally',
    label: 'take 1 wound to regain 1 fatigue',
    once: true,
    reason: fatigueSpent(game, me) > 0 ? lacks : 'Her fatigue is full.',
    advised: me.fatigue === 0 && me.wounds === 0,
    run() {
      // It is a price, so nothing cancels it.
      me.wounds++;
      game.emit({ type: 'wounded', figure: me.id, amount: 1, text: `${game.nameOf(me)} takes 1 wound.` });
      regainFatigue(game, me, 1);
      return NOTHING;
    },
  });
  return [toHealth, toFatigue];
}

function reorderOffers(game: Dungeon, me: Hero, underAttack = false): Offer[] | undefined {
  const held = me.order;
  if (!held || me.fatigue < 2) return undefined;
  return ORDERS.filter((order) => order !== held).map((order) =>
    use(game, me, 'silhouette', {
      variant: order,
      label: `swap her order for ${game.content.orders[order].name}`,
      fatigue: 2,
      advised: underAttack && order === 'dodge' && (held !== 'guard' || isInDanger(game, me)),
      run() {
        return placeOrder(game, me, order);
      },
    }),
  );
}

export function lightsGlyphsWithin(spaces: number): Pick<HeroCard, 'text' | 'hooks'> {
  return {
    text: `She lights a glyph by moving within ${spaces} spaces of it.`,
    hooks: {
      on: {
        *entered(game, _, me) {
          for (const glyph of glyphsOf(game))
            if (!glyph.active && game.reaches(me, glyph.cell, spaces)) yield* lightGlyph(game, me, glyph);
        },
      },
    },
  };
}

export const baseHeroes: readonly HeroCard[] = [
  hero('Andira Runehand', [12, 5, 1, 5], [0, 0, 3], [0, 0, 3], 3, {
    text: 'Her magic attacks on an adjacent enemy have Pierce 2.',
    hooks: {
      modify: {
        attack: (ranks, { figure, plan, target }, scene) =>
          plus(ranks, plan.type === 'magic' && !!target && scene.within(figure, target, 1), { pierce: 2 }),
      },
    },
  }),
  hero('Battlemage Jaes', [12, 4, 2, 4], [1, 0, 2], [1, 0, 2], 4, {
    text: 'Armor never bars his Runes.',
    hooks: { modify: { barsRunes: () => false } },
  }),
  hero('Bogran the Shadow', [8, 4, 1, 5], [0, 2, 1], [1, 2, 0], 2, {
    text: '+2 damage against a target that could not see him when the turn began.',
    hooks: {
      on: { monstersTurn: (game, _, me) => noteWatchers(game, me) },
      onAny: {
        *waking(game, { figure }, me) {
          if (figure.kind === 'hero') yield* noteWatchers(game, me);
        },
      },
      modify: {
        attack: (ranks, { target }, _, me) =>
          plus(ranks, !!target && !me.notes.includes(seenBy(target)), { damage: 2 }),
      },
    },
  }),
  hero('Grey Ker', [12, 5, 1, 4], [0, 3, 0], [0, 2, 1], 3, {
    origin: 'inferred',
    text: 'He may change his action in mid-turn, if what he has done so far fits the new one. A change is not a declaration.',
    hooks: { may: { turn: switchOffers } },
  }),
  hero('Ispher', [12, 4, 0, 5], [1, 2, 0], [1, 2, 0], 3, {
    text: 'Heals 1 wound as his turn starts.',
    immune: ['poison'],
    hooks: {
      on: {
        *turnStart(game, _, me) {
          heal(game, me, 1);
        },
      },
    },
  }),
  hero('Landrec the Wise', [12, 5, 0, 3], [0, 0, 3], [0, 1, 2], 2, { gives: { surges: 2 } }),
  hero('Lyssa', [8, 5, 1, 5], [1, 1, 1], [2, 1, 0], 2, {
    origin: 'inferred',
    text: 'She may make her attacker re-roll one green, yellow or black die, unless the attack is aimed or dodged.',
    hooks: {
      may: {
        rolled: (game, { attack, attacker }, me) =>
          attacker === me ? undefined : rerollOffer(game, me, 'lyssa', attack, { colours: LESSER_DICE }),
      },
    },
  }),
  hero('Mad Carthos', [8, 3, 1, 4], [0, 0, 3], [0, 0, 3], 2, { attacks: { magic: { damage: 2 } } }),
  hero('Mordrog', [16, 3, 2, 3], [3, 0, 0], [3, 0, 0], 4, {
    text: 'Regains 1 fatigue whenever he is wounded.',
    hooks: {
      on: {
        *wounded(game, _, me) {
          regainFatigue(game, me, 1);
        },
      },
    },
  }),
  hero('One Fist', [12, 3, 2, 4], [2, 1, 0], [1, 2, 0], 4, {
    gives: { hands: -1 },
    text: 'Once in his turn, on top of his action, he may make a melee attack with his hook: a red die and a green one.',
    hooks: {
      modify: { weapons: (weapons) => ({ ...weapons, hook: HOOK }) },
      may: {
        turn(game, { turn }, me) {
          if (turn.stage !== 'act' || turn.notes.includes('hook')) return undefined;
          const pay = (): void => void turn.notes.push('hook');
          return extraAttackOffers(game, me, plansFor(game, me, 'hook'), { card: 'one-fist', title: 'Hook', pay });
        },
      },
    },
  }),
  hero('Red Scorpion', [12, 4, 1, 4], [1, 1, 1], [1, 1, 1], 3, {
    text: 'Before declaring an action, she may spend 1 fatigue to heal 1 wound, or take 1 wound to regain 1 fatigue.',
    hooks: { may: { turn: (game, { turn }, me) => (turn.stage === 'prepare' ? tradeOffers(game, me) : undefined) } },
  }),
  hero('Ronan of the Wild', [12, 4, 1, 5], [1, 2, 0], [1, 2, 0], 3, { origin: 'inferred', carries: ['pico'] }),
  hero('Runewitch Astarra', [12, 5, 0, 5], [0, 0, 3], [0, 0, 3], 2, {
    ...lightsGlyphsWithin(6),
  }),
  hero('Silhouette', [12, 5, 1, 5], [0, 3, 0], [0, 3, 0], 3, {
    text: 'At any time, she may spend 2 fatigue to swap her order for another.',
    hooks: {
      may: { turn: (game, _, me) => reorderOffers(game, me), monstersTurn: (game, _, me) => reorderOffers(game, me) },
      mayAny: {
        attackDeclared: (game, { figure, attack }, me) =>
          game.areEnemies(me, figure) ? reorderOffers(game, me, attack.target === me.id) : undefined,
        turnEnd: (game, { figure }, me) => (game.areEnemies(me, figure) ? reorderOffers(game, me) : undefined),
      },
    },
  }),
  hero('Sir Valadir', [16, 3, 1, 4], [2, 0, 1], [1, 1, 1], 3, { gives: { fatigueDice: 1 } }),
  hero('Spiritspeaker Mok', [12, 4, 0, 4], [1, 0, 2], [1, 0, 2], 2, {
    text: 'Every overlord card costs 1 more threat. With no overlord, this has no effect.',
    hooks: { modify: { cardSurcharge: (more) => more + 1 } },
  }),
  hero('Steelhorns', [16, 3, 1, 4], [3, 0, 0], [3, 0, 0], 3, {
    text: 'If he Runs in a straight line, he may end his move with one melee attack.',
    hooks: {
      modify: {
        forbidden: (reason, { deed }, _, me) =>
          deed === 'move' && me.notes.includes(CHARGED) ? 'The charge ended his move.' : reason,
      },
      may: {
        turn(game, { turn }, me) {
          if (turn.action !== 'run' || me.notes.includes(CHARGED) || !isStraight(turn.trail)) return undefined;
          const pay = (): void => {
            me.notes.push(CHARGED);
            turn.movement = 0;
          };
          return extraAttackOffers(game, me, meleePlans(game, me), { card: 'steelhorns', title: 'Charge', pay });
        },
      },
    },
  }),
  hero('Trenloe the Strong', [16, 3, 2, 3], [3, 0, 0], [3, 0, 0], 4, {
    origin: 'inferred',
    text: 'He may re-roll one green, yellow or black die of his attack, unless it is aimed or dodged.',
    hooks: {
      may: {
        rolled: (game, { attack, attacker }, me) =>
          attacker === me ? rerollOffer(game, me, 'trenloe-the-strong', attack, { colours: LESSER_DICE }) : undefined,
      },
    },
  }),
  hero('Varikas the Dead', [16, 4, 2, 3], [2, 0, 1], [2, 0, 1], 4, {
    text: 'Regains 1 fatigue as his turn starts.',
    hooks: {
      on: {
        *turnStart(game, _, me) {
          regainFatigue(game, me, 1);
        },
      },
    },
  }),
  hero('Vyrah the Falconer', [12, 4, 1, 4], [0, 2, 1], [1, 2, 0], 3, { origin: 'inferred', familiars: ['skye'] }),
];
