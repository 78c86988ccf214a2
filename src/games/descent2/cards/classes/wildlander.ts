import type { Attack, Power, Scene } from '../../model/powers';
import { type Figure } from '../../model/state';
import { attackAims, weaponsOf } from '../../rules/aiming';
import { grantAttack } from '../../rules/attack';
import { equipped } from '../../rules/equipment';
import { distance, isMonster, isStanding, staminaLeft, touches, turnOf, within } from '../../rules/figures';
import { awayFromFoes, gainMovement, moveUpTo, towardFoes } from '../../rules/moving';
import { discardAtRandom } from '../../rules/overlord-deck';
import {
  extraSurge,
  further,
  holds,
  isMelee,
  isPowerDie,
  on,
  plus,
  rerolling,
  skillsOf,
  strike,
  weapon,
  withTrait,
} from '../words';

const skill = skillsOf('wildlander');
const isBow = withTrait('bow');
const byBow = ({ weapon: arm }: Attack): boolean => isBow(arm);

const RUNNING = 'running-shot';
const runningPoints = (me: Figure, game: Scene): number =>
  equipped(game, me).some(({ traits }) => traits?.includes('heavy')) ? 1 : 2;

export const wildlander: readonly Power[] = [
  weapon('Yew Shortbow', 'ranged 2 bow', 'BY', [further(2), plus(1)], '', { calling: 'wildlander' }),
  skill('Nimble', 0, '1 fatigue, when a monster moves next to you: move 1 space.', {
    reactions: [
      on('entered', {
        any: true,
        fatigue: 1,
        when: ({ figure, cell, moving }, me, game) =>
          moving && isMonster(figure) && !me.shrunk && touches(game, me, cell),
        advised: ({ figure }, me, game) =>
          (turnOf(game, figure)?.mp ?? 0) === 0 && weaponsOf(game, figure).every(isMelee) && staminaLeft(game, me) > 1,
        *run(_, me, game) {
          yield* moveUpTo(game, me, holds(me, 'fleet-of-foot') ? 2 : 1, { likes: awayFromFoes(game, me) });
        },
      }),
    ],
  }),
  skill('Accurate', 1, 'In each Bow attack you may roll one power die again.', {
    favoured: true,
    reactions: [rerolling(byBow, isPowerDie)],
  }),
  skill('Danger Sense', 1, 'Action, exhaust, 2 fatigue: the overlord discards a card at random.', {
    deeds: [{ action: true, exhaust: true, fatigue: 2, worth: () => 1.5, run: (_, __, game) => discardAtRandom(game) }],
  }),
  skill('Eagle Eyes', 1, 'Friendly figures do not block your sight for Bow attacks.', {
    favoured: true,
    own: {
      sight: (sight) => {
        sight.pastFriends ||= isBow(sight.weapon);
      },
    },
  }),
  skill('Bow Mastery', 2, 'Exhaust in a Bow attack: +1 surge.', { favoured: true, reactions: [extraSurge(byBow)] }),
  skill(
    'First Strike',
    2,
    'Exhaust, 2 fatigue, as the overlord picks a monster to activate: make a Bow attack against it first.',
    {
      favoured: true,
      reactions: [
        on('picked', {
          any: true,
          exhaust: true,
          fatigue: 2,
          when: ({ figure }, me, game) =>
            isStanding(figure) && attackAims(game, me, isBow, { targets: [figure] }).length > 0,
          advised: ({ figure }, me, game) => distance(game, me, figure) <= 5,
          *run({ figure }, me, game) {
            yield* grantAttack(game, me, { allows: isBow, targets: [figure] });
          },
        }),
      ],
    },
  ),
  skill(
    'Fleet of Foot',
    2,
    'Each fatigue that you spend on movement gives 2 movement points, and Nimble moves you 2 spaces.',
    {
      own: {
        stride: (stride) => {
          stride.value = 2;
        },
      },
    },
  ),
  skill(
    'Black Arrow',
    3,
    'Action, 1 fatigue: a Bow attack with +2 range. Unless it misses, it deals at least 3 damage.',
    {
      deeds: [strike({ fatigue: 1, allows: isBow, shaping: { range: 2, atLeast: 3 } })],
    },
  ),
  skill('Running Shot', 3, 'Gain 2 movement points before or after each Bow attack, or 1 in Heavy Armor.', {
    deeds: [
      {
        label: 'move, then shoot',
        action: true,
        when: (me, game) => weaponsOf(game, me).some(isBow),
        worth: (_, me, game) =>
          attackAims(game, me, isBow).length === 0 && within(game, me, 4, isMonster).length > 0 ? 1.5 : 0,
        *run(_, me, game) {
          yield* moveUpTo(game, me, runningPoints(me, game), { likes: towardFoes(game, me), points: true });
          yield* grantAttack(game, me, { allows: isBow, shaping: { source: RUNNING } });
        },
      },
    ],
    reactions: [
      on('attacked', {
        forced: true,
        when: ({ attack }) => byBow(attack) && attack.source !== RUNNING,
        run: (_, me, game) => gainMovement(game, me, runningPoints(me, game)),
      }),
    ],
  }),
];
