import { cellsUnder } from '../../../grid/base';
import { NOTHING } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Effect, Power, Quest, Scene, Surge } from '../model/powers';
import { type Attribute, type Condition, type Figure, OVERLORD } from '../model/state';
import { attackAims, levyToll } from '../rules/aiming';
import { choose, chooseAmount, chooseFigure, choosePose } from '../rules/asking';
import { redirect } from '../rules/attack';
import { aimAt, turnFor } from '../rules/basic-deeds';
import { rollPower, total } from '../rules/dice';
import {
  areAdjacent,
  beside,
  cellsOf,
  distance,
  healthLeft,
  isHero,
  isMonster,
  isStanding,
  monsters,
  seatOf,
  spacesApart,
  touches,
  turnOf,
  within,
} from '../rules/figures';
import { afflict, heal, suffer, tire } from '../rules/harm';
import { mark, markOn } from '../rules/marks';
import { intoTrouble, moveUpTo, place } from '../rules/moving';
import { sees } from '../rules/seeing';
import { cellsBeside, perilOnArrival, posesOver } from '../rules/spaces';
import { gainFrom, NO_SURGES, shortfall, showsMiss } from '../rules/surges';
import { attributeOf, failures, passes } from '../rules/trials';
import { beginTurn } from '../rules/turn';
import { hurl, tracePath } from './monster-flows';
import { twinStrike } from './twin-strike';
import { effect, holds, on, plus, power, type Rules, sweep, targetOf } from './words';

const ability = (name: string, text: string, rules: Rules = {}): Power => power('ability', name, text, rules);
const heroesBeside = (game: Scene, me: Figure): Figure[] => beside(game, me, isHero);

/** An action that has some heroes test an attribute, and does something to each who fails. */
function ordeal(
  reach: number,
  attribute: Attribute,
  each: number,
  fail: (hero: Figure, me: Figure, game: Quest) => Effect,
): Rules {
  return {
    deeds: [
      {
        action: true,
        when: (me, game) => within(game, me, reach, isHero).length > 0,
        worth: (_, me, game) => each * within(game, me, reach, isHero).length,
        *run(_, me, game) {
          for (const hero of yield* failures(game, within(game, me, reach, isHero), attribute))
            yield* fail(hero, me, game) ?? NOTHING;
        },
      },
    ],
  };
}

/** An action that has one adjacent hero test Might. */
function grapple(worth: (hero: Figure) => number, fail: (hero: Figure, me: Figure, game: Quest) => Effect): Rules {
  return {
    deeds: [
      {
        action: true,
        aims: (me, game) => heroesBeside(game, me).map(aimAt),
        worth: (aim, _, game) => (worth(targetOf(aim)) * (6 - (attributeOf(game, targetOf(aim), 'might') ?? 0))) / 5,
        *run(aim, me, game) {
          if (!(yield* passes(game, targetOf(aim), 'might'))) yield* fail(targetOf(aim), me, game) ?? NOTHING;
        },
      },
    ],
  };
}

const unless =
  (condition: Condition, worth: number) =>
  (hero: Figure): number =>
    hero.conditions.includes(condition) ? 0 : worth;

const LAUGHTER = 'hideous-laughter';
const CHARGE: Surge = { ...plus(3), text: 'Charge: +3 damage' };
const kinBeside = (game: Scene, me: Figure): Figure[] =>
  beside(game, me, (other) => other.group === me.group && other.damage > 0);

export const abilities: readonly Power[] = [
  ability('Air', 'Action: until the overlord’s next turn starts, only adjacent figures’ attacks affect it.', {
    deeds: [
      {
        action: true,
        when: (me) => !markOn(me, 'airy'),
        worth: () => 0.8,
        run: (_, me, game) => mark(game, me, { id: 'airy', until: 'overlord-start' }),
      },
    ],
  }),
  effect('airy', 'Air', 'Only adjacent figures’ attacks affect it.', {
    own: {
      exposed: (exposure, me, game) => {
        exposure.value &&= areAdjacent(game, me, exposure.attack.attacker);
      },
    },
    any: {
      aim: (aim, me, game) => {
        if (aim.target === me && !areAdjacent(game, me, aim.figure))
          aim.reason = 'Only an adjacent attacker can touch it.';
      },
    },
  }),
  ability(
    'Earth',
    'Action: adjacent heroes test Awareness, and those who fail are Immobilized.',
    ordeal(1, 'awareness', 0.6, (hero, _, game) => afflict(game, hero, 'immobilized')),
  ),
  ability('Fire', 'Action: one attack against every adjacent figure.', {
    deeds: [
      sweep(
        () => true,
        (me, game) => beside(game, me),
      ),
    ],
  }),
  ability(
    'Water',
    'Action: adjacent heroes test Willpower, and those who fail suffer 2 fatigue.',
    ordeal(1, 'willpower', 0.7, (hero, _, game) => tire(game, hero, 2, 'Water')),
  ),
  ability(
    'Howl',
    'Action: heroes within 3 spaces test Willpower, and those who fail suffer 1 fatigue.',
    ordeal(3, 'willpower', 0.35, (hero, _, game) => tire(game, hero, 1, 'the howl')),
  ),
  ability(
    'Whisper',
    'Action: adjacent heroes test Willpower, and the overlord moves each who fails 1 space.',
    ordeal(1, 'willpower', 0.2, function* (hero, me, game) {
      yield* moveUpTo(game, hero, 1, { seat: OVERLORD, likes: intoTrouble(game, hero, me) });
    }),
  ),
  ability(
    'Grab',
    'Action: an adjacent hero tests Might, and is Immobilized on a failure.',
    grapple(unless('immobilized', 1.2), (hero, _, game) => afflict(game, hero, 'immobilized')),
  ),
  ability(
    'Rend',
    'Action: an adjacent hero tests Might, and is Bleeding on a failure.',
    grapple(unless('bleeding', 1.6), (hero, _, game) => afflict(game, hero, 'bleeding')),
  ),
  ability(
    'Throw',
    'Action: an adjacent hero tests Might. One who fails is placed within 3 spaces and suffers 1 damage.',
    grapple(
      () => 1.6,
      function* (hero, me, game) {
        yield* hurl(game, me, hero);
        yield* suffer(game, hero, 1, { cause: 'the throw', by: me });
      },
    ),
  ),
  ability('Bloodrush', 'Action, once a turn: it suffers 1 damage and gains 5 movement points.', {
    deeds: [
      {
        action: true,
        once: 'turn',
        worth: (_, me, game) =>
          healthLeft(game, me) > 3 &&
          turnFor(game, me).actions === 2 &&
          within(game, me, 4, isHero).length === 0 &&
          within(game, me, 6, isHero).length > 0
            ? 3
            : 0,
        *run(_, me, game) {
          turnFor(game, me).mp += 5;
          yield* suffer(game, me, 1, { cause: 'Bloodrush' });
        },
      },
    ],
  }),
  ability('Cowardly', 'It can spend no surges unless a master or a lieutenant is within 3 spaces.', {
    own: {
      attack({ attack }, me, game) {
        if (within(game, me, 3, ({ master, kind }) => master || kind === 'lieutenant').length > 0) return;
        attack.abilities = [];
        attack.notes.push(NO_SURGES);
      },
    },
  }),
  ability('Flail', 'One attack roll may target two heroes.', { deeds: [twinStrike()] }),
  ability('Heal', 'Action: a monster within 3 spaces recovers the hearts on a red die.', {
    deeds: [
      {
        action: true,
        aims: (me, game) => within(game, me, 3, (other) => isMonster(other) && other.damage > 0).map(aimAt),
        worth: (aim) => 0.8 * Math.min(2, targetOf(aim).damage),
        *run(aim, me, game) {
          yield* heal(game, targetOf(aim), (yield* rollPower(game, me, ['red'])).hearts);
        },
      },
    ],
  }),
  ability('Hideous Laughter', 'Heroes within 3 spaces have 1 less in every attribute, but never less than 1.', {
    any: {
      attribute(test, me, game) {
        const laughs = (monster: Figure): boolean =>
          holds(monster, LAUGHTER) &&
          distance(game, monster, test.figure) <= (holds(monster, 'the-magistrate') ? 5 : 3);
        if (isHero(test.figure) && monsters(game).find(laughs) === me) test.value = Math.max(1, test.value - 1);
      },
    },
  }),
  ability('Ironskin', 'It is immune to Pierce and to conditions.', { keywords: ['pierce-proof', 'condition-proof'] }),
  ability(
    'Merge',
    'Action: it suffers its remaining Health in damage, and an adjacent member of its group recovers as much.',
    {
      deeds: [
        {
          action: true,
          aims: (me, game) => kinBeside(game, me).map(aimAt),
          worth: (aim, me, game) =>
            healthLeft(game, me) === 1 && aim.figure?.master && turnFor(game, me).attacks > 0 ? 0.5 : 0,
          *run(aim, me, game) {
            const left = healthLeft(game, me);
            yield* suffer(game, me, left, { cause: 'merging' });
            yield* heal(game, targetOf(aim), left);
          },
        },
      ],
    },
  ),
  ability('Night Stalker', 'It adds a brown defense die against heroes who are not adjacent.', {
    own: {
      defense: ({ attack, victim }, me, game) => {
        if (isHero(attack.attacker) && !areAdjacent(game, me, attack.attacker)) victim.pool.push('brown');
      },
    },
  }),
  ability(
    'Protect',
    'Before the roll, when an attacker in its sight targets a figure next to it, it may suffer 1 damage to become the target.',
    {
      reactions: [
        on('declared', {
          any: true,
          when: ({ figure, attack }, me, game) =>
            figure.side !== me.side &&
            attack.victims.every((victim) => victim.figure !== me) &&
            attack.victims.some((victim) => areAdjacent(game, me, victim.figure)) &&
            sees(game, me, figure),
          advised: ({ attack }, me, game) =>
            healthLeft(game, me) > 2 &&
            attack.victims.some(
              ({ figure }) => figure.type !== me.type && (figure.kind !== 'monster' || figure.master),
            ),
          *run({ attack }, me, game) {
            const ward = must(
              attack.victims.find(({ figure }) => areAdjacent(game, me, figure)),
              'a target',
            ).figure;
            yield* suffer(game, me, 1, { cause: 'protecting another' });
            if (isStanding(me)) redirect(game, attack, ward, me);
          },
        }),
      ],
    },
  ),
  ability('Ravage', 'Both of its actions may be attacks.', { keywords: ['ravage'] }),
  ability('Ravenous', 'Its attacks on a Bleeding hero gain 1 surge.', {
    own: {
      strike: ({ attack, victim }) => {
        if (victim.targeted && victim.figure.conditions.includes('bleeding')) attack.surges++;
      },
    },
  }),
  ability('Scamper', 'It may move through heroes.', { keywords: ['slips-past'] }),
  ability('Shadow', 'An adjacent hero’s attack misses unless it spends a surge.', {
    any: {
      attack: ({ figure, attack }, me, game) => {
        if (isHero(figure) && areAdjacent(game, me, figure)) levyToll(attack, 'shadow');
      },
    },
  }),
  ability('Shambling', 'It takes at most one move action in a turn.', { keywords: ['shambling'] }),
  ability('Stealthy', 'Attacks on it need 3 more range.', { keywords: ['stealthy'] }),
  ability('Web', 'An adjacent hero suffers 1 fatigue to move out of a space.', {
    reactions: [
      on('leaving', {
        any: true,
        forced: true,
        when: ({ figure, cell }, me, game) =>
          isHero(figure) && monsters(game).find((spider) => holds(spider, 'web') && touches(game, spider, cell)) === me,
        run: ({ figure }, _, game) => tire(game, figure, 1, 'the web'),
      }),
    ],
  }),
  ...[1, 2].map((amount) =>
    ability(`Aura ${amount}`, `A hero who enters a space next to it suffers ${amount} damage.`, {
      reactions: [
        on('entered', {
          any: true,
          forced: true,
          when: ({ figure, cell }, me, game) => isHero(figure) && touches(game, me, cell),
          run: ({ figure }, me, game) => suffer(game, figure, amount, { cause: 'the aura', by: me }),
        }),
      ],
    }),
  ),
  ability(
    'Chaotic Energy',
    'Before the roll he may suffer up to 3 damage to add as much to his attack, unless it would defeat him.',
    {
      reactions: [
        on('declared', {
          when: (_, me, game) => healthLeft(game, me) > 1,
          advised: ({ attack }, me, game) =>
            healthLeft(game, me) > 10 && attack.victims.some(({ figure }) => healthLeft(game, figure) <= 6),
          *run({ attack }, me, game) {
            const amount = yield* chooseAmount(
              seatOf(game, me),
              'How much damage?',
              1,
              Math.min(3, healthLeft(game, me) - 1),
              2,
            );
            attack.hearts += amount;
            yield* suffer(game, me, amount, { cause: 'Chaotic Energy' });
          },
        }),
      ],
    },
  ),
  ability(
    'Influence',
    'Action, once a round: an adjacent figure at once takes one action of its controller’s choice.',
    {
      deeds: [
        {
          action: true,
          once: 'round',
          aims: (me, game) => beside(game, me, ({ kind }) => kind !== 'object' && kind !== 'image').map(aimAt),
          worth: (aim, me, game) =>
            aim.figure?.side === me.side && attackAims(game, targetOf(aim)).length > 0 ? 2 : 0,
          run: (aim, _, game) => {
            Object.assign(beginTurn(game, targetOf(aim)), {
              stage: 'act',
              actions: 1,
              bonusAttacks: 0,
              begun: true,
              borrowed: true,
            });
          },
        },
      ],
    },
  ),
  ability('Master Plan', 'Each overlord card that is played deals 1 damage to one hero within 3 spaces.', {
    reactions: [
      on('played', {
        any: true,
        forced: true,
        *run(_, me, game) {
          const hero = yield* chooseFigure(
            OVERLORD,
            'Who suffers for the Master Plan?',
            within(game, me, 3, isHero),
            (other) => -healthLeft(game, other),
          );
          if (hero) yield* suffer(game, hero, 1, { cause: 'the Master Plan', by: me });
        },
      }),
    ],
  }),
  ability('Precise', 'Adjacent figures do not block its sight.', {
    own: {
      sight: (sight) => {
        sight.pastAdjacent = true;
      },
    },
  }),
  ability('Sorcery 3', 'After the roll it may trade up to 3 range for damage, or damage for range.', {
    reactions: [
      on('rolled', {
        when: ({ attack }, _, game) => !showsMiss(game, attack),
        advised: ({ attack }, _, game) => shortfall(game, attack) !== 0,
        *run({ attack }, me, game) {
          const least = -Math.min(3, total(game, attack.dice, 'hearts'));
          const most = Math.min(3, total(game, attack.dice, 'range'));
          const trades = Array.from({ length: most - least + 1 }, (_, index) => least + index).map((hearts) => ({
            key: `${hearts}`,
            value: hearts,
            label:
              hearts === 0
                ? 'No trade'
                : hearts > 0
                  ? `+${hearts} damage, −${hearts} range`
                  : `+${-hearts} range, −${-hearts} damage`,
            score: gainFrom(game, attack, { hearts: attack.hearts + hearts, range: attack.range - hearts }),
          }));
          const hearts = yield* choose(
            { seat: seatOf(game, me), topic: 'sorcery', prompt: 'Trade range and damage.', order: 'dice' },
            trades,
          );
          attack.hearts += hearts;
          attack.range -= hearts;
        },
      }),
    ],
  }),
  ability('Soul Siphon', 'Damage from anything but an attack may be passed to an adjacent monster.', {
    reactions: [
      on('harming', {
        when: ({ attack }, me, game) => !attack && beside(game, me, isMonster).length > 0,
        *run(harm, me, game) {
          const monster = yield* chooseFigure(OVERLORD, 'Who suffers instead?', beside(game, me, isMonster), (other) =>
            other.kind === 'monster' ? healthLeft(game, other) : 0,
          );
          const { amount } = harm;
          harm.amount = 0;
          yield* suffer(game, must(monster, 'a monster'), amount, { cause: 'Soul Siphon' });
        },
      }),
    ],
  }),
  ability(
    'Split Earth',
    'Action, once a round: trace 4 spaces from an adjacent one. Each figure there suffers 1 damage, and the overlord moves it to an adjacent empty space.',
    {
      deeds: [
        {
          action: true,
          once: 'round',
          worth: (_, me, game) => Math.min(2.4, within(game, me, 3, isHero).length),
          *run(_, me, game) {
            for (const figure of yield* tracePath(game, me, [], 4)) {
              yield* suffer(game, figure, 1, { cause: 'the split earth', by: me });
              if (!isStanding(figure) || figure.kind === 'object') continue;
              const poses = posesOver(game, figure, cellsBeside(game, figure));
              const pose = yield* choosePose(
                { seat: OVERLORD, prompt: `Where is ${figure.name} thrown?` },
                figure,
                poses,
                (each) => perilOnArrival(game, figure, each) * (isHero(figure) ? 1 : -1),
              );
              if (pose !== undefined) yield* place(game, figure, pose);
            }
          },
        },
      ],
    },
  ),
  ability('Feast', 'Surge: extra damage equal to its remaining Health.', {
    own: {
      attack: ({ attack }, me, game) => {
        attack.abilities.push({ ...plus(healthLeft(game, me)), text: `Feast: +${healthLeft(game, me)} damage` });
      },
    },
  }),
  ability('Charging', 'Surge: +3 damage, if it was not next to the target as this turn began.', {
    own: {
      strike({ attack, victim }, me, game) {
        const from = turnOf(game, me)?.from ?? me.pose;
        if (
          victim.targeted &&
          spacesApart(game, cellsUnder(me.size, from), cellsOf(victim.figure)) > 1 &&
          !attack.abilities.includes(CHARGE)
        )
          attack.abilities.push(CHARGE);
      },
    },
  }),
];
