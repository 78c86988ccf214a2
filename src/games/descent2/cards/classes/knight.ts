import { type Flow } from '../../../../kernel/flow';
import { must } from '../../../../kernel/lists';
import type { Aim, Power, Quest, Scene, Surge } from '../../model/powers';
import { type Figure } from '../../model/state';
import { chooseFigure, choosePose } from '../../rules/asking';
import { grantAttack, redirect } from '../../rules/attack';
import { aimAt, turnFor } from '../../rules/basic-deeds';
import { bestRerollGain, rerollOne } from '../../rules/dice';
import { equipped } from '../../rules/equipment';
import {
  areAdjacent,
  beside,
  cellsOf,
  healthLeft,
  isHero,
  isMonster,
  isStanding,
  monsters,
  seatOf,
  spacesApart,
  touches,
  within,
} from '../../rules/figures';
import { afflict, recover } from '../../rules/harm';
import { mark, markOn } from '../../rules/marks';
import { moveUpTo, place, towardFoes } from '../../rules/moving';
import { sees } from '../../rules/seeing';
import { cellsBeside, perilOnArrival, posesOver } from '../../rules/spaces';
import { effect, isExhausted, isMelee, on, power, shielding, skillsOf, targetOf, weapon } from '../words';

const skill = skillsOf('knight');

export const woodenShield = (calling: string): Power =>
  power('item', 'Wooden Shield', 'Exhaust after your defense roll: +1 shield.', {
    id: `${calling}-shield`,
    calling,
    slot: 'one-hand',
    traits: ['shield'],
    reactions: [shielding(1, { exhaust: true })],
  });

const shieldOf = (game: Scene, me: Figure): Power | undefined =>
  equipped(game, me).find(({ traits }) => traits?.includes('shield'));

const FEINT: Surge = {
  cost: 1,
  text: 'The target rolls one defense die again',
  worth: ({ victims }, game) =>
    Math.max(0, ...(victims[0]?.dice ?? []).map((rolled) => -bestRerollGain(game, [rolled]))),
  *before({ attacker, victims }, game) {
    for (const { figure, dice: rolled } of victims) yield* rerollOne(game, seatOf(game, attacker), figure, rolled, -1);
  },
};

const SLAM: Surge = {
  cost: 1,
  text: 'Stun an adjacent monster',
  when: ({ attacker }, game) => beside(game, attacker, isMonster).length > 0,
  worth: () => 1.2,
  *after({ attacker }, game) {
    const monster = yield* chooseFigure(
      attacker.id,
      'Which monster is Stunned?',
      beside(game, attacker, isMonster),
      (other) => (other.conditions.includes('stunned') ? 0 : healthLeft(game, other)),
    );
    if (monster) afflict(game, monster, 'stunned');
  },
};

function oathAims(me: Figure, game: Scene): Aim[] {
  const friends = within(game, me, 3, (other) => isHero(other) && other !== me);
  return monsters(game)
    .filter(
      (monster) =>
        friends.some((friend) => areAdjacent(game, friend, monster)) &&
        posesOver(game, me, cellsBeside(game, monster)).length > 0,
    )
    .map(aimAt);
}

function* rush(me: Figure, game: Quest): Flow {
  yield* moveUpTo(game, me, game.stats(me).speed, { likes: towardFoes(game, me) });
  yield* grantAttack(game, me, { allows: isMelee });
}

const challenged = (me: Figure): string | undefined => markOn(me, 'challenging')?.on;

export const knight: readonly Power[] = [
  weapon('Iron Longsword', 'melee 1 blade', 'BR', [FEINT], '', { calling: 'knight' }),
  woodenShield('knight'),
  skill(
    'Oath of Honor',
    0,
    'Action, 1 fatigue: pick a monster next to another hero within 3 spaces. Jump to the nearest empty space beside it and make a melee attack against it.',
    {
      deeds: [
        {
          action: true,
          fatigue: 1,
          aims: oathAims,
          worth: (_, me, game) => (beside(game, me, isMonster).length === 0 ? 3.5 : 0),
          *run(aim, me, game) {
            const open = posesOver(game, me, cellsBeside(game, targetOf(aim)));
            const gap = (pose: number): number => spacesApart(game, cellsOf(me), [pose]);
            const nearest = open.filter((pose) => gap(pose) === Math.min(...open.map(gap)));
            const pose = yield* choosePose(
              { seat: me.id, prompt: 'Where do you land?' },
              me,
              nearest,
              (each) => -perilOnArrival(game, me, each),
            );
            if (pose !== undefined && pose !== me.pose) yield* place(game, me, pose);
            yield* grantAttack(game, me, { allows: isMelee, targets: [targetOf(aim)] });
          },
        },
      ],
    },
  ),
  skill(
    'Advance',
    1,
    'Exhaust, 1 fatigue, after your melee attack defeats a monster: move up to your Speed and attack again.',
    {
      favoured: true,
      reactions: [
        on('attacked', {
          exhaust: true,
          fatigue: 1,
          when: ({ attack }) =>
            isMelee(attack.weapon) &&
            attack.victims.some(({ figure, dealt }) => dealt > 0 && isMonster(figure) && !isStanding(figure)),
          advised: (_, me, game) => within(game, me, game.stats(me).speed + 1, isMonster).length > 0,
          *run(_, me, game) {
            yield* moveUpTo(game, me, game.stats(me).speed, { likes: towardFoes(game, me) });
            yield* grantAttack(game, me);
          },
        }),
      ],
    },
  ),
  skill(
    'Challenge',
    1,
    'Exhaust in your turn: pick a monster in sight. Until this refreshes, your attacks on each other gain +1 damage.',
    {
      deeds: [
        {
          exhaust: true,
          aims: (me, game) =>
            monsters(game)
              .filter((monster) => sees(game, me, monster))
              .map(aimAt),
          worth: (aim, me, game) =>
            areAdjacent(game, me, targetOf(aim)) && turnFor(game, me).actions > 0
              ? 1 / healthLeft(game, targetOf(aim))
              : 0,
          run: (aim, me, game) => mark(game, me, { id: 'challenging', until: 'own-start', on: targetOf(aim).id }),
        },
      ],
    },
  ),
  effect('challenging', 'Challenge', 'This hero and one monster deal each other +1 damage.', {
    any: {
      strike: ({ figure, victim }, me) => {
        if (
          (figure === me && victim.figure.id === challenged(me)) ||
          (victim.figure === me && figure.id === challenged(me))
        )
          victim.hearts++;
      },
    },
  }),
  skill(
    'Defend',
    1,
    '1 fatigue, when an adjacent hero is attacked: you become the target. Range and sight still go to that hero’s space.',
    {
      reactions: [
        on('declared', {
          any: true,
          fatigue: 1,
          when: ({ figure, attack }, me, game) =>
            figure.side !== me.side &&
            !attack.victims.some((victim) => victim.figure === me) &&
            attack.victims.some((victim) => isHero(victim.figure) && areAdjacent(game, me, victim.figure)),
          advised: ({ attack }, me, game) =>
            attack.victims.some(
              ({ figure }) =>
                figure.kind === 'ally' ||
                (figure.kind === 'hero' && healthLeft(game, figure) + 3 < healthLeft(game, me)),
            ),
          *run({ attack }, me, game) {
            const wards = attack.victims
              .map(({ figure }) => figure)
              .filter((figure) => isHero(figure) && areAdjacent(game, me, figure));
            redirect(
              game,
              attack,
              must(
                yield* chooseFigure(me.id, 'Whom do you defend?', wards, (ward) => -healthLeft(game, ward)),
                'a hero',
              ),
              me,
            );
          },
        }),
      ],
    },
  ),
  skill(
    'Defense Training',
    2,
    'With a Shield you add a brown defense die. You may exhaust this card in your Shield’s place, so that the Shield works twice.',
    {
      favoured: true,
      own: {
        defense: ({ victim }, me, game) => {
          if (shieldOf(game, me)) victim.pool.push('brown');
        },
      },
      reactions: [
        on('guarding', {
          exhaust: true,
          when: (_, me, game) => isExhausted(me, shieldOf(game, me)?.id ?? ''),
          run: (_, me, game) => {
            me.exhausted = me.exhausted.filter((id) => id !== shieldOf(game, me)?.id);
          },
        }),
      ],
    },
  ),
  skill(
    'Guard',
    2,
    'Exhaust, 2 fatigue, when a monster moves into an empty space next to you: interrupt it with a melee attack.',
    {
      favoured: true,
      reactions: [
        on('entered', {
          any: true,
          exhaust: true,
          fatigue: 2,
          when: ({ figure, cell, empty, moving }, me, game) =>
            empty && moving && isMonster(figure) && touches(game, me, cell),
          *run({ figure }, me, game) {
            yield* grantAttack(game, me, { allows: isMelee, targets: [figure] });
          },
        }),
      ],
    },
  ),
  skill('Shield Slam', 2, 'With a Shield, your melee attacks may spend a surge to Stun an adjacent monster.', {
    own: {
      attack: ({ attack }, me, game) => {
        if (isMelee(attack.weapon) && shieldOf(game, me)) attack.abilities.push(SLAM);
      },
    },
  }),
  skill('Inspiration', 3, 'If you start your turn next to a hero, you and every adjacent hero recover 1 fatigue.', {
    reactions: [
      on('turn-start', {
        forced: true,
        when: (_, me, game) => beside(game, me, isHero).length > 0,
        run: (_, me, game) => [me, ...beside(game, me, isHero)].forEach((hero) => recover(game, hero, 1)),
      }),
    ],
  }),
  skill(
    'Stalwart',
    3,
    '+2 Health. When you are defeated, you may move up to your Speed and make a melee attack before you fall.',
    {
      health: 2,
      reactions: [on('falling', { run: (_, me, game) => rush(me, game) })],
    },
  ),
];
