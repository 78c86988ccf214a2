import { type Flow } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import type { Power, Quest, Surge } from '../../model/powers';
import { type Figure } from '../../model/state';
import { chooseCard, chooseFigure } from '../../rules/asking';
import { turnFor } from '../../rules/basic-deeds';
import { total } from '../../rules/dice';
import { part } from '../../rules/equipment';
import { beside, cellsOf, healthLeft, isMonster, seatOf, staminaLeft } from '../../rules/figures';
import { afflict, suffer } from '../../rules/harm';
import { intoTrouble, moveUpTo } from '../../rules/moving';
import { gainFrom } from '../../rules/surges';
import { LUCK, LUCK_TEXT } from '../classes/thief';
import {
  extraSurge,
  FURTHER_AND_HARDER,
  further,
  isMelee,
  on,
  piercing,
  plus,
  power,
  rerolling,
  rerollingDefense,
  shielding,
  turningToFatigue,
  weapon,
  withTrait,
} from '../words';
import { BLEED, gear, heavy, near, priced, STUN, twice } from './item';

const SHOVE: Surge = {
  cost: 1,
  text: '+1 damage, and move the target 1 space',
  damage: 1,
  *after({ attacker, victims, cell }, game) {
    for (const { figure } of victims)
      yield* moveUpTo(game, figure, 1, {
        seat: seatOf(game, attacker),
        likes: intoTrouble(game, figure, attacker),
        from: cellsOf(figure).includes(cell) ? cell : undefined,
      });
  },
};

const ARC: Surge = {
  cost: 1,
  text: '1 damage to another monster within 3 of the target',
  when: (attack, game) => near(game, attack, 3).some(isMonster),
  worth: () => 1,
  *after(attack, game) {
    const monster = yield* chooseFigure(
      seatOf(game, attack.attacker),
      'Who suffers 1 damage?',
      near(game, attack, 3).filter(isMonster),
      (other) => -healthLeft(game, other),
    );
    if (monster) yield* suffer(game, monster, 1, { cause: 'the Magic Staff', by: attack.attacker });
  },
};

function* forget(me: Figure, game: Quest): Flow {
  part(game, me, 'archaic-scroll');
  for (let left = 2; left > 0; left--) {
    const skills = me.cards.filter((id) => game.power(id).kind === 'skill' && game.power(id).xp);
    const card = yield* chooseCard(game, me.id, 'Return a skill for its XP?', skills, () => -1, 'No more');
    if (card === undefined) return;
    me.xp += game.power(card).xp ?? 0;
    part(game, me, card);
  }
}

const BURNING = 'incendiary';

export const actOneItems: readonly Power[] = [
  priced(
    1,
    25,
    gear('Archaic Scroll', 'other trinket', 'Action: give it up to return up to two skills and regain their XP.', {
      deeds: [{ action: true, run: (_, me, game) => forget(me, game) }],
    }),
  ),
  priced(
    1,
    125,
    gear('Baron’s Cloak', 'armor cloak', '+1 Health. You are immune to Pierce.', {
      defense: ['brown'],
      health: 1,
      keywords: ['pierce-proof'],
    }),
  ),
  priced(
    1,
    75,
    weapon(
      'Bloody Dagger',
      'melee 1 blade',
      'BG',
      [
        {
          ...plus(4),
          text: '+4 damage, while you are Bleeding',
          when: ({ attacker }) => attacker.conditions.includes('bleeding'),
        },
      ],
      'In your turn, 1 fatigue makes you Bleeding.',
      {
        deeds: [
          {
            fatigue: 1,
            when: (me) => !me.conditions.includes('bleeding'),
            worth: (_, me, game) =>
              turnFor(game, me).actions === 2 && beside(game, me, isMonster).length > 0 && staminaLeft(game, me) > 2
                ? 1.5
                : 0,
            run: (_, me, game) => afflict(game, me, 'bleeding'),
          },
        ],
      },
    ),
  ),
  priced(1, 125, weapon('Bone Blade', 'melee 1 blade', 'BR', [plus(2), BLEED], '', { pierce: 1 })),
  priced(
    1,
    50,
    gear('Boots of Iron', 'other boots', 'Hazard spaces are ordinary spaces for you.', { keywords: ['hazard-proof'] }),
  ),
  priced(1, 75, weapon('City Guard’s Bow', 'ranged 2 bow', 'BY', [plus(2), further(3)])),
  priced(
    1,
    100,
    gear('Cloak of Mists', 'armor cloak', 'You may take damage as fatigue instead, up to your Stamina.', {
      reactions: [turningToFatigue(() => true)],
    }),
  ),
  priced(
    1,
    75,
    gear(
      'Incendiary Arrows',
      'other trinket',
      'Exhaust before a Bow roll: unless it misses, figures next to the target suffer 1 damage.',
      {
        reactions: [
          on('declared', {
            exhaust: true,
            when: ({ attack }) => withTrait('bow')(attack.weapon),
            advised: ({ attack }, _, game) =>
              sumBy(near(game, attack, 1), (figure) => (isMonster(figure) ? 1 : -1.5)) > 0,
            run: ({ attack }) => {
              attack.notes.push(BURNING);
            },
          }),
          on('attacked', {
            forced: true,
            when: ({ attack }) => !attack.missed && attack.notes.includes(BURNING),
            *run({ attack }, me, game) {
              for (const figure of near(game, attack, 1))
                yield* suffer(game, figure, 1, { cause: 'burning arrows', by: me });
            },
          }),
        ],
      },
    ),
  ),
  priced(
    1,
    175,
    weapon(
      'Ironbound Rune',
      'ranged 2 magic rune',
      'BR',
      [FURTHER_AND_HARDER, plus(1)],
      'Exhaust after your defense roll: +1 shield.',
      { reactions: [shielding(1, { exhaust: true })] },
    ),
  ),
  priced(1, 100, weapon('Jeweled Mace', 'melee 1 hammer', 'BG', [plus(2), plus(2)])),
  priced(
    1,
    50,
    gear('Phoenix Pendant', 'other trinket', 'You recover 3 more damage when you stand up or are revived.', {
      always: true,
      own: {
        rising: (rise) => {
          rise.value += 3;
        },
      },
    }),
  ),
  priced(1, 150, gear('Chainmail', 'armor heavy', 'No Runes. Your Speed is at most 4.', heavy('gray', 4))),
  priced(1, 175, weapon('Crossbow', 'ranged 1 bow exotic', 'BY', [plus(2), SHOVE], '', { pierce: 1 })),
  priced(
    1,
    100,
    weapon('Elm Greatbow', 'ranged 2 bow', 'BY', [plus(2), further(2)], 'Adjacent figures do not block its sight.', {
      own: {
        sight: (sight) => {
          sight.pastAdjacent ||= sight.weapon.id === 'elm-greatbow';
        },
      },
    }),
  ),
  priced(
    1,
    75,
    gear('Heavy Cloak', 'armor cloak', 'Exhaust after the roll of an attack on you: cancel 1 surge.', {
      reactions: [
        on('defended', {
          exhaust: true,
          when: ({ attack }, _, game) =>
            attack.bought.length === 0 && total(game, attack.dice, 'surges') + attack.surges > 0,
          advised: ({ attack }, _, game) => gainFrom(game, attack, { surges: attack.surges - 1 }) < -0.5,
          run: ({ attack }) => {
            attack.surges--;
          },
        }),
      ],
    }),
  ),
  priced(1, 150, weapon('Immolation', 'ranged 2 magic rune', 'BR', [plus(1), further(1)], '', { pierce: 1 })),
  priced(1, 100, weapon('Iron Battleaxe', 'melee 2 axe', 'BR', [plus(2), piercing(1)], '', { pierce: 1 })),
  ...twice((id) =>
    priced(
      1,
      50,
      gear('Iron Shield', 'one-hand shield', 'Exhaust after your defense roll: +1 shield, or roll one die again.', {
        ...id,
        reactions: [
          shielding(1, { exhaust: true, label: '+1 shield' }),
          rerollingDefense(0, { exhaust: true, label: 'roll a die again' }),
        ],
      }),
    ),
  ),
  priced(1, 75, weapon('Iron Spear', 'melee 1 exotic', 'BY', [plus(1), piercing(1)], '', { reach: true })),
  ...twice((id) =>
    priced(1, 75, gear('Leather Armor', 'armor light', '+1 Health.', { ...id, defense: ['brown'], health: 1 })),
  ),
  priced(1, 75, weapon('Light Hammer', 'melee 1 hammer', 'BY', [plus(2), STUN])),
  priced(1, 100, power('item', 'Lucky Charm', LUCK_TEXT, LUCK)),
  priced(1, 150, weapon('Magic Staff', 'ranged 2 magic staff', 'BR', [ARC, further(1)])),
  priced(
    1,
    125,
    gear('Mana Weave', 'other rune', 'Exhaust after your attack roll: +1 surge.', {
      reactions: [extraSurge(() => true)],
    }),
  ),
  priced(1, 150, gear('Ring of Power', 'other ring', '+1 Stamina.', { stamina: 1 })),
  priced(
    1,
    75,
    gear('Scorpion Helm', 'other helmet', 'Your ranged attacks gain +1 range.', {
      own: {
        attack: ({ attack }) => {
          if (!isMelee(attack.weapon)) attack.range++;
        },
      },
    }),
  ),
  priced(1, 75, weapon('Sling', 'ranged 1 exotic', 'BY', [FURTHER_AND_HARDER, STUN])),
  priced(
    1,
    100,
    weapon('Steel Broadsword', 'melee 1 blade', 'BR', [plus(1)], 'In each attack you may roll one red die again.', {
      reactions: [
        rerolling(
          (attack) => attack.weapon.id === 'steel-broadsword',
          ({ die }) => die === 'red',
        ),
      ],
    }),
  ),
  priced(1, 125, weapon('Sunburst', 'ranged 2 magic rune', 'BY', [STUN, plus(2)])),
];
