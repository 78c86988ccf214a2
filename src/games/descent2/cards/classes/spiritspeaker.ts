import type { Power, Scene, Surge } from '../../model/powers';
import { type Figure } from '../../model/state';
import { levyToll } from '../../rules/aiming';
import { didWound } from '../../rules/attack';
import { turnFor } from '../../rules/basic-deeds';
import { rollPower } from '../../rules/dice';
import {
  cellsOf,
  distance,
  isHero,
  isMonster,
  isStanding,
  monsters,
  patients,
  spacesApart,
  within,
} from '../../rules/figures';
import { afflict, heal, recover, suffer } from '../../rules/harm';
import { mark } from '../../rules/marks';
import { passes } from '../../rules/trials';
import { careWorth, effect, healAll, on, plus, skillsOf, strike, targetOf, weapon } from '../words';

const skill = skillsOf('spiritspeaker');

const VIGOR: Surge = {
  cost: 1,
  text: 'Every hero recovers 1 fatigue',
  worth: (_, game) => 0.6 * game.heroes.filter(({ fatigue, down }) => fatigue > 0 && !down).length,
  after: (_, game) => game.heroes.forEach((hero) => recover(game, hero, 1)),
};

const isOwnSkill = (game: Scene, card: string | undefined): boolean =>
  card !== undefined && card !== 'ancestor-spirits' && game.content.powers[card]?.calling === 'spiritspeaker';
const kinOf = (game: Scene, { id, group }: Figure): Figure[] =>
  monsters(game).filter((other) => other.group === group && other.id !== id);

export const spiritspeaker: readonly Power[] = [
  weapon('Oak Staff', 'melee 2 staff', 'BY', [plus(1)], '', { calling: 'spiritspeaker', reach: true }),
  skill(
    'Stoneskin',
    0,
    'Exhaust, 1 fatigue, before the roll when you or a hero within 3 spaces is attacked: add a gray defense die.',
    {
      reactions: [
        on('guarding', {
          any: true,
          exhaust: true,
          fatigue: 1,
          when: ({ figure }, me, game) => isHero(figure) && distance(game, me, figure) <= 3,
          advised: ({ figure }) => figure.kind === 'hero' || figure.kind === 'ally',
          run: ({ victim }) => {
            victim.pool.push('gray');
          },
        }),
      ],
    },
  ),
  skill(
    'Drain Spirit',
    1,
    'Action, 1 fatigue: an attack. If it deals damage, you and heroes within 3 spaces recover 1 damage.',
    {
      favoured: true,
      deeds: [
        strike({
          fatigue: 1,
          shaping: { source: 'drain-spirit' },
          worth: (_, me, game) => 0.6 * careWorth(game, patients(game, me, 3), 1),
          then: (attack, me, game) => healAll(game, didWound(attack) ? patients(game, me, 3) : [], 1, 'drain-spirit'),
        }),
      ],
    },
  ),
  skill('Healing Rain', 1, 'Action, 2 fatigue: roll a red die. You and heroes within 3 spaces recover the hearts.', {
    favoured: true,
    deeds: [
      {
        action: true,
        fatigue: 2,
        worth: (_, me, game) => careWorth(game, patients(game, me, 3), 2),
        *run(_, me, game) {
          yield* healAll(game, patients(game, me, 3), (yield* rollPower(game, me, ['red'])).hearts, 'healing-rain');
        },
      },
    ],
  }),
  skill(
    'Shared Pain',
    1,
    'Action, 1 fatigue: an attack. If it deals damage, the rest of the target’s group suffer 1 damage each.',
    {
      favoured: true,
      deeds: [
        strike({
          fatigue: 1,
          shaping: { source: 'shared-pain' },
          worth: (aim, _, game) => 0.6 * kinOf(game, targetOf(aim)).length,
          *then(attack, me, game) {
            const [victim] = attack.victims;
            if (victim && victim.dealt > 0)
              for (const kin of kinOf(game, victim.figure))
                yield* suffer(game, kin, 1, { cause: 'Shared Pain', by: me, card: 'shared-pain' });
          },
        }),
      ],
    },
  ),
  skill(
    'Cloud of Mist',
    2,
    'Action, exhaust, 1 fatigue: until this refreshes, an attack on a space within 3 of you misses unless it spends a surge.',
    {
      deeds: [
        {
          action: true,
          exhaust: true,
          fatigue: 1,
          worth: (_, me, game) => (turnFor(game, me).actions === 1 ? within(game, me, 4, isMonster).length : 0),
          run: (_, me, game) => mark(game, me, { id: 'mist', until: 'own-start' }),
        },
      ],
    },
  ),
  effect('mist', 'Cloud of Mist', 'An attack on a space within 3 of this hero misses unless it spends a surge.', {
    any: {
      attack: ({ attack }, me, game) => {
        if (isStanding(me) && spacesApart(game, cellsOf(me), [attack.cell]) <= 3) levyToll(attack, 'cloud-of-mist');
      },
    },
  }),
  skill('Nature’s Bounty', 2, 'Resting also recovers as much damage as it does fatigue.', {
    reactions: [on('rested', { forced: true, run: ({ value }, me, game) => heal(game, me, value, 'natures-bounty') })],
  }),
  skill(
    'Tempest',
    2,
    'Action, exhaust, 2 fatigue: test Willpower. On a pass, monsters within 3 spaces suffer 2 damage and heroes there recover 1. On a failure, recover 1 fatigue.',
    {
      favoured: true,
      deeds: [
        {
          action: true,
          exhaust: true,
          fatigue: 2,
          worth: (_, me, game) =>
            0.7 * (2 * within(game, me, 3, isMonster).length + careWorth(game, patients(game, me, 3), 1)),
          *run(_, me, game) {
            if (!(yield* passes(game, me, 'willpower'))) {
              recover(game, me, 1);
              return;
            }
            for (const monster of within(game, me, 3, isMonster))
              yield* suffer(game, monster, 2, { cause: 'the Tempest', by: me, card: 'tempest' });
            yield* healAll(game, patients(game, me, 3), 1, 'tempest');
          },
        },
      ],
    },
  ),
  skill(
    'Ancestor Spirits',
    3,
    'Exhaust, 1 fatigue, when your skill hurts a monster, to Poison it; or when your skill heals a hero, who recovers 1 more damage and 1 fatigue.',
    {
      reactions: [
        on('harmed', {
          any: true,
          exhaust: true,
          fatigue: 1,
          label: 'Poison it',
          when: ({ figure, card }, _, game) => isMonster(figure) && isStanding(figure) && isOwnSkill(game, card),
          run: ({ figure }, _, game) => afflict(game, figure, 'poisoned'),
        }),
        on('healed', {
          any: true,
          exhaust: true,
          fatigue: 1,
          label: 'restore more',
          when: ({ figure, card }, _, game) => isHero(figure) && isOwnSkill(game, card),
          advised: ({ figure }) => figure.damage > 0 && figure.fatigue > 0,
          *run({ figure }, _, game) {
            yield* heal(game, figure, 1);
            recover(game, figure, 1);
          },
        }),
      ],
    },
  ),
  skill('Vigor', 3, 'Your attacks may spend a surge for every hero to recover 1 fatigue.', {
    own: {
      attack: ({ attack }) => {
        attack.abilities.push(VIGOR);
      },
    },
  }),
];
