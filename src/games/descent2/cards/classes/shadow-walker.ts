import type { Cell } from '../../../../grid/cell';
import { type Flow } from '../../../../kernel/flow';
import { must, sumBy } from '../../../../kernel/lists';
import type { Aim, Power, Quest, Scene, Surge } from '../../model/powers';
import { type Figure } from '../../model/state';
import { aimsOf, attackAims, levyToll, SECOND_WIND } from '../../rules/aiming';
import { chooseEither, choosePose } from '../../rules/asking';
import { grantAttack } from '../../rules/attack';
import {
  cellsOf,
  healthLeft,
  isHero,
  isMonster,
  isStanding,
  monsters,
  spacesApart,
  turnOf,
  within,
} from '../../rules/figures';
import { heal, recover } from '../../rules/harm';
import { gainMovement, place } from '../../rules/moving';
import { search, searchAims } from '../../rules/searching';
import { cellsBeside, cellsWithin, isEmpty } from '../../rules/spaces';
import { damageComing } from '../../rules/surges';
import { further, holds, inflicting, isExhausted, on, power, skillsOf, strike, weapon } from '../words';

const skill = skillsOf('shadow-walker');

/** The Soul is no figure: it is a token, and shares any space. */
const SOUL = 'shadow-soul';

const DARK_WIND: Surge = {
  cost: 1,
  text: 'Recover 1 fatigue and +1 damage',
  damage: 1,
  worth: ({ attacker }) => Math.min(0.6, attacker.fatigue),
  before: ({ attacker }, game) => {
    recover(game, attacker, 1);
  },
};

const soulCell = ({ field }: Scene): Cell | undefined => field.tokens.find(({ tag }) => tag === SOUL)?.cell;
const hasSoul = (_: Figure, game: Scene): boolean => soulCell(game) !== undefined;
const soulCells = (game: Scene): Cell[] => [soulCell(game) ?? []].flat();
const isHaunted = (game: Scene, figure: Figure): boolean =>
  isMonster(figure) && spacesApart(game, soulCells(game), cellsOf(figure)) <= 1;

function lift({ field }: Scene): void {
  field.tokens = field.tokens.filter(({ tag }) => tag !== SOUL);
}

function* send(game: Quest, me: Figure, cells: readonly Cell[]): Flow {
  const crowd = (cell: Cell): number =>
    sumBy(monsters(game), (monster) => 1 / Math.max(1, spacesApart(game, [cell], cellsOf(monster))) ** 2);
  const cell = yield* choosePose(
    { seat: me.id, prompt: 'Where does the Shadow Soul go?' },
    { size: '1x1' },
    cells.filter(game.board.isFloor),
    crowd,
  );
  if (cell === undefined) return;
  lift(game);
  game.field.tokens.push({
    id: SOUL,
    tag: SOUL,
    name: 'Shadow Soul',
    cell,
    carrier: null,
    progress: { heroes: 0, overlord: 0 },
  });
}

function* spend(game: Quest, me: Figure): Flow {
  lift(game);
  if (!holds(me, 'endless-void')) return;
  yield* heal(game, me, 1);
  recover(game, me, 1);
}

/** The Soul borrows a monster's attack, and makes it from its own space. */
function puppetAims(me: Figure, game: Scene): Aim[] {
  const via: Figure = { ...me, id: SOUL, pose: soulCell(game) ?? me.pose };
  const strings = monsters(game).filter((monster) => spacesApart(game, soulCells(game), cellsOf(monster)) <= 3);
  const arms = [...new Set(strings.map(({ sheet }) => game.content.arms[sheet]))].flatMap((arm) =>
    arm ? { ...arm, name: game.content.sheets[arm.id]?.name ?? arm.name } : [],
  );
  return arms.flatMap((arm) => aimsOf(game, me, arm, { via }));
}

export const shadowWalker: readonly Power[] = [
  weapon('Feathered Hatchet', 'ranged 1 axe exotic', 'BR', [further(1), inflicting('bleeding')], '', {
    calling: 'shadow-walker',
  }),
  power('item', 'Tribal Cloak', 'Exhaust when you rest: until it refreshes, add a brown defense die.', {
    calling: 'shadow-walker',
    slot: 'armor',
    traits: ['cloak'],
    reactions: [on('resting', { exhaust: true, run: (_, me, game) => game.say(`${me.name} draws the cloak close.`) })],
    own: {
      defense: ({ victim }, me) => {
        if (isExhausted(me, 'tribal-cloak')) victim.pool.push('brown');
      },
    },
  }),
  skill(
    'Shadow Soul',
    0,
    'Your familiar is no figure, and may share any space. A monster on or next to it that suffers damage from an attack suffers 1 more.',
    {
      always: true,
      origin: 'inferred',
      reactions: [
        on('harming', {
          any: true,
          forced: true,
          when: ({ figure, attack }, _, game) => attack !== undefined && isHaunted(game, figure),
          run: (harm) => {
            harm.amount++;
          },
        }),
      ],
    },
  ),
  skill(
    'Soul Bound',
    0,
    '1 fatigue, in an attack of yours that does not miss: place the Shadow Soul next to the target.',
    {
      reactions: [
        on('hit', {
          fatigue: 1,
          when: ({ attack }) => attack.victims.length > 0,
          advised: ({ attack }, _, game) =>
            attack.victims.some(
              (victim) =>
                !isHaunted(game, victim.figure) && damageComing(game, attack, victim) < healthLeft(game, victim.figure),
            ),
          run: ({ attack }, me, game) => send(game, me, cellsBeside(game, must(attack.victims[0], 'a target').figure)),
        }),
      ],
    },
  ),
  skill(
    'Dark Servant',
    1,
    'Action, exhaust: search a token within 3 spaces of the Shadow Soul, then discard the Soul.',
    {
      deeds: [
        {
          action: true,
          exhaust: true,
          aims: (_, game) => searchAims(game, soulCells(game), 3),
          worth: () => 2,
          *run({ token }, me, game) {
            yield* search(game, me, token);
            yield* spend(game, me);
          },
        },
      ],
    },
  ),
  skill('Faithful Friend', 1, 'Exhaust as your turn starts: place the Shadow Soul within 3 spaces of you.', {
    favoured: true,
    reactions: [
      on('turn-start', {
        exhaust: true,
        advised: (_, me, game) => within(game, me, 4, isMonster).length > 0,
        run: (_, me, game) => send(game, me, cellsWithin(game, cellsOf(me), 3)),
      }),
    ],
  }),
  skill(
    'Through the Veil',
    1,
    'Exhaust, 1 fatigue, before you roll against a monster on or next to the Shadow Soul: add a green die.',
    {
      favoured: true,
      reactions: [
        on('declared', {
          exhaust: true,
          fatigue: 1,
          when: ({ attack }, _, game) => attack.victims.some(({ figure }) => isHaunted(game, figure)),
          run: ({ attack }) => {
            attack.pool.push('green');
          },
        }),
      ],
    },
  ),
  skill('Dark Shift', 2, '+1 Stamina. A hero who enters the Shadow Soul’s space gains 1 movement point.', {
    stamina: 1,
    always: true,
    reactions: [
      on('entered', {
        any: true,
        forced: true,
        when: ({ figure, cell }, _, game) =>
          isHero(figure) && cell === soulCell(game) && turnOf(game, figure) !== undefined,
        run: ({ figure }, _, game) => gainMovement(game, figure, 1),
      }),
    ],
  }),
  skill(
    'Endless Void',
    2,
    'When your skill discards the Shadow Soul, recover 1 damage and 1 fatigue. An attack on a hero in its space misses unless it spends a surge.',
    {
      always: true,
      any: {
        defense: ({ figure, attack, victim }, _, game) => {
          if (victim.targeted && isHero(figure) && figure.pose === soulCell(game)) levyToll(attack, 'endless-void');
        },
      },
    },
  ),
  skill(
    'Otherworldly',
    2,
    'Any attack on a monster on or next to the Shadow Soul has Pierce 1. Your surge that recovers fatigue also adds 1 damage.',
    {
      favoured: true,
      always: true,
      any: {
        defense: ({ figure, victim }, _, game) => {
          if (isHaunted(game, figure)) victim.pierce++;
        },
      },
      own: {
        attack: ({ attack }) => {
          attack.abilities = attack.abilities.map((surge) => (surge === SECOND_WIND ? DARK_WIND : surge));
        },
      },
    },
  ),
  skill(
    'Shadow Puppet',
    3,
    'Action, exhaust, 3 fatigue: the Shadow Soul attacks with the type, dice and surge abilities of a monster within 3 spaces of it.',
    {
      deeds: [strike({ exhaust: true, fatigue: 3, when: hasSoul, aims: puppetAims })],
    },
  ),
  skill(
    'Shadow Step',
    3,
    'Action, exhaust, 1 fatigue: jump to the Shadow Soul’s space, if it is empty. You may then discard the Soul to attack with +1 surge.',
    {
      deeds: [
        {
          action: true,
          exhaust: true,
          fatigue: 1,
          when: (me, game) => soulCells(game).some((cell) => isEmpty(game, cell, me)),
          worth: (_, __, game) => (monsters(game).some((monster) => isHaunted(game, monster)) ? 3.5 : 0),
          *run(_, me, game) {
            yield* place(game, me, must(soulCell(game), 'the Soul'));
            if (
              !isStanding(me) ||
              attackAims(game, me).length === 0 ||
              !(yield* chooseEither(me.id, 'Discard the Soul to attack?', ['Attack', 'Keep it'], true))
            )
              return;
            yield* spend(game, me);
            yield* grantAttack(game, me, { shaping: { surges: 1 } });
          },
        },
      ],
    },
  ),
];
