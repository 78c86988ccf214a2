import { NOTHING } from '../../../../kernel/flow';
import type { SkillCard } from '../../model/cards';
import type { Hooks } from '../../model/hooks';
import type { Ranks } from '../../model/keywords';
import type { Hero } from '../../model/state';
import { regainFatigue } from '../../rules/paying';
import { openWindow } from '../../rules/windows';
import { direct, heal, kill } from '../../rules/wounds';
import { necromancy } from '../abilities/necromancy';
import { followUpOffers } from '../extra-attacks';
import { plus, use } from '../offers';
import { skillOf, twoRollsAt } from './skill';
import { telekinesisOffer } from './telekinesis';

const skill = skillOf('wizardry');

const withAStaff = (more: Ranks): Hooks<Hero> => ({
  modify: {
    attack: (ranks, { plan }, scene) =>
      plus(ranks, !!scene.content.items[plan.weapon]?.traits?.includes('staff'), more),
  },
});

export const wizardrySkills: readonly SkillCard[] = [
  skill('Bardic Lore', {
    text: "Roll twice for a prolonged magic action. You may draw all of a chest's treasures, and share them out evenly as you choose.",
    hooks: {
      modify: { prolongedRolls: twoRollsAt('magic') },
      mayAny: {
        sharing(game, facts, me) {
          if (game.state.heroes.length === 1) return undefined;
          return use(game, me, 'bardic-lore', {
            label: 'draw it all and share it out',
            advised: true,
            run() {
              facts.drawer = me;
              return NOTHING;
            },
          });
        },
      },
    },
  }),
  skill('Blessing', { gives: { command: 1 } }),
  skill('Boggs the Rat', { familiars: ['boggs'], needs: 'spawning' }),
  skill('Divine Retribution', {
    text: 'When an enemy kills you, every unnamed enemy within 3 spaces dies, Undying or not.',
    hooks: {
      on: {
        *killed(game, { harm }, me) {
          if (harm.by?.kind !== 'monster' || !game.areEnemies(me, harm.by)) return;
          const doomed = game.state.monsters.filter(
            (monster) => !monster.name && game.areEnemies(me, monster) && game.within(me, monster, 3),
          );
          if (doomed.length > 0) game.used(me, 'divine-retribution', 'calls down Divine Retribution');
          for (const monster of doomed) yield* kill(game, monster, direct('divine-retribution', 'Divine Retribution'));
        },
      },
    },
  }),
  skill('Earth Pact', {
    immune: ['rubble'],
    text: 'You pass through rubble, but cannot stop there. Heal 2 wounds after a turn in which you did not move.',
    hooks: {
      on: {
        *turnEnd(game, { turn }, me) {
          if (turn.trail.length <= 1 && (turn.trail[0] ?? null) === me.at) heal(game, me, 2);
        },
      },
    },
  }),
  skill('Fire Pact', {
    immune: ['lava', 'burn'],
    text: 'Your attacks with a Staff gain Burn.',
    hooks: withAStaff({ burn: 1 }),
  }),
  skill('Holy Aura', { gives: { aura: 1 } }),
  skill('Inner Fire', { attacks: { ranged: { range: 2, damage: 1 }, magic: { range: 2, damage: 1 } } }),
  skill('Mata and Kata', { familiars: ['mata', 'kata'] }),
  skill('Necromancy', { gives: { necromancy: 1 }, text: necromancy.text }),
  skill('Prodigy', { attacks: { magic: { surges: 2 } } }),
  skill('Quick Casting', {
    text: 'After a magic attack, you may exhaust this and spend 2 fatigue to attack again with that weapon.',
    hooks: {
      may: {
        attacked: (game, { attack }, me) =>
          attack.type === 'magic'
            ? followUpOffers(game, me, 'quick-casting', attack, { fatigue: 2, exhausts: true })
            : undefined,
      },
    },
  }),
  skill('Sharr the Brightwing', { familiars: ['sharr'] }),
  skill('Spiritwalker', {
    needs: 'allies',
    text: 'You may make a magic attack from the space of a friend within 10 spaces, but not from that of a familiar.',
    hooks: {
      modify: {
        origins(cells, { type }, scene, me) {
          if (type !== 'magic') return cells;
          const friends = scene
            .bodies()
            .filter((other) => other !== me && scene.withHeroes(other) && scene.within(me, other, 10));
          return [...cells, ...friends.flatMap((friend) => scene.cellsOf(friend))];
        },
      },
    },
  }),
  skill('Telekinesis', {
    text: 'In your turn, as often as you like, spend 1 fatigue to move another figure in your sight 1 space.',
    hooks: { may: { turn: telekinesisOffer } },
  }),
  skill('Vampiric Blood', {
    text: 'Regain 1 fatigue for each enemy that you kill.',
    hooks: {
      onAny: {
        *killed(game, { figure, harm }, me) {
          if (harm.by === me && game.areEnemies(me, figure) && regainFatigue(game, me, 1) > 0)
            game.used(me, 'vampiric-blood', 'regains 1 fatigue');
        },
      },
    },
  }),
  skill('Water Pact', {
    immune: ['water'],
    text: 'You pass through water, but cannot stop there. Your attacks with a Staff gain Knockback.',
    hooks: withAStaff({ knockback: 1 }),
  }),
  skill('Wild Talent', {
    gives: { sorcery: 1 },
    text: 'Roll 1 more power die against trap cards.',
    hooks: { modify: { trapDice: (dice) => dice + 1 } },
  }),
  skill('Willpower', { armorAgainst: { magic: 1 } }),
  skill('Wind Pact', {
    immune: ['pit'],
    text: "When a new area is revealed, see the overlord's hand and pick a card to be discarded for its threat; with no overlord, that has no effect.",
    hooks: {
      onAny: {
        *revealed(game, { area }, me) {
          // A quest's first area is where the party starts, but each level of a campaign's dungeon is a new one.
          if (area > 0 || (game.state.tally && !game.state.overlord?.deckless))
            yield* openWindow(game, 'spying', {
              figure: me,
              cards: Number.POSITIVE_INFINITY,
              picker: 'hero',
              pays: true,
            });
        },
      },
    },
  }),
];
