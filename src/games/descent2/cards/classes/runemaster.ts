import { sumBy } from '../../../../kernel/lists';
import type { Aim, Power, Scene, Surge } from '../../model/powers';
import { CONDITIONS, type Figure } from '../../model/state';
import { type Arms, attackAims, SECOND_WIND } from '../../rules/aiming';
import { chooseWord } from '../../rules/asking';
import { grantAttack } from '../../rules/attack';
import { healthLeft, isStanding, staminaLeft, standing, touches, within } from '../../rules/figures';
import { afflict } from '../../rules/harm';
import { sees } from '../../rules/seeing';
import {
  extraSurge,
  further,
  holds,
  on,
  piercing,
  shielding,
  skillsOf,
  strike,
  sweep,
  targetOf,
  weapon,
} from '../words';

const skill = skillsOf('runemaster');

const isRune =
  (me: Figure): Arms =>
  (arm) =>
    arm.traits.includes('rune') || (arm.hands > 0 && holds(me, 'inscribe-rune'));
const runeAims = (me: Figure, game: Scene, everySpace = false): Aim[] =>
  attackAims(game, me, isRune(me), { everySpace });

const OVERCHARGE: Surge = {
  cost: 1,
  text: 'Suffer 1 fatigue for +2 damage',
  damage: 2,
  when: ({ attacker }, game) => staminaLeft(game, attacker) > 0 && attacker.side === 'heroes',
  worth: () => -0.6,
  before: ({ attacker }) => {
    attacker.fatigue++;
  },
};

const breaking = sweep(
  ({ hands }) => hands > 0,
  (me, game) => within(game, me, 3, (other) => other !== me).filter((other) => sees(game, me, other)),
  { fatigue: 4, shaping: { source: 'break-the-rune' } },
);

export const runemaster: readonly Power[] = [
  weapon('Arcane Bolt', 'ranged 2 magic rune', 'BY', [further(1), piercing(2)], '', { calling: 'runemaster' }),
  skill(
    'Runic Knowledge',
    0,
    'With a Magic or Rune weapon, you may spend a surge and suffer 1 fatigue for +2 damage.',
    {
      own: {
        attack: ({ attack }, me) => {
          if (attack.weapon.traits.includes('magic') || isRune(me)(attack.weapon)) attack.abilities.push(OVERCHARGE);
        },
      },
    },
  ),
  skill('Exploding Rune', 1, 'Action, 1 fatigue: a Rune attack with Blast.', {
    favoured: true,
    deeds: [
      strike({
        fatigue: 1,
        shaping: { blast: true },
        aims: (me, game) => runeAims(me, game, true),
        worth: ({ figure, cell = 0 }, _, game) =>
          sumBy(standing(game), (other) =>
            other === figure || !touches(game, other, cell) ? 0 : other.side === 'overlord' ? 1.8 : -3,
          ),
      }),
    ],
  }),
  skill('Ghost Armor', 1, '1 fatigue, after your defense roll: +1 shield.', {
    reactions: [shielding(1, { fatigue: 1 })],
  }),
  skill('Inscribe Rune', 1, 'Your equipped weapons count as Runes.'),
  skill('Iron Will', 2, '+1 Stamina. The surge that recovers fatigue recovers 2.', {
    favoured: true,
    stamina: 1,
    reactions: [
      on('attacked', {
        forced: true,
        when: ({ attack }) => !attack.missed && attack.bought.includes(SECOND_WIND),
        run: (_, me) => {
          me.fatigue = Math.max(0, me.fatigue - 1);
        },
      }),
    ],
  }),
  skill('Rune Mastery', 2, 'Exhaust in a Rune attack: +1 surge.', {
    favoured: true,
    reactions: [extraSurge((attack, me) => isRune(me)(attack.weapon))],
  }),
  skill(
    'Runic Sorcery',
    2,
    'Action, 1 fatigue: a Rune attack. If it deals damage, inflict one condition of your choice.',
    {
      deeds: [
        strike({
          fatigue: 1,
          aims: (me, game) => runeAims(me, game),
          worth: (aim, _, game) => (healthLeft(game, targetOf(aim)) > 4 ? 1.2 : 0),
          *then({ victims }, me, game) {
            const hurt = victims.filter(({ figure, dealt }) => dealt > 0 && isStanding(figure));
            if (hurt.length === 0) return;
            const condition = yield* chooseWord(me.id, 'Which condition?', CONDITIONS, (word) =>
              hurt[0]?.figure.conditions.includes(word) ? -1 : Number(word === 'stunned'),
            );
            for (const { figure } of hurt) afflict(game, figure, condition);
          },
        }),
      ],
    },
  ),
  skill(
    'Break the Rune',
    3,
    'Action, 4 fatigue: one Rune roll against every other figure in sight within 3 spaces, with no range check and no Blast.',
    {
      own: {
        attack: ({ attack }) => {
          if (attack.source === 'break-the-rune') attack.abilities = attack.abilities.filter(({ blast }) => !blast);
        },
      },
      deeds: [
        {
          ...breaking,
          aims: (me, game) => (breaking.aims?.(me, game) ?? []).filter(({ weapon: arm }) => arm && isRune(me)(arm)),
        },
      ],
    },
  ),
  skill('Quick Casting', 3, 'Exhaust, 2 fatigue, after a Rune attack: attack again.', {
    reactions: [
      on('attacked', {
        exhaust: true,
        fatigue: 2,
        when: ({ attack }, me, game) => isRune(me)(attack.weapon) && attackAims(game, me).length > 0,
        *run(_, me, game) {
          yield* grantAttack(game, me);
        },
      }),
    ],
  }),
];
