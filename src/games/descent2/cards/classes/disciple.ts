import { type Flow } from '../../../../kernel/flow';
import type { Power, Quest } from '../../model/powers';
import { type Figure } from '../../model/state';
import { chooseFigure, chooseWord } from '../../rules/asking';
import { didWound } from '../../rules/attack';
import { aimAt, turnFor } from '../../rules/basic-deeds';
import { rollPower } from '../../rules/dice';
import { areAdjacent, beside, isHero, isMonster, isStanding, monsters, patients, within } from '../../rules/figures';
import { cure, heal, recover, suffer } from '../../rules/harm';
import { mark, unmark } from '../../rules/marks';
import { gainMovement } from '../../rules/moving';
import { sees } from '../../rules/seeing';
import {
  careWorth,
  effect,
  healAll,
  holds,
  inflicting,
  isMelee,
  on,
  skillsOf,
  strike,
  targetOf,
  weapon,
} from '../words';

import { woodenShield } from './knight';

const skill = skillsOf('disciple');
const PRAYER = 'prayer-of-healing';

function* bless(game: Quest, me: Figure, hero: Figure, hearts: number, surges: number): Flow {
  yield* heal(game, hero, hearts, PRAYER);
  if (holds(me, 'holy-power')) recover(game, hero, surges);
  if (holds(me, 'armor-of-faith')) mark(game, hero, { id: 'faith', until: 'own-start', by: me.id });
  if (holds(me, 'divine-fury')) mark(game, hero, { id: 'fury', until: 'round' });
  if (holds(me, 'cleansing-touch') && hero.conditions.length > 0)
    cure(game, hero, yield* chooseWord(me.id, `Which condition does ${hero.name} lose?`, hero.conditions, () => 0));
}

export const disciple: readonly Power[] = [
  weapon('Iron Mace', 'melee 1 hammer', 'BY', [inflicting('stunned')], '', { calling: 'disciple' }),
  woodenShield('disciple'),
  skill(
    'Prayer of Healing',
    0,
    'Exhaust, 1 fatigue, in your turn: you or an adjacent hero recover the hearts on a red die.',
    {
      deeds: [
        {
          exhaust: true,
          fatigue: 1,
          aims: (me, game) => patients(game, me, 1).map(aimAt),
          worth: (aim, me, game) =>
            careWorth(game, [targetOf(aim)], 2) +
            (holds(me, 'divine-fury') && within(game, me, 3, isMonster).length > 0 ? 1 : 0),
          *run(aim, me, game) {
            const others = holds(me, 'holy-power') ? patients(game, me, 1).filter((other) => other !== aim.figure) : [];
            const second = yield* chooseFigure(
              me.id,
              'Who else is prayed for?',
              others,
              (other) => 1 + careWorth(game, [other], 2),
              'Nobody',
            );
            const { hearts, surges } = yield* rollPower(game, me, ['red']);
            for (const hero of second ? [targetOf(aim), second] : [targetOf(aim)])
              yield* bless(game, me, hero, hearts, surges);
          },
        },
      ],
    },
  ),
  skill('Armor of Faith', 1, 'Whoever you pray for adds a brown defense die until your next turn starts.', {
    favoured: true,
  }),
  effect('faith', 'Armor of Faith', 'One more brown defense die.', { defense: ['brown'] }),
  skill(
    'Blessed Strike',
    1,
    'Action, 1 fatigue: a melee attack. If it deals damage, you and one adjacent hero recover 2 damage.',
    {
      favoured: true,
      deeds: [
        strike({
          fatigue: 1,
          allows: isMelee,
          worth: (_, me, game) => 0.5 * careWorth(game, patients(game, me, 1).slice(0, 2), 2),
          *then(attack, me, game) {
            if (!didWound(attack)) return;
            const friend = yield* chooseFigure(
              me.id,
              'Who recovers with you?',
              patients(game, me, 1).filter((other) => other !== me),
              (other) => careWorth(game, [other], 2),
            );
            yield* healAll(game, friend ? [me, friend] : [me], 2);
          },
        }),
      ],
    },
  ),
  skill('Cleansing Touch', 1, 'Whoever you pray for also loses one condition.'),
  skill('Divine Fury', 2, 'Whoever you pray for adds a yellow die to their next attack this round.', {
    favoured: true,
  }),
  effect('fury', 'Divine Fury', 'The next attack adds a yellow die.', {
    own: {
      attack: ({ attack }) => {
        attack.pool.push('yellow');
      },
    },
    reactions: [on('declared', { forced: true, run: (_, me, game) => unmark(game, me, 'fury') })],
  }),
  skill('Prayer of Peace', 2, 'Action, exhaust, 2 fatigue: until this refreshes, monsters next to you cannot attack.', {
    deeds: [
      {
        action: true,
        exhaust: true,
        fatigue: 2,
        worth: (_, me, game) => (turnFor(game, me).actions === 1 ? 1.5 * beside(game, me, isMonster).length : 0),
        run: (_, me, game) => mark(game, me, { id: 'peace', until: 'own-start' }),
      },
    ],
  }),
  effect('peace', 'Prayer of Peace', 'Monsters next to this hero cannot attack.', {
    any: {
      aim: (aim, me, game) => {
        if (isStanding(me) && isMonster(aim.figure) && areAdjacent(game, me, aim.figure))
          aim.reason = 'A Prayer of Peace stays its hand.';
      },
    },
  }),
  skill('Time of Need', 2, 'Action: gain 2 movement points and recover 2 fatigue.', {
    deeds: [
      {
        action: true,
        worth: (_, me) => Math.min(2, me.fatigue) * 0.5,
        *run(_, me, game) {
          recover(game, me, 2);
          yield* gainMovement(game, me, 2);
        },
      },
    ],
  }),
  skill('Holy Power', 3, 'Your prayer may cover two heroes, and a surge on its die recovers 1 fatigue for each.'),
  skill(
    'Radiant Light',
    3,
    'Action, 3 fatigue: roll a red die. You and heroes in sight recover the hearts, and monsters in sight suffer them.',
    {
      deeds: [
        {
          action: true,
          fatigue: 3,
          worth: (_, me, game) =>
            careWorth(
              game,
              game.heroes.filter((hero) => sees(game, me, hero)),
              2,
            ) +
            2 * monsters(game).filter((monster) => sees(game, me, monster)).length,
          *run(_, me, game) {
            const lit = game.state.figures.filter((figure) => sees(game, me, figure));
            const { hearts } = yield* rollPower(game, me, ['red']);
            yield* healAll(game, lit.filter(isHero), hearts);
            for (const monster of lit.filter(isMonster))
              yield* suffer(game, monster, hearts, { cause: 'Radiant Light', by: me });
          },
        },
      ],
    },
  ),
];
