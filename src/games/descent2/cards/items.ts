import { type Flow } from '../../../kernel/flow';
import { sumBy } from '../../../kernel/lists';
import type { Slot } from '../model/book';
import type { Attack, Power, Quest, Scene, Surge } from '../model/powers';
import { type DieId, type Figure } from '../model/state';
import { chooseCard, chooseFigure } from '../rules/asking';
import { drawIn } from '../rules/attack';
import { turnFor } from '../rules/basic-deeds';
import { rollPower, total } from '../rules/dice';
import { equipped, part } from '../rules/equipment';
import {
  beside,
  cellsOf,
  healthLeft,
  isMonster,
  seatOf,
  spacesApart,
  staminaLeft,
  standing,
  touches,
  within,
} from '../rules/figures';
import { afflict, heal, suffer, tire } from '../rules/harm';
import { intoTrouble, moveUpTo } from '../rules/moving';
import { gainFrom, shieldsOf } from '../rules/surges';
import { attributeOf } from '../rules/trials';
import { LUCK, LUCK_TEXT } from './classes/thief';
import {
  blasting,
  careWorth,
  extraSurge,
  FURTHER_AND_HARDER,
  further,
  inflicting,
  isExhausted,
  isMelee,
  isPowerDie,
  mending,
  on,
  piercing,
  plus,
  power,
  type Rules,
  rerolling,
  rerollingDefense,
  shielding,
  turningToFatigue,
  weapon,
  withTrait,
  wouldBeHurt,
} from './words';

const priced = (act: 1 | 2, gold: number, item: Power): Power => ({ ...item, act, gold });

/** `kind` is as "armor heavy": the slot and the traits. */
function gear(name: string, kind: string, text: string, rules: Rules): Power {
  const [slot, ...traits] = kind.split(' ');
  return power('item', name, text, { slot: slot as Slot, traits, ...rules });
}

const twice = (item: (id: Pick<Rules, 'id'>) => Power): Power[] => [item({}), item({ id: `${item({}).id}-2` })];
const capSpeed = (most: number): Rules['own'] & object => ({
  speed: (speed) => {
    speed.value = Math.min(most, speed.value);
  },
});
const heavy = (die: DieId, most: number): Rules => ({ defense: [die], keywords: ['no-runes'], own: capSpeed(most) });
const STUN = inflicting('stunned');
const BLEED = inflicting('bleeding');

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

function near(game: Scene, { victims, cell }: Attack, spaces: number): Figure[] {
  return standing(game).filter(
    (figure) =>
      !victims.some((victim) => victim.figure === figure) && spacesApart(game, [cell], cellsOf(figure)) <= spaces,
  );
}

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

const SECOND_BOLT: Surge = {
  cost: 1,
  text: 'Also affect a figure next to the target',
  when: (attack, game) => near(game, attack, 1).length > 0,
  worth: (attack, game) => (near(game, attack, 1).some(isMonster) ? 3.2 : -5),
  *before(attack, game) {
    const figure = yield* chooseFigure(
      seatOf(game, attack.attacker),
      'Who else is hit?',
      near(game, attack, 1),
      (other) => (isMonster(other) ? 50 : 0) - healthLeft(game, other),
    );
    if (figure) yield* drawIn(game, attack, figure);
  },
};

const FLARE: Surge = {
  cost: 1,
  text: 'Adjacent monsters suffer 1 damage',
  worth: ({ attacker }, game) => beside(game, attacker, isMonster).length,
  *after({ attacker }, game) {
    for (const monster of beside(game, attacker, isMonster))
      yield* suffer(game, monster, 1, { cause: 'the Mace of Kellos', by: attacker });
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

const actOne: Power[] = [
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

const actTwo: Power[] = [
  priced(
    2,
    75,
    gear('Golden Mask', 'other helmet', 'An X that you roll is only a blank.', {
      own: {
        attack: ({ attack }) => {
          attack.steady = true;
        },
      },
    }),
  ),
  priced(2, 175, weapon('Ironbound Glaive', 'melee 2 blade staff', 'BRY', [plus(3), piercing(3)], '', { reach: true })),
  priced(
    2,
    200,
    gear(
      'Ironbound Shield',
      'one-hand shield',
      'Exhaust after your defense roll: roll one die again. Your Speed is at most 4.',
      { defense: ['gray'], own: capSpeed(4), reactions: [rerollingDefense(0, { exhaust: true })] },
    ),
  ),
  priced(
    2,
    200,
    gear('Nerekhall Plate', 'armor heavy', '+2 Health. No Runes.', {
      defense: ['gray'],
      health: 2,
      keywords: ['no-runes'],
    }),
  ),
  priced(
    2,
    175,
    weapon('Rat-Tooth Dagger', 'melee 1 blade exotic', 'BYY', [plus(2), BLEED, inflicting('diseased')], '', {
      pierce: 1,
    }),
  ),
  priced(2, 200, weapon('Repeating Crossbow', 'ranged 2 bow exotic', 'BRY', [SECOND_BOLT, plus(3)])),
  priced(
    2,
    150,
    weapon('Rune of Blades', 'ranged 2 magic rune', 'BYG', [plus(2), piercing(2), BLEED], '', { pierce: 2 }),
  ),
  priced(
    2,
    75,
    gear(
      'Shadow Tome',
      'other book',
      'Exhaust in your turn and suffer 1 damage: until it refreshes, a monster that enters a space next to you suffers 2 damage.',
      {
        deeds: [
          {
            exhaust: true,
            worth: (_, me, game) =>
              healthLeft(game, me) > 4 && turnFor(game, me).actions === 0
                ? within(game, me, 4, isMonster).length - 1.5
                : 0,
            run: (_, me, game) => suffer(game, me, 1, { cause: 'the Shadow Tome' }),
          },
        ],
        reactions: [
          on('entered', {
            any: true,
            forced: true,
            when: ({ figure, cell }, me, game) =>
              isMonster(figure) && isExhausted(me, 'shadow-tome') && touches(game, me, cell),
            run: ({ figure }, me, game) => suffer(game, figure, 2, { cause: 'the Shadow Tome', by: me }),
          }),
        ],
      },
    ),
  ),
  priced(
    2,
    175,
    gear('Star of Kellos', 'other trinket', 'Your attacks add a green die.', {
      own: {
        attack: ({ attack }) => {
          attack.pool.push('green');
        },
      },
    }),
  ),
  priced(
    2,
    200,
    gear(
      'Vestments of Kellos',
      'armor light',
      '+2 Health. Exhaust, 1 fatigue, before your defense roll: add a gray die.',
      {
        defense: ['brown'],
        health: 2,
        reactions: [
          on('guarding', {
            exhaust: true,
            fatigue: 1,
            run: ({ victim }) => {
              victim.pool.push('gray');
            },
          }),
        ],
      },
    ),
  ),
  priced(
    2,
    200,
    gear('Demonhide Leather', 'armor light', 'If you take two move actions in a turn, suffer 1 fatigue as it ends.', {
      defense: ['gray'],
      reactions: [
        on('turn-end', {
          forced: true,
          when: (_, me, game) => turnFor(game, me).moves >= 2,
          run: (_, me, game) => tire(game, me, 1, 'the Demonhide'),
        }),
      ],
    }),
  ),
  priced(
    2,
    250,
    weapon('Dragontooth Hammer', 'melee 1 hammer', 'BRR', [piercing(2)], '+1 damage if your other hand is empty.', {
      pierce: 1,
      own: {
        attack: ({ attack }, me, game) => {
          if (
            attack.weapon.id === 'dragontooth-hammer' &&
            equipped(game, me).filter(({ slot }) => slot === 'one-hand').length === 1
          )
            attack.hearts++;
        },
      },
    }),
  ),
  priced(2, 175, weapon('Dwarven Firebomb', 'ranged 1 exotic', 'BRY', [FURTHER_AND_HARDER, blasting(), STUN])),
  priced(
    2,
    225,
    gear('Elven Cloak', 'armor cloak', 'Exhaust after your defense roll: your shields become your Awareness.', {
      reactions: [
        on('defended', {
          exhaust: true,
          advised: (event, me, game) =>
            wouldBeHurt(event, game) && (attributeOf(game, me, 'awareness') ?? 0) > shieldsOf(game, event.victim),
          run: ({ victim }, me, game) => {
            victim.fixed = attributeOf(game, me, 'awareness');
          },
        }),
      ],
    }),
  ),
  priced(2, 175, weapon('Grinding Axe', 'melee 2 axe', 'BRR', [plus(1), plus(5, 2)])),
  priced(
    2,
    100,
    gear(
      'Heavy Steel Shield',
      'one-hand shield',
      'Exhaust after your defense roll: roll one die again, and gain 1 shield.',
      { reactions: [rerollingDefense(1, { exhaust: true })] },
    ),
  ),
  priced(2, 150, weapon('Ice Storm', 'ranged 2 magic rune', 'BYY', [inflicting('immobilized'), plus(2)])),
  priced(
    2,
    150,
    gear('Iron-Bound Ring', 'other ring', '+2 Health. If any of your defense dice is blank, gain 1 shield.', {
      health: 2,
      own: {
        defense: ({ victim }) => {
          victim.onBlank++;
        },
      },
    }),
  ),
  priced(2, 200, weapon('Latari Longbow', 'ranged 2 bow', 'BYY', [further(2), plus(2)], '', { pierce: 1 })),
  priced(2, 200, weapon('Lightning Strike', 'ranged 2 magic rune', 'BYY', [blasting(), plus(2), plus(2)])),
  priced(2, 175, weapon('Mace of Kellos', 'melee 1 hammer', 'BRY', [FLARE, mending(1)])),
  priced(2, 250, gear('Platemail', 'armor heavy', 'No Runes. Your Speed is at most 3.', heavy('black', 3))),
  priced(
    2,
    200,
    weapon(
      'Steel Greatsword',
      'melee 2 blade',
      'BRY',
      [piercing(2), plus(1)],
      'In each attack you may roll one power die again.',
      { reactions: [rerolling((attack) => attack.weapon.id === 'steel-greatsword', isPowerDie)] },
    ),
  ),
  priced(
    2,
    175,
    gear('Tival Crystal', 'other trinket', 'Action, exhaust: recover the hearts on a red die.', {
      deeds: [
        {
          action: true,
          exhaust: true,
          worth: (_, me, game) => careWorth(game, [me], 2),
          *run(_, me, game) {
            yield* heal(game, me, (yield* rollPower(game, me, ['red'])).hearts);
          },
        },
      ],
    }),
  ),
];

export const items: readonly Power[] = [...actOne, ...actTwo];
