import type { AbilityCard } from '../../model/cards';
import { sumOfRanks } from '../../model/keywords';
import { isPointBlank } from '../../rules/areas';
import { rollPowerDie } from '../../rules/dice';
import { afflict } from '../../rules/holdings';
import { direct, heal, wound } from '../../rules/wounds';
import { ability } from './ability';

const NEARBY = 3;

/** Abilities that a figure simply has: how it moves, what it shrugs off, what it does to those near it. */
export const presence: readonly AbilityCard[] = [
  ability('aura', 'Aura', 'An enemy that steps into a space beside it takes 1 wound a rank, ignoring armor.', {
    hooks: {
      onAny: {
        *entered(game, { figure }, holder) {
          if (!game.areEnemies(holder, figure) || game.isImmune(figure, 'aura') || !game.within(holder, figure, 1))
            return;
          if (game.cellsOf(figure).every((cell) => game.cellsOf(holder).includes(cell)) && holder.kind !== 'familiar')
            return;
          yield* wound(
            game,
            figure,
            game.rank(holder, 'aura'),
            direct('aura', `${game.nameOf(holder)}'s Aura`, holder),
          );
        },
      },
    },
  }),
  ability(
    'blackCurse',
    'Black Curse',
    'Enemies within 3 spaces attack at −1 range and −1 damage. The hero who kills it takes a curse token.',
    {
      hooks: {
        modifyAny: {
          attack(ranks, { figure }, scene, holder) {
            // Several curses do not add up: only the first one in reach counts.
            const first = scene
              .enemiesOf(figure)
              .find((enemy) => scene.has(enemy, 'blackCurse') && scene.within(enemy, figure, NEARBY));
            return first === holder ? sumOfRanks(ranks, { range: -1, damage: -1 }) : ranks;
          },
        },
        on: {
          *killed(game, { harm }) {
            if (harm.attack && harm.by) yield* afflict(game, harm.by, 'curse');
          },
        },
      },
    },
  ),
  ability('command', 'Command', 'It and its friends within 3 spaces attack at +1 range and +1 damage a rank.', {
    hooks: {
      modifyAny: {
        attack(ranks, { figure }, scene, holder) {
          if (scene.areEnemies(holder, figure) || !scene.within(holder, figure, NEARBY)) return ranks;
          return sumOfRanks(ranks, { range: 1, damage: 1 }, scene.rank(holder, 'command'));
        },
      },
    },
  }),
  ability(
    'dodge',
    'Dodging',
    'It may have any dice of an attack on it re-rolled once. Aim cancels this, and is cancelled.',
  ),
  ability('fear', 'Fear', 'An attack that touches it misses unless 1 surge a rank is spent on that alone.', {
    ranked: true,
  }),
  ability(
    'fly',
    'Fly',
    'It passes over enemies and obstacles, and may stop unharmed on any that do not block movement.',
  ),
  ability('ghost', 'Ghost', 'Melee attacks from a space beside it cannot touch it.', {
    hooks: {
      modify: {
        exposed: (exposed, { figure, attacker, plan }, scene) =>
          exposed && (plan.type !== 'melee' || attacker.at === null || !isPointBlank(scene, figure, attacker, plan)),
      },
    },
  }),
  ability('grapple', 'Grapple', 'Enemies beside it spend no movement while it lives.', {
    hooks: {
      modifyAny: {
        forbidden: (reason, { figure, deed }, scene, holder) =>
          deed === 'move' &&
          figure.kind !== 'familiar' &&
          scene.areEnemies(holder, figure) &&
          scene.within(holder, figure, 1) &&
          !scene.isImmune(figure, 'grapple')
            ? `Grappled by ${scene.nameOf(holder)}.`
            : reason,
      },
    },
  }),
  ability('ironskin', 'Ironskin', 'Blast, Bolt and Breath deal it no damage.', {
    immune: ['aura', 'bleed', 'burn', 'pierce', 'poison', 'sorcery'],
    hooks: {
      modify: {
        damageTaken: (damage, { plan, ranks }) =>
          ranks.blast || plan.shape === 'breath' || plan.shape === 'bolt' ? 0 : damage,
      },
    },
  }),
  ability('nimble', 'Nimble', 'It passes through enemies, though it cannot stop in their spaces.'),
  ability('regeneration', 'Regeneration', 'It heals 1 wound a rank as its turn starts.', {
    ranked: true,
    hooks: {
      on: {
        *turnStart(game, { figure }) {
          heal(game, figure, game.rank(figure, 'regeneration'));
        },
      },
    },
  }),
  ability('shadowcloak', 'Shadowcloak', 'Only attacks from a space beside it affect it.'),
  ability(
    'soar',
    'Soar',
    'Outdoors only, where it is the same as Fly. Attacks by it and on it need 4 more range, and melee cannot touch it, unless it has swooped to attack or has landed.',
  ),
  ability('stealth', 'Stealth', 'Attacks on it add the stealth die, which misses it one time in three.'),
  ability('treadIce', 'Tread Ice', 'It never slips.', { immune: ['ice'] }),
  ability(
    'trickster',
    'Trickster',
    "The overlord's trap cards cost 1 less for each. With no overlord, it has no effect.",
  ),
  ability(
    'undying',
    'Undying',
    'When killed it rolls a power die, and on a surge rises at full health. Leftover damage still applies.',
    {
      hooks: {
        on: {
          *dying(game, { figure, harm }) {
            if (game.rank(figure, 'undying', { attack: harm.attack, attacker: harm.by }) <= 0) return;
            if ((yield* rollPowerDie(game, 'Undying', figure)) !== 'surge') return;
            const full = game.rank(figure, 'maxWounds');
            figure.wounds -= full;
            game.emit({ type: 'healed', figure: figure.id, amount: full, text: `${game.nameOf(figure)} rises again.` });
          },
        },
      },
    },
  ),
  ability('unstoppable', 'Unstoppable', 'Nothing slows it.', {
    immune: ['daze', 'grapple', 'knockback', 'stun', 'web'],
  }),
];
