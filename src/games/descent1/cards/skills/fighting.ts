import { NOTHING } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import type { SkillCard } from '../../model/cards';
import type { Offer, WindowTable } from '../../model/hooks';
import type { Figure, Hero } from '../../model/state';
import { grant } from '../../rules/declaring';
import { doorFault, workDoor } from '../../rules/doors';
import type { Dungeon } from '../../rules/dungeon';
import { addBoon, placeOrder } from '../../rules/holdings';
import { orderOffers } from '../../rules/own-turn';
import { regainFatigue } from '../../rules/paying';
import { hasJustDeclared } from '../../rules/phases';
import { areAdjacent, armorOf, speedOf, woundsLeft } from '../../rules/stats';
import { plansFor } from '../../rules/targets';
import { direct, wound } from '../../rules/wounds';
import { foesWithin } from '../advice';
import { followUpOffers } from '../extra-attacks';
import { plus, use } from '../offers';
import { enlarges, skillOf, twoRollsAt } from './skill';

const skill = skillOf('fighting');

function breakDoorOffers(game: Dungeon, { turn }: WindowTable['turn'], me: Hero): Offer[] | undefined {
  const { at } = me;
  if (turn.stage !== 'act' || at === null) return undefined;
  return game.state.map.doors
    .filter((door) => !door.open && game.isNear(me, door.cells[0], 1) && game.board.beside(door).includes(at))
    .map((door) =>
      use(game, me, 'brawny', {
        variant: door.id,
        label: 'break down the door',
        movement: { turn, cost: 0 },
        reason: doorFault(game, me, door),
        // When to open a door to the unknown is the party's decision.
        advised: !door.unexplored,
        run: () => workDoor(game, me, door, { breaks: true }),
      }),
    );
}

const thirdHalfAction = enlarges('leadership', {
  actions: ['ready-move', 'ready-attack'],
  label: 'move, attack and place an order',
  fatigue: 1,
  advised: (scene, me) => foesWithin(scene, me, speedOf(scene, me) + 1).length > 0,
  grant: (scene, me, turn) => grant(scene, me, turn, turn.action === 'ready-move' ? 'attack' : 'move'),
});

function tauntOffer(game: Dungeon, { figure, attack }: WindowTable['attackDeclared'], me: Hero): Offer | undefined {
  const { at } = me;
  if (at === null || !game.areEnemies(me, figure) || !game.within(me, figure, 5)) return undefined;
  if (attack.target === me.id || attack.area?.includes(at)) return undefined;
  const plan = plansFor(game, figure, attack.weapon).find(({ shape, area, target }) =>
    attack.shape ? shape === attack.shape && area?.includes(at) : target === me.id,
  );
  if (!plan) return undefined;
  const staying = (hero: Figure): number => woundsLeft(game, hero) + 2 * armorOf(game, hero, attack, figure);
  const target = game.figure(attack.target);
  return use(game, me, 'taunt', {
    label: 'draw the attack',
    advised: target?.kind === 'hero' && staying(me) > staying(target) + 3,
    run() {
      Object.assign(attack, plan);
      game.emit({
        type: 'attack',
        figure: figure.id,
        plan,
        text: `${game.nameOf(figure)} turns on ${game.nameOf(me)}.`,
      });
      return NOTHING;
    },
  });
}

export const fightingSkills: readonly SkillCard[] = [
  skill('Able Warrior', {
    text: 'On declaring Advance, spend 2 fatigue to make 2 attacks.',
    hooks: {
      may: {
        turn: enlarges('able-warrior', {
          actions: ['advance'],
          label: 'a second attack',
          fatigue: 2,
          advised: (scene, me) => foesWithin(scene, me, speedOf(scene, me) + 1).length > 0,
          grant: (scene, me, turn) => grant(scene, me, turn, 'attack'),
        }),
      },
    },
  }),
  skill('Battle Cry', {
    text: 'When you declare Battle, you and the heroes beside you regain 1 fatigue.',
    hooks: {
      on: {
        *declared(game, { turn }, me) {
          if (turn.action !== 'battle') return;
          game.used(me, 'battle-cry', 'gives a Battle Cry');
          for (const hero of game.state.heroes)
            if (hero === me || areAdjacent(game, me, hero)) regainFatigue(game, hero, 1);
        },
      },
    },
  }),
  skill('Bear Tattoo', { gives: { grapple: 1, maxWounds: 2 } }),
  skill('Berserker', {
    text: '+2 damage with half your wounds or fewer left, or +4 with a quarter or fewer.',
    hooks: {
      modify: {
        attack(ranks, _, scene, me) {
          const share = woundsLeft(scene, me) / scene.rank(me, 'maxWounds');
          return plus(ranks, share <= 1 / 2, { damage: share <= 1 / 4 ? 4 : 2 });
        },
      },
    },
  }),
  skill('Brawler', {
    text: 'Your melee attacks gain +1 damage for each enemy beside you after the first. When one kills, each enemy beside the victim takes 1 wound that ignores armor.',
    hooks: {
      modify: {
        attack(ranks, { plan }, scene, me) {
          const damage = plan.type === 'melee' ? foesWithin(scene, me, 1).length - 1 : 0;
          return plus(ranks, damage > 0, { damage });
        },
      },
      onAny: {
        *fallen(game, { figure, harm, cells }, me) {
          if (harm.by !== me || harm.attack?.type !== 'melee' || figure.kind !== 'monster') return;
          for (const enemy of game.enemiesOf(me))
            if (cells.some((cell) => game.reaches(enemy, cell, 1)))
              yield* wound(game, enemy, 1, direct('brawler', 'the brawl', me));
        },
      },
    },
  }),
  skill('Brawny', {
    text: 'Roll twice for a prolonged melee action. You may break down an unlocked door beside you for no movement; it never closes again.',
    hooks: { modify: { prolongedRolls: twoRollsAt('melee') }, may: { turn: breakDoorOffers } },
  }),
  skill('Cleaving', {
    text: 'For each enemy that your melee attack kills, you may spend 1 fatigue to attack again with that weapon.',
    hooks: {
      may: {
        attacked: (game, { attack }, me) =>
          attack.type === 'melee'
            ? followUpOffers(
                game,
                me,
                'cleaving',
                attack,
                { fatigue: 1 },
                attack.killed.filter((id) => game.figure(id)?.kind !== 'hero').length,
              )
            : undefined,
      },
    },
  }),
  skill('Enduring', {
    text: 'Armor does not slow you. +1 armor while you wear none.',
    hooks: {
      modify: {
        speedCap: (_, __, scene, me) =>
          Math.min(
            ...me.equipped
              .map((id) => scene.item(id))
              .flatMap(({ kind, speedCap }) => (kind === 'armor' ? [] : (speedCap ?? []))),
          ),
        armor: (armor, _, scene, me) => (me.equipped.some((id) => scene.item(id).kind === 'armor') ? armor : armor + 1),
      },
    },
  }),
  skill('Furr the Spirit Wolf', { familiars: ['furr'] }),
  skill('Knight', {
    text: 'On declaring Battle, spend 2 fatigue to make 3 attacks and gain movement of half your speed, rounded up.',
    hooks: {
      may: {
        turn: enlarges('knight', {
          actions: ['battle'],
          label: 'a third attack and half a move',
          fatigue: 2,
          advised: (scene, me) =>
            sumBy(foesWithin(scene, me, 4), (foe) => woundsLeft(scene, foe) + armorOf(scene, foe)) >= 10,
          grant(scene, me, turn) {
            turn.attacks++;
            turn.movement += Math.ceil(speedOf(scene, me) / 2);
          },
        }),
      },
    },
  }),
  skill('Leadership', {
    text: 'On declaring Ready, spend 1 fatigue to move, attack and place an order. Any order that you place may go to another hero.',
    hooks: {
      may: {
        turn: (game, facts, me) => [
          ...[thirdHalfAction(game, facts, me) ?? []].flat(),
          ...game.state.heroes.flatMap((hero) => (hero === me ? [] : orderOffers(game, facts.turn, hero))),
        ],
      },
    },
  }),
  skill('Mighty', { attacks: { melee: { damage: 2 } } }),
  skill('Ox Tattoo', { immune: ['daze', 'grapple', 'knockback', 'stun', 'web'] }),
  skill('Parry', { armorAgainst: { melee: 1 } }),
  skill('Relentless', {
    text: 'When you declare Advance, regain 1 fatigue.',
    hooks: {
      on: {
        *declared(game, { turn }, me) {
          if (turn.action === 'advance' && regainFatigue(game, me, 1) > 0)
            game.used(me, 'relentless', 'regains 1 fatigue');
        },
      },
    },
  }),
  skill('Taunt', {
    needs: 'allies',
    text: 'Before an enemy within 5 spaces rolls an attack, you may make it target you instead, if it could.',
    hooks: { mayAny: { attackDeclared: tauntOffer } },
  }),
  skill('Tiger Tattoo', {
    gives: { speed: 1, maxFatigue: 1 },
    text: 'Pits and pit traps deal you no wounds.',
    hooks: {
      on: {
        *wounding(_, facts) {
          if (facts.harm.cause === 'pit') facts.amount = 0;
        },
      },
    },
  }),
  skill('Tough', { gives: { maxWounds: 4 } }),
  skill('Unmovable', {
    text: 'When you declare Battle, gain +1 armor until your next turn, and you may take a Guard order too.',
    hooks: {
      on: {
        *declared(game, { turn }, me) {
          if (turn.action === 'battle')
            addBoon(game, me, { card: 'unmovable', until: 'next-turn', gives: { armor: 1 } });
        },
      },
      may: {
        turn(game, { turn }, me) {
          if (!hasJustDeclared(turn) || turn.action !== 'battle') return undefined;
          return use(game, me, 'unmovable', {
            label: 'take a Guard order',
            once: true,
            reason: me.order ? 'A hero holds only one order.' : undefined,
            advised: true,
            run() {
              return placeOrder(game, me, 'guard');
            },
          });
        },
      },
    },
  }),
  skill('Weapon Mastery', { attacks: { melee: { surges: 2 } } }),
];
