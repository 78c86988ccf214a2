import { removeOne, sumBy } from '../../../kernel/lists';
import type { Power, Scene, Surge, Weapon } from '../model/powers';
import { type Figure, OVERLORD } from '../model/state';
import { equippedWeapons, levyToll } from '../rules/aiming';
import { chooseCard } from '../rules/asking';
import { distance, isHero, isMonster, isStanding, within } from '../rules/figures';
import { tire } from '../rules/harm';
import { gainMovement } from '../rules/moving';
import { sees } from '../rules/seeing';
import { blasting, healAll, on, plus, power, type Rules } from './words';

function citizen(name: string, perHero: number, text: string, { own, ...rules }: Rules = {}): Power {
  const health = perHero > 0 ? `+${perHero} Health for each hero. ` : '';
  return power('citizen', name, `${health}${text}`.trim(), {
    ...rules,
    own: {
      ...own,
      health: (sum, _, game) => {
        sum.value += perHero * game.heroes.length;
      },
    },
  });
}

const asRanged = ({ weapons }: { weapons: Weapon[] }): void => {
  weapons.splice(0, weapons.length, ...weapons.map((arm): Weapon => ({ ...arm, type: 'ranged' })));
};
const isPupil = (game: Scene, me: Figure, figure: Figure): boolean =>
  figure.type === 'changeling' && !figure.master && distance(game, me, figure) <= 5;
const BLAST = blasting();

const SIREN_SONG: Surge = {
  cost: 2,
  text: 'Monsters within 3 recover 2 damage, and heroes there suffer 1 fatigue',
  worth: ({ attacker }, game) =>
    sumBy(
      within(game, attacker, 3, () => true),
      (figure) => (isMonster(figure) ? Math.min(2, figure.damage) : 0.6),
    ),
  *after({ attacker }, game) {
    yield* healAll(game, within(game, attacker, 3, isMonster), 2);
    for (const hero of within(game, attacker, 3, isHero)) yield* tire(game, hero, 1, 'the Siren');
  },
};

export const citizens: readonly Power[] = [
  citizen('The Civilian', 2, '', { defense: ['brown'] }),
  citizen('The Executioner', 2, 'Surge: +2 damage for each condition on the target.', {
    own: {
      strike: ({ attack, victim }) => {
        if (victim.targeted && victim.figure.conditions.length > 0)
          attack.abilities.push(plus(2 * victim.figure.conditions.length));
      },
    },
  }),
  citizen('The Guardsman', 2, 'It takes at most one move action in a turn.', {
    defense: ['black'],
    keywords: ['shambling'],
  }),
  citizen(
    'The Hero',
    2,
    'It may attack with the type, dice and surge abilities of a weapon that a hero in its sight holds.',
    {
      defense: ['black'],
      own: {
        weapons: ({ weapons }, me, game) => {
          weapons.push(
            ...game.heroes
              .filter((hero) => isStanding(hero) && sees(game, me, hero))
              .flatMap((hero) => equippedWeapons(game, hero)),
          );
        },
      },
    },
  ),
  citizen('The Mage', 1, 'Its attacks are ranged, add a green die, and may spend a surge for Blast.', {
    own: {
      weapons: asRanged,
      attack({ attack }) {
        attack.pool.push('green');
        attack.abilities.push(BLAST);
      },
    },
  }),
  citizen('The Magistrate', 1, 'Its Hideous Laughter reaches 5 spaces.', { defense: ['gray'] }),
  citizen(
    'The Scholar',
    0,
    'Minion changelings within 5 spaces add a gray defense die and +1 damage. An attack on it misses unless it spends a surge.',
    {
      own: {
        defense: ({ attack, victim }) => {
          if (victim.targeted) levyToll(attack, 'the-scholar');
        },
      },
      any: {
        defense: ({ figure, victim }, me, game) => {
          if (isPupil(game, me, figure)) victim.pool.push('gray');
        },
        attack: ({ figure, attack }, me, game) => {
          if (isPupil(game, me, figure)) attack.hearts++;
        },
      },
    },
  ),
  citizen(
    'The Scoundrel',
    1,
    'It gains 3 movement points in each activation, and both of its actions may be attacks.',
    {
      defense: ['brown'],
      keywords: ['ravage'],
      reactions: [on('turn-start', { forced: true, run: (_, me, game) => gainMovement(game, me, 3) })],
    },
  ),
  citizen(
    'The Siren',
    2,
    'Its attacks are ranged. Two surges: monsters within 3 spaces recover 2 damage, and heroes there suffer 1 fatigue.',
    {
      own: {
        weapons: asRanged,
        attack: ({ attack }) => {
          attack.abilities.push(SIREN_SONG);
        },
      },
    },
  ),
];

const citizenOf = (game: Scene, { cards }: Figure): string | undefined =>
  cards.find((id) => game.power(id).kind === 'citizen');

/** The overlord holds this in every encounter. */
export const corruption: Power = power(
  'quest',
  'Corrupt citizens',
  'One citizen at a time may be played as a master changeling is placed. If that changeling is defeated, the card is lost for good.',
  {
    id: 'corruption',
    reactions: [
      on('summoned', {
        any: true,
        forced: true,
        when: ({ figure }, _, game) =>
          figure.type === 'changeling' && figure.master && !game.state.figures.some((other) => citizenOf(game, other)),
        *run({ figure }, _, game) {
          const card = yield* chooseCard(
            game,
            OVERLORD,
            'Play a corrupt citizen?',
            game.state.overlord.citizens,
            () => 1,
            'No',
          );
          if (card === undefined) return;
          figure.cards.push(card);
          figure.name = game.power(card).name;
          game.changed();
          game.say(`The changeling wears the face of ${figure.name}.`, { type: 'used', figure: figure.id, card });
        },
      }),
      on('defeated', {
        any: true,
        forced: true,
        when: ({ figure }, _, game) => citizenOf(game, figure) !== undefined,
        run: ({ figure }, _, game) => {
          removeOne(game.state.overlord.citizens, citizenOf(game, figure));
        },
      }),
    ],
  },
);
