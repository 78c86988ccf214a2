import { must } from '../../../kernel/lists';
import type { Archetype, HeroCard, Sheet } from '../model/book';
import type { Power } from '../model/powers';
import type { DieId } from '../model/state';
import { attackAims } from '../rules/aiming';
import { chooseEither, chooseFigure, choosePose, chooseWord } from '../rules/asking';
import { grantAttack } from '../rules/attack';
import { aimAt, fallenBeside, turnFor } from '../rules/basic-deeds';
import { rollPower } from '../rules/dice';
import {
  areAdjacent,
  beside,
  cellOf,
  cellsOf,
  distance,
  healthLeft,
  isHero,
  isMonster,
  monsters,
  patients,
  within,
} from '../rules/figures';
import { afflict, cure, heal, recover, remove, rollToRise } from '../rules/harm';
import { mark, markOn, unmark } from '../rules/marks';
import { awayFromFoes, gainMovement, intoTrouble, moveUpTo, place, towardFoes } from '../rules/moving';
import { cellsWithin, nearestPoses, posesOver } from '../rules/spaces';
import { passes } from '../rules/trials';
import { twinStrike } from './twin-strike';
import {
  careWorth,
  type Doing,
  effect,
  freely,
  healAll,
  mending,
  on,
  power,
  type Rules,
  rerolling,
  strike,
  sweep,
  targetOf,
  turningToFatigue,
  withTrait,
  wouldBeHurt,
} from './words';

interface Entry {
  card: HeroCard;
  sheet: Sheet;
  powers: Power[];
}

/** `numbers` are Speed, Health and Stamina, then Might, Knowledge, Willpower and Awareness. */
function hero(
  id: string,
  name: string,
  archetype: Archetype,
  numbers: string,
  defense: DieId,
  ability: [string, Rules],
  feat: [string, Rules],
): Entry {
  const [speed = 0, health = 0, stamina = 0, might = 0, knowledge = 0, willpower = 0, awareness = 0] = numbers
    .split(/\D+/)
    .map(Number);
  const first = name.split(' ').find((word) => word.toLowerCase() === id) ?? name;
  const powers = [
    power('ability', `${first}’s ability`, ability[0], { id: `${id}-ability`, ...ability[1] }),
    power('feat', `${first}’s heroic feat`, feat[0], { id: `${id}-feat`, ...feat[1] }),
  ];
  const attributes = { might, knowledge, willpower, awareness };
  return {
    card: { id, name, archetype },
    sheet: {
      id,
      name,
      origin: 'printed',
      size: '1x1',
      speed,
      health,
      stamina,
      defense: [defense],
      attributes,
      powers: powers.map((each) => each.id),
    },
    powers,
  };
}

const feat = (deed: Doing): Rules => ({ deeds: [{ once: 'encounter', ...deed }] });
const REGENERATE = mending(1);

export const heroes: readonly Entry[] = [
  hero(
    'grisban',
    'Grisban the Thirsty',
    'warrior',
    '3/14/4 5/2/3/1',
    'gray',
    [
      'When he rests, he may also lose one condition.',
      {
        reactions: [
          on('resting', {
            when: (_, me) => me.conditions.length > 0,
            *run(_, me, game) {
              cure(game, me, yield* chooseWord(me.id, 'Which condition goes?', me.conditions, () => 0));
            },
          }),
        ],
      },
    ],
    ['In his turn, one attack that takes no action.', feat(freely(strike({ worth: () => -1 })))],
  ),
  hero(
    'syndrael',
    'Syndrael',
    'warrior',
    '4/12/4 4/3/2/2',
    'gray',
    [
      'If she has not moved in her turn, she recovers 2 fatigue as it ends.',
      {
        reactions: [
          on('turn-end', {
            forced: true,
            when: (_, me, game) => !turnFor(game, me).moved,
            run: (_, me, game) => {
              recover(game, me, 2);
            },
          }),
        ],
      },
    ],
    [
      'In her turn, she and another hero within 3 spaces each take a free move action.',
      feat({
        aims: (me, game) => within(game, me, 3, (other) => other.kind === 'hero' && other !== me).map(aimAt),
        worth: (_, me, game) => (within(game, me, 5, isMonster).length === 0 ? 1 : 0),
        *run(aim, me, game) {
          if (!me.conditions.includes('immobilized')) turnFor(game, me).bonusMoves++;
          const other = targetOf(aim);
          if (!other.conditions.includes('immobilized')) yield* gainMovement(game, other, game.stats(other).speed);
        },
      }),
    ],
  ),
  hero(
    'avric',
    'Avric Albright',
    'healer',
    '4/12/4 2/3/4/2',
    'gray',
    [
      'He and heroes within 3 spaces may spend a surge to recover 1 damage.',
      {
        any: {
          attack: ({ figure, attack }, me, game) => {
            if (isHero(figure) && distance(game, me, figure) <= 3) attack.abilities.push(REGENERATE);
          },
        },
      },
    ],
    [
      'Action: roll two red dice. He and heroes within 3 spaces recover the hearts.',
      feat({
        action: true,
        worth: (_, me, game) => careWorth(game, patients(game, me, 3), 4) - 4,
        *run(_, me, game) {
          yield* healAll(game, patients(game, me, 3), (yield* rollPower(game, me, ['red', 'red'])).hearts);
        },
      }),
    ],
  ),
  hero(
    'ashrian',
    'Ashrian',
    'healer',
    '5/10/4 2/2/3/4',
    'gray',
    [
      'A minion that starts its activation next to her is Stunned.',
      {
        reactions: [
          on('turn-start', {
            any: true,
            forced: true,
            when: ({ figure }, me, game) =>
              figure.kind === 'monster' && !figure.master && areAdjacent(game, me, figure),
            run: ({ figure }, _, game) => afflict(game, figure, 'stunned'),
          }),
        ],
      },
    ],
    [
      'Action: pick a monster within 3 spaces. Its whole group is Stunned.',
      feat({
        action: true,
        aims: (me, game) => within(game, me, 3, isMonster).map(aimAt),
        worth: (aim, _, game) => monsters(game).filter(({ group }) => group === aim.figure?.group).length,
        run: (aim, _, game) =>
          monsters(game).forEach((monster) => {
            if (monster.group === aim.figure?.group) afflict(game, monster, 'stunned');
          }),
      }),
    ],
  ),
  hero(
    'leoric',
    'Leoric of the Book',
    'mage',
    '4/8/5 1/5/2/3',
    'gray',
    [
      'Monsters within 3 spaces roll 1 heart fewer, but never lose the last.',
      {
        any: {
          attack: ({ figure, attack }, me, game) => {
            if (isMonster(figure) && distance(game, me, figure) <= 3) attack.dulled++;
          },
        },
      },
    ],
    [
      'Action: one Magic attack against every figure next to him, with no range check.',
      feat(sweep(withTrait('magic'), (me, game) => beside(game, me), { worth: () => -1.5 })),
    ],
  ),
  hero(
    'tarha',
    'Widow Tarha',
    'mage',
    '4/10/4 2/4/3/2',
    'gray',
    [
      'Once a round she may roll one die of her attack again.',
      {
        reactions: [
          rerolling(
            () => true,
            () => true,
            { once: 'round' },
          ),
        ],
      },
    ],
    ['Action: one attack roll against two monsters in her sight.', feat({ ...twinStrike(), worth: () => -1 })],
  ),
  hero(
    'jain',
    'Jain Fairwood',
    'scout',
    '5/8/5 2/3/2/4',
    'gray',
    [
      'She may take damage from an attack as fatigue instead, up to her Stamina.',
      {
        reactions: [turningToFatigue(({ attack }) => attack !== undefined)],
      },
    ],
    [
      'Action: move up to twice her Speed, and make one attack at any point.',
      feat({
        action: true,
        worth: (_, me, game) =>
          attackAims(game, me).length === 0 && within(game, me, 9, isMonster).length > 0 ? 3 : 0,
        *run(_, me, game) {
          const spaces = 2 * game.stats(me).speed;
          const entered = yield* moveUpTo(game, me, spaces, { likes: towardFoes(game, me) });
          yield* grantAttack(game, me);
          yield* moveUpTo(game, me, spaces - entered.length, { likes: awayFromFoes(game, me) });
        },
      }),
    ],
  ),
  hero(
    'tomble',
    'Tomble Burrowell',
    'scout',
    '4/8/5 1/2/3/5',
    'gray',
    [
      'When he is attacked, he may add the defense dice of one adjacent hero.',
      {
        reactions: [
          on('guarding', {
            when: (_, me, game) => beside(game, me, isHero).length > 0,
            *run({ victim }, me, game) {
              const friend = yield* chooseFigure(
                me.id,
                'Whom does he hide behind?',
                beside(game, me, isHero),
                (other) => game.stats(other).defense.length,
              );
              victim.pool.push(...game.stats(must(friend, 'a hero')).defense);
            },
          }),
        ],
      },
    ],
    [
      'Action: he leaves the map. As his next turn starts he comes back within 4 spaces of that spot.',
      feat({
        action: true,
        worth: (_, me, game) =>
          healthLeft(game, me) <= 3 && beside(game, me, isMonster).length > 0 && turnFor(game, me).actions === 1
            ? 3
            : 0,
        run(_, me, game) {
          mark(game, me, { id: 'vanished', until: 'encounter', cell: cellOf(me) });
          remove(game, me);
        },
      }),
    ],
  ),
  hero(
    'orkell',
    'Orkell the Swift',
    'warrior',
    '5/10/5 4/1/2/4',
    'brown',
    [
      'After a monster’s attack hurts him, he may move 1 space.',
      {
        reactions: [
          on('attacked', {
            any: true,
            when: ({ figure, attack }, me) =>
              isMonster(figure) &&
              !me.shrunk &&
              attack.victims.some((victim) => victim.figure === me && victim.dealt > 0),
            advised: (_, me, game) => healthLeft(game, me) <= 4,
            *run(_, me, game) {
              yield* moveUpTo(game, me, 1, { likes: awayFromFoes(game, me) });
            },
          }),
        ],
      },
    ],
    [
      'While knocked out, in his turn: he stands up and keeps both actions. Then he recovers all damage, or moves each adjacent monster 1 space.',
      feat({
        whileDown: true,
        worth: () => 20,
        *run(_, me, game) {
          yield* rollToRise(game, me, me);
          if (
            yield* chooseEither(
              me.id,
              'Orkell is back. What does he do?',
              ['Recover all damage', 'Shove the monsters'],
              true,
            )
          )
            return yield* heal(game, me, me.damage);
          for (const monster of beside(game, me, isMonster))
            yield* moveUpTo(game, monster, 1, { seat: me.id, likes: intoTrouble(game, monster, me) });
        },
      }),
    ],
  ),
  hero(
    'rendiel',
    'Rendiel',
    'healer',
    '5/10/4 2/3/5/1',
    'gray',
    [
      'When he revives a hero, he recovers 2 damage and 2 fatigue.',
      {
        reactions: [
          on('risen', {
            any: true,
            forced: true,
            when: ({ figure, by }, me) => by === me && figure !== me,
            *run(_, me, game) {
              yield* heal(game, me, 2);
              recover(game, me, 2);
            },
          }),
        ],
      },
    ],
    [
      'Action: he revives an adjacent hero, who recovers all damage and fatigue.',
      feat({
        action: true,
        aims: (me, game) => fallenBeside(game, me).map(aimAt),
        worth: () => 12,
        *run(aim, me, game) {
          const fallen = targetOf(aim);
          yield* heal(game, fallen, fallen.damage, undefined, me);
          recover(game, fallen, fallen.fatigue);
        },
      }),
    ],
  ),
  hero(
    'ravaella',
    'Ravaella Lightfoot',
    'mage',
    '4/8/5 1/4/2/4',
    'black',
    [
      'If any of her defense dice is blank, she gains 1 shield.',
      {
        own: {
          defense: ({ victim }) => {
            victim.onBlank++;
          },
        },
      },
    ],
    [
      'After her defense roll, she tests Knowledge and Awareness, and gains 3 shields for each pass.',
      {
        reactions: [
          on('defended', {
            once: 'encounter',
            advised: (event, me, game) => wouldBeHurt(event, game, Math.min(4, healthLeft(game, me))),
            *run({ victim }, me, game) {
              for (const attribute of ['knowledge', 'awareness'] as const)
                if (yield* passes(game, me, attribute)) victim.shields += 3;
            },
          }),
        ],
      },
    ],
  ),
  hero(
    'tinashi',
    'Tinashi the Wanderer',
    'scout',
    '4/12/4 3/2/3/3',
    'gray',
    [
      'She recovers 1 fatigue for each monster that she defeats.',
      {
        reactions: [
          on('defeated', {
            any: true,
            forced: true,
            when: ({ figure, by }, me) => by === me && isMonster(figure),
            run: (_, me, game) => {
              recover(game, me, 1);
            },
          }),
        ],
      },
    ],
    [
      'In her turn, she jumps to an empty space within 3, for no action.',
      feat({
        worth: (_, me, game) =>
          me.conditions.includes('immobilized') || beside(game, me, isMonster).length >= 3 ? 1 : 0,
        *run(_, me, game) {
          const poses = posesOver(game, me, cellsWithin(game, cellsOf(me), 3));
          yield* place(
            game,
            me,
            (yield* choosePose({ seat: me.id, prompt: 'Where does she land?' }, me, poses, awayFromFoes(game, me))) ??
              me.pose,
          );
        },
      }),
    ],
  ),
];

export const heroEffects: readonly Power[] = [
  effect('vanished', 'Vanished', 'He comes back as his next turn starts.', {
    reactions: [
      on('turn-start', {
        forced: true,
        *run(_, me, game) {
          const poses = nearestPoses(game, me, cellsWithin(game, [markOn(me, 'vanished')?.cell ?? 0], 4));
          unmark(game, me, 'vanished');
          yield* place(
            game,
            me,
            must(
              yield* choosePose({ seat: me.id, prompt: 'Where does he come back?' }, me, poses, awayFromFoes(game, me)),
              'a space',
            ),
          );
        },
      }),
    ],
  }),
];
