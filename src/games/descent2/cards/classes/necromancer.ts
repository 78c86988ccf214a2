import { must, sumBy } from '../../../../kernel/lists';
import type { Attack, Power, Scene, Weapon, Windows } from '../../model/powers';
import { type Figure } from '../../model/state';
import { planAttack, weaponsOf } from '../../rules/aiming';
import { choosePose } from '../../rules/asking';
import { grantAttack, resolveAttack } from '../../rules/attack';
import { turnedCoat } from '../../rules/control';
import { beside, cellOf, cellsOf, healthLeft, isMonster, isStanding, monsters, within } from '../../rules/figures';
import { defeat, heal, recover, remove, suffer } from '../../rules/harm';
import { moveUpTo, towardFoes } from '../../rules/moving';
import { sees } from '../../rules/seeing';
import { cellsBeside, posesOver } from '../../rules/spaces';
import { arrive, create } from '../../rules/summoning';
import { gainFrom, showsMiss } from '../../rules/surges';
import { passes } from '../../rules/trials';
import { beginTurn } from '../../rules/turn';
import { dice, further, on, plus, power, skillsOf, strike, weapon, withTrait } from '../words';

const skill = skillsOf('necromancer');

export const REANIMATE_ARM: Weapon = {
  id: 'reanimate',
  name: 'Claws',
  type: 'melee',
  dice: dice('BR'),
  traits: [],
  hands: 0,
  surges: [plus(1)],
};

const servantOf = (game: Scene, me: Figure): Figure | undefined =>
  game.state.figures.find(({ type, owner }) => type === 'reanimate' && owner === me.id);
const isServant = (figure: Figure | undefined, me: Figure): boolean =>
  figure?.type === 'reanimate' && figure.owner === me.id;
const hasServant = (me: Figure, game: Scene): boolean => servantOf(game, me) !== undefined;
const servant = (game: Scene, me: Figure): Figure => must(servantOf(game, me), 'the Reanimate');
const isOurKill = ({ figure, by }: Windows['falling'], me: Figure): boolean =>
  isMonster(figure) && (by === me || isServant(by, me));

function armyOfDeath(me: Figure, game: Scene): Attack {
  const targets = monsters(game).filter((monster) => sees(game, me, monster));
  return planAttack(game, servant(game, me), { key: '', weapon: REANIMATE_ARM }, {}, targets);
}

export const necromancer: readonly Power[] = [
  weapon(
    'Reaper’s Scythe',
    'ranged 2 magic staff',
    'BY',
    [further(1)],
    'Recover 1 damage for each monster that it defeats.',
    {
      calling: 'necromancer',
      reactions: [
        on('defeated', {
          any: true,
          forced: true,
          when: ({ figure, attack }, me) =>
            isMonster(figure) && attack?.attacker === me && attack.weapon.id === 'reapers-scythe',
          run: (_, me, game) => heal(game, me, 1),
        }),
      ],
    },
  ),
  power('ability', 'Undead', 'It cannot recover damage.', { keywords: ['unhealing'] }),
  skill(
    'Raise Dead',
    0,
    'Action, 1 fatigue: place your Reanimate in an empty adjacent space. You have only one, and may dismiss it in your turn.',
    {
      deeds: [
        {
          action: true,
          fatigue: 1,
          when: (me, game) => !hasServant(me, game) && posesOver(game, me, cellsBeside(game, me)).length > 0,
          worth: (_, me, game) => (within(game, me, 7, isMonster).length > 0 ? 4 : 0),
          *run(_, me, game) {
            const risen = Object.assign(create(game, 'familiar', 'heroes', 'reanimate'), { owner: me.id });
            const pose = yield* choosePose(
              { seat: me.id, prompt: 'Where does the Reanimate rise?' },
              risen,
              posesOver(game, risen, cellsBeside(game, me)),
              towardFoes(game, risen),
            );
            yield* arrive(game, risen, must(pose, 'a space'));
          },
        },
        { label: 'dismiss', when: hasServant, run: (_, me, game) => remove(game, servant(game, me)) },
      ],
    },
  ),
  skill(
    'Corpse Blast',
    1,
    'Action, 1 fatigue: a Magic attack with Blast on your Reanimate’s space, with no need of sight. The Reanimate is then defeated.',
    {
      deeds: [
        strike({
          fatigue: 1,
          when: hasServant,
          shaping: { blast: true },
          aims: (me, game) =>
            weaponsOf(game, me)
              .filter(withTrait('magic'))
              .map((arm) => ({
                key: arm.id,
                weapon: arm,
                cell: cellOf(servant(game, me)),
                from: cellsOf(me),
                label: arm.name,
              })),
          worth: (_, me, game) => sumBy(beside(game, servant(game, me)), (figure) => (isMonster(figure) ? 2 : -3)) - 2,
          *then(_, me, game) {
            if (hasServant(me, game)) yield* defeat(game, servant(game, me));
          },
        }),
      ],
    },
  ),
  skill('Deathly Haste', 1, 'Each fatigue that you spend on movement also moves your Reanimate 1 space.', {
    reactions: [
      on('strained', {
        forced: true,
        when: (_, me, game) => hasServant(me, game),
        *run({ value }, me, game) {
          yield* moveUpTo(game, servant(game, me), value, { likes: towardFoes(game, servant(game, me)) });
        },
      }),
    ],
  }),
  skill('Fury of Undeath', 1, 'Action, exhaust, 1 fatigue: your Reanimate takes an extra activation.', {
    favoured: true,
    deeds: [
      {
        action: true,
        exhaust: true,
        fatigue: 1,
        when: hasServant,
        worth: (_, me, game) => (within(game, servant(game, me), 4, isMonster).length > 0 ? 3 : 0),
        run: (_, me, game) => {
          beginTurn(game, servant(game, me));
        },
      },
    ],
  }),
  skill(
    'Dark Pact',
    2,
    'Your Reanimate adds a brown defense die. Either of you may take the whole of any damage meant for the other.',
    {
      always: true,
      any: {
        defense: ({ figure, victim }, me) => {
          if (isServant(figure, me)) victim.pool.push('brown');
        },
      },
      reactions: [
        on('harming', {
          any: true,
          when: ({ figure, card }, me, game) =>
            card !== 'dark-pact' && isStanding(me) && (figure === me ? hasServant(me, game) : isServant(figure, me)),
          advised: ({ figure, amount }, me, game) => figure === me && amount >= Math.min(3, healthLeft(game, me)),
          *run(harm, me, game) {
            const { amount, figure } = harm;
            harm.amount = 0;
            yield* suffer(game, figure === me ? servant(game, me) : me, amount, {
              cause: 'the Dark Pact',
              card: 'dark-pact',
            });
          },
        }),
      ],
    },
  ),
  skill('Undead Might', 2, 'Your Reanimate has +2 Health. Exhaust, 1 fatigue, when it attacks: +1 damage.', {
    favoured: true,
    always: true,
    any: {
      health: (health, me) => {
        if (isServant(health.figure, me)) health.value += 2;
      },
    },
    reactions: [
      on('rolled', {
        any: true,
        exhaust: true,
        fatigue: 1,
        when: ({ figure, attack }, me, game) => isServant(figure, me) && isStanding(me) && !showsMiss(game, attack),
        advised: ({ attack }, _, game) => gainFrom(game, attack, { hearts: attack.hearts + 1 }) > 0.5,
        run: ({ attack }) => {
          attack.hearts++;
        },
      }),
    ],
  }),
  skill(
    'Vampiric Blood',
    2,
    'Your Reanimate adds a yellow die. Recover 1 fatigue when either of you defeats a monster.',
    {
      favoured: true,
      always: true,
      any: {
        attack: ({ figure, attack }, me) => {
          if (isServant(figure, me)) attack.pool.push('yellow');
        },
      },
      reactions: [
        on('defeated', {
          any: true,
          forced: true,
          when: isOurKill,
          run: (_, me, game) => {
            recover(game, me, 1);
          },
        }),
      ],
    },
  ),
  skill(
    'Army of Death',
    3,
    'Action, 2 fatigue: your Reanimate makes one attack that affects every monster in your sight.',
    {
      deeds: [
        {
          action: true,
          fatigue: 2,
          when: (me, game) => hasServant(me, game) && monsters(game).some((monster) => sees(game, me, monster)),
          plan: (_, me, game) => armyOfDeath(me, game),
          *run(_, me, game) {
            yield* resolveAttack(game, armyOfDeath(me, game));
          },
        },
      ],
    },
  ),
  skill(
    'Dying Command',
    3,
    'Exhaust, 2 fatigue, when either of you defeats a monster: test Knowledge. On a pass, move it up to its Speed and attack with it before it goes. On a failure, recover 1 fatigue.',
    {
      reactions: [
        on('falling', {
          any: true,
          exhaust: true,
          fatigue: 2,
          when: isOurKill,
          advised: ({ figure }, _, game) => within(game, figure, 4, isMonster).length > 1,
          *run({ figure }, me, game) {
            if (!(yield* passes(game, me, 'knowledge'))) {
              recover(game, me, 1);
              return;
            }
            yield* turnedCoat(
              game,
              figure,
              function* () {
                yield* moveUpTo(game, figure, game.stats(figure).speed, { likes: towardFoes(game, figure) });
                yield* grantAttack(game, figure);
              },
              me.id,
            );
          },
        }),
      ],
    },
  ),
];
