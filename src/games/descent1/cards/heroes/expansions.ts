import { type Flow, NOTHING } from '../../../../kernel/flow';
import { maxBy, removeOne } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import type { HeroCard } from '../../model/cards';
import type { Offer, WindowTable } from '../../model/hooks';
import { addRanks } from '../../model/keywords';
import type { AttackPlan, Hero } from '../../model/state';
import { describePlan } from '../../rules/attack-offers';
import { choose, chooseCard, chooseCell } from '../../rules/choose';
import { faceOf, STEALTH_DIE } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { potionsOf } from '../../rules/in-game';
import { enter } from '../../rules/movement';
import { isMonstersTurn } from '../../rules/phases';
import { sightOf, UNSEEN } from '../../rules/sight';
import { prospectsOf } from '../../rules/spending';
import { planKey, plansFor } from '../../rules/targets';
import { attackRanks } from '../../rules/weapons';
import { the } from '../../text/names';
import { foesWithin, isInDanger, roomFromFoes } from '../advice';
import { use } from '../offers';
import { effectsOn, shedOne } from '../shedding';
import { hero } from './hero';
import { roamingGuard } from './tahlia';

/** Most of these heroes' conquest values are worked out from the hero-building guide. */
const origin = 'inferred';
const HEALING = 'healing-potion';

function blinkOffer(game: Dungeon, { turn }: WindowTable['turn'], me: Hero): Offer | undefined {
  const from = me.at;
  if (turn.stage !== 'act' || from === null || me.notes.includes('runemaster-thorn')) return undefined;
  const { board } = game;
  // Sight and room share a scratch buffer, so both are taken afresh for each use.
  const landing = (): ((cell: number) => boolean) => {
    const [isFree, sight] = [standingRoom(game, me), sightOf(game, me)];
    return (cell) => cell !== from && isFree(cell) && sight(from, cell) !== UNSEEN;
  };
  const hasRoom = board.grid.neighbours(from).some(landing()) || board.grid.cells.some(landing());
  return use(game, me, 'runemaster-thorn', {
    label: 'appear in any empty space in sight',
    movement: { turn, cost: 5 },
    once: true,
    reason: hasRoom ? undefined : 'No empty space is in sight.',
    advised: turn.movement >= 5 && turn.attacks === 0 && isInDanger(game, me) && foesWithin(game, me, 3).length > 0,
    *run() {
      const safety = (cell: number): number => roomFromFoes(game, me, cell) - 5 * (board.terrainAt(cell)?.hazard ?? 0);
      const asking = { prompt: `Where does ${game.nameOf(me)} appear?` };
      const cell = yield* chooseCell(game, me, asking, board.grid.cells.filter(landing()), safety);
      turn.trail.push(cell);
      yield* enter(game, me, cell, 'forced');
    },
  });
}

function retargetOffer(game: Dungeon, { attack, attacker }: WindowTable['rolled'], me: Hero): Offer | undefined {
  if (attacker !== me || attack.area) return undefined;
  if (attack.rolled.some((die) => die.die !== STEALTH_DIE && faceOf(game.content, die).miss)) return undefined;
  const plans = plansFor(game, me, attack.weapon).filter(({ target }) => target && target !== attack.target);
  const worth = (plan: AttackPlan): number => prospectsOf(game, { ...attack, ...plan }, me)[0]?.score ?? 0;
  const best = maxBy(plans, worth);
  if (!best) return undefined;
  return use(game, me, 'tetherys', {
    label: 'pick a new target',
    advised: worth(best) > worth(attack) + 0.5,
    *run() {
      const choices = plans.map((plan) => ({
        key: planKey(plan),
        label: describePlan(game, me, plan),
        action: { type: 'attack', plan, card: 'tetherys' } as const,
        advised: plan === best,
      }));
      const { action } = yield* choose(game, me, { topic: 'react', prompt: 'Who is the new target?' }, choices);
      Object.assign(attack, action.plan);
      game.emit({
        type: 'attack',
        figure: me.id,
        plan: action.plan,
        text: `New target. ${describePlan(game, me, action.plan)}.`,
      });
    },
  });
}

function* transmute(game: Dungeon, me: Hero): Flow {
  const held = me.equipped.map((id) => game.item(id)).filter(({ potion }) => potion);
  const old = yield* chooseCard(game, me, { prompt: 'Which potion is changed?' }, held, (id) =>
    id === HEALING ? 0 : 1,
  );
  const kinds = potionsOf(game).filter(({ id }) => id !== old);
  const made = yield* chooseCard(game, me, { prompt: 'What does it become?' }, kinds, (id) => (id === HEALING ? 1 : 0));
  removeOne(me.equipped, old);
  me.equipped.push(made);
  game.note(`${capitalised(the(game.item(old)))} becomes ${the(game.item(made))}.`);
}

const wellOfDarkness: readonly HeroCard[] = [
  hero('Brother Glyr', [8, 5, 3, 2], [2, 1, 0], [2, 1, 0], 3, { origin, gives: { movement: 2 } }),
  hero('Laurel of Bloodwood', [8, 4, 1, 5], [1, 2, 0], [1, 2, 0], 3, {
    attacks: { ranged: { savesRange: 1 } },
    text: 'When her ranged attack hits, she may spend 1 fatigue to turn all its spare range into damage.',
    hooks: {
      may: {
        hit(game, { attack, spareRange, shortOfKill }, me) {
          if (attack.type !== 'ranged' || spareRange <= 0) return undefined;
          return use(game, me, 'laurel-of-bloodwood', {
            label: `+${spareRange} damage`,
            fatigue: 1,
            advised: shortOfKill > 0 && spareRange >= Math.min(2, shortOfKill),
            run() {
              addRanks(attack.bonus, { damage: spareRange });
              return NOTHING;
            },
          });
        },
      },
    },
  }),
  hero('Lord Hawthorne', [16, 4, 1, 4], [3, 0, 0], [3, 0, 0], 4, { origin, gives: { reach: 1 } }),
  hero('Nanok of the Blade', [16, 4, 4, 4], [2, 0, 1], [2, 1, 0], 4, {
    origin,
    text: 'He wears no armor. His own is 2 more than his melee trait.',
    hooks: { modify: { wearsArmor: () => false, armor: (armor, _, __, me) => armor + (me.training.melee ?? 0) } },
  }),
  hero('Runemaster Thorn', [12, 4, 0, 5], [0, 0, 3], [0, 0, 3], 2, {
    origin,
    text: 'Once a turn, he may spend 5 movement to appear in any empty space in his sight.',
    hooks: { may: { turn: blinkOffer } },
  }),
  hero('Tetherys', [12, 4, 1, 4], [0, 2, 1], [0, 3, 0], 3, {
    origin,
    text: 'She may pick a new target after rolling her attack.',
    hooks: { may: { rolled: retargetOffer } },
  }),
];

const altarOfDespair: readonly HeroCard[] = [
  hero('Aurim', [8, 5, 1, 5], [1, 1, 1], [1, 0, 2], 2, {
    origin,
    text: 'In his turn, he may change his equipped potions into other kinds, for free.',
    hooks: {
      may: {
        turn(game, _, me) {
          if (!me.equipped.some((id) => game.item(id).potion)) return undefined;
          const advised = !me.equipped.includes(HEALING) && game.item(HEALING).potion?.advised(game, me);
          return use(game, me, 'aurim', { label: 'change a potion', advised, run: () => transmute(game, me) });
        },
      },
    },
  }),
  hero('Corbin', [8, 5, 2, 3], [2, 1, 0], [1, 2, 0], 3, {
    origin,
    text: 'Each time he is wounded, he takes 1 wound fewer.',
    hooks: {
      on: {
        *wounding(_, facts) {
          facts.amount--;
        },
      },
    },
  }),
  hero('Eliam', [12, 3, 1, 5], [1, 0, 2], [2, 0, 1], 3, {
    origin,
    text: 'Once a turn, he may spend 3 fatigue before a melee roll to give the attack Sweep.',
    hooks: {
      may: {
        aiming(game, { attack }, me) {
          if (attack.type !== 'melee' || attackRanks(game, me, attack).sweep) return undefined;
          return use(game, me, 'eliam', {
            label: 'Sweep',
            fatigue: 3,
            once: true,
            advised: foesWithin(game, me, 1).length > 1,
            run() {
              addRanks(attack.bonus, { sweep: 1 });
              return NOTHING;
            },
          });
        },
      },
    },
  }),
  hero('Kirga', [16, 3, 1, 4], [0, 3, 0], [0, 3, 0], 3, {
    origin,
    text: 'An overlord spawns no monster within 5 spaces of him, seen or not. With no overlord, this has no effect.',
    hooks: { modify: { wardRadius: () => 5 } },
  }),
  hero('Sahla', [12, 4, 0, 4], [0, 1, 2], [0, 0, 3], 2, {
    origin,
    text: 'As his turn starts, he may spend 2 fatigue to shed one effect token before it acts.',
    hooks: {
      may: {
        waking: (game, _, me) =>
          effectsOn(me).map((effect, place) =>
            use(game, me, 'sahla', {
              variant: effect,
              label: `shed a ${effect} token`,
              fatigue: 2,
              advised: place === 0 && (['stun', 'curse', 'bleed', 'web'].includes(effect) || me.fatigue >= 4),
              run() {
                shedOne(game, me, effect);
                return NOTHING;
              },
            }),
          ),
      },
    },
  }),
  hero('Tahlia', [16, 3, 2, 3], [3, 0, 0], [3, 0, 0], 4, {
    text: 'She may move up to her speed before or after a Guard attack.',
    hooks: roamingGuard,
  }),
];

const tombOfIce: readonly HeroCard[] = [
  hero('Arvel Worldwalker', [12, 4, 1, 4], [1, 1, 0], [2, 2, 0], 3, { origin, gives: { glyphFeats: 1, featLimit: 2 } }),
  hero('Karnon', [16, 4, 1, 4], [5, 0, 0], [2, 0, 0], 4, { origin, gives: { treadIce: 1 }, immune: ['frost', 'fear'] }),
  hero('Laughin Buldar', [16, 3, 1, 4], [3, 0, 0], [3, 0, 0], 4, {
    origin,
    text: 'He holds one two-handed melee weapon in one hand.',
    hooks: {
      modify: {
        handsUsed: (hands, { items }) =>
          items.some((card) => card.hands === 2 && card.weapon?.type === 'melee') ? hands - 1 : hands,
      },
    },
  }),
  hero('Okaluk and Rakash', [16, 2, 0, 6], [2, 1, 0], [2, 1, 0], 3, { origin, gives: { stealth: 1 } }),
  hero('Shiver', [12, 4, 0, 4], [0, 0, 3], [0, 0, 3], 3, {
    origin,
    gives: { aura: 4 },
    text: "He has it only during the monsters' turn.",
    hooks: { modify: { aura: (rank, _, { state }) => (isMonstersTurn(state) ? rank : rank - 4) } },
  }),
  hero('Zyla', [8, 5, 0, 4], [1, 1, 1], [1, 1, 1], 2, { origin, gives: { fly: 1, ghost: 1 } }),
];

export const expansionHeroes: readonly HeroCard[] = [...wellOfDarkness, ...altarOfDespair, ...tombOfIce];
