import type { SpellCard } from '../../model/cards';
import { depart, harm, heal } from '../../rules/harm';
import { importanceOf } from '../../rules/odds';
import { healthLost } from '../../rules/stats';
import { AT_AN_ENEMY, shot } from './attacks';
import { BONES_OF_THE_EARTH } from './bones';
import { control } from './control';
import { DISPELLING } from './dispelling';
import { stunning } from './shapes';
import { spellsOf, type Workings } from './spell';
import { RAISE_ZOMBIE } from './summoning';

const spell = spellsOf('necromancer');

const STOLEN = 3;

const SPELL_EATER: Workings = {
  casting: {
    ...DISPELLING,
    *after(battle, { caster, spell }, worked) {
      if (worked) yield* harm(battle, caster, { amount: 1, cause: 'spell', spell });
    },
    worth: (scene, intent) => (intent.caster.health > 2 ? DISPELLING.worth(scene, intent) - 1 : 0),
  },
};

const STEAL_HEALTH: Workings = {
  casting: {
    ...AT_AN_ENEMY,
    suits: (scene, caster, target) =>
      !scene.is(target, 'undead', 'construct', 'demon') && !(target.band === caster.band && scene.isCaster(target)),
    will: true,
    *effect(battle, { caster, target, spell }) {
      yield* harm(battle, target, { amount: STOLEN, cause: 'spell', by: caster, spell });
      heal(battle, caster, STOLEN);
      if (target.band === caster.band) yield* depart(battle, target, 'deserted');
    },
    worth(scene, { caster, target }) {
      if (target.side === caster.side || target.band === caster.band) return -1;
      const toll = (target.health <= STOLEN ? target.health + 5 : STOLEN) * importanceOf(scene, target);
      return toll + Math.min(STOLEN, healthLost(scene, caster)) * importanceOf(scene, caster);
    },
  },
};

const STRIKE_DEAD: Workings = {
  casting: {
    ...AT_AN_ENEMY,
    range: 8,
    will: true,
    open: true,
    // It deals no damage, so nothing can soak it up.
    *effect(battle, { caster, target, spell }) {
      const amount = target.health;
      target.health = 0;
      yield* depart(battle, target, 'fell', { amount, cause: 'spell', by: caster, spell });
    },
    *after(battle, { caster, spell }) {
      yield* harm(battle, caster, { amount: 1, cause: 'empowering', spell });
    },
    worth: (scene, { caster, target }) =>
      (caster.health > 3 ? 1 : 0) * (2 * target.health + 5) * importanceOf(scene, target),
  },
};

export const necromancer: readonly SpellCard[] = [
  spell('Bone Dart', 8, 'sight', 'A +5 shot that is not magic.', shot('bone-dart', 5, { magic: false })),
  spell(
    'Bones of the Earth',
    10,
    'sight',
    'A bony hand (Fight +0, Armour 10) grips a figure on the ground within 18". It cannot move until it damages the hand in a fight, or is moved by magic.',
    BONES_OF_THE_EARTH,
  ),
  spell(
    'Control Undead',
    12,
    'sight',
    'Unless it resists, an undead creature serves the caster for this game. One at a time.',
    control('control-undead', (scene, target) => scene.is(target, 'undead')),
  ),
  spell(
    'Raise Zombie',
    8,
    'touch',
    'A zombie joins the warband for this game, beyond its limit. One at a time. It can also be cast before a game.',
    { alsoOutOfGame: true, ...RAISE_ZOMBIE },
  ),
  spell(
    'Reveal Death',
    12,
    'sight',
    'Unless it resists, the target misses its next activation.',
    stunning('reveal-death'),
  ),
  spell('Spell Eater', 12, 'sight', 'Ends one spell that is in play, and deals the caster 1 damage.', SPELL_EATER),
  spell(
    'Steal Health',
    10,
    'sight',
    'Unless it resists, a target loses 3 Health and the caster regains 3. Not undead, constructs or demons. A soldier of his own so used quits the warband.',
    STEAL_HEALTH,
  ),
  spell(
    'Strike Dead',
    18,
    'sight',
    'Unless it resists, a target within 8" drops to 0 Health. Anyone may empower that Will roll. Each try costs the caster 1 Health.',
    STRIKE_DEAD,
  ),
];
