import { sumBy } from '../../../../kernel/lists';
import { INCH, within } from '../../geometry/point';
import type { SpellCard } from '../../model/cards';
import type { Figure } from '../../model/state';
import { seesToCast } from '../../rules/aiming';
import { resists } from '../../rules/casting';
import { depart, heal } from '../../rules/harm';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { healthLost } from '../../rules/stats';
import { cure } from '../effect';
import { DISPELLING } from './dispelling';
import { castBy, endEarlier, markTable, placeInTouch, shakeOff } from './marks';
import { brawling, hostility, isFriend } from './reckoning';
import { blessing, costing, hex } from './shapes';
import { spellsOf, type Workings } from './spell';

const spell = spellsOf('thaumaturge');

const HEALED = 5;
const CIRCLE_RADIUS = 1.5 * INCH;

const demonsSeenBy = (scene: Scene, caster: Figure): Figure[] =>
  scene
    .others(caster)
    .filter(
      (figure) =>
        scene.is(figure, 'demon') && !scene.shield(figure, caster, 'spell') && seesToCast(scene, caster, figure),
    );

const BANISH: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) => (demonsSeenBy(scene, caster).length > 0 ? undefined : 'There is no demon in sight.'),
    *effect(battle, cast) {
      for (const demon of demonsSeenBy(battle, cast.caster)) {
        if (yield* resists(battle, demon, cast, { stake: 3 * demon.health })) continue;
        // One who was only possessed is left lying, to roll for survival.
        const fate = battle.markOn(demon, 'possess') ? 'fell' : 'vanished';
        yield* depart(battle, demon, fate, { amount: 0, cause: 'spell', by: cast.caster, spell: cast.spell });
      }
    },
    worth: (scene, { caster }) =>
      sumBy(
        demonsSeenBy(scene, caster),
        (demon) => 0.55 * hostility(caster, demon) * (demon.health + 5) * importanceOf(scene, demon),
      ),
  },
};

const BLINDING_LIGHT = hex(
  'blinding-light',
  { will: true, worth: costing(1.8) },
  {
    limit: ({ of }) => (of === 'fight' ? 0 : of === 'move' ? 1 : undefined),
    bars({ scene, figure, deed, spell: cast }) {
      const needsSight =
        deed === 'fight' || deed === 'shoot' || (cast !== undefined && scene.spell(cast).category === 'sight');
      return needsSight ? `${figure.name} is blinded.` : undefined;
    },
    at: { turnBegins: shakeOff },
  },
);

const isTrueDemon = (scene: Scene, figure: Figure): boolean =>
  scene.is(figure, 'demon') && !scene.markOn(figure, 'possess');

const CIRCLE_OF_PROTECTION: Workings = {
  casting: {
    picks: 'nothing',
    *effect(battle, cast) {
      yield* endEarlier(battle, cast);
      const at = yield* placeInTouch(battle, cast, CIRCLE_RADIUS, cast.caster.at);
      markTable(battle, cast, { at, radius: CIRCLE_RADIUS });
    },
    worth(scene, { caster }) {
      const isInside = castBy(scene, caster, 'circle-of-protection').some(
        ({ mark: { at } }) => at && within({ at, radius: 0 }, caster, 0.4),
      );
      return !isInside && scene.enemiesOf(caster).some((enemy) => within(enemy, caster, 9) && isTrueDemon(scene, enemy))
        ? 5
        : 0;
    },
  },
  lasting: {
    watch: {
      obstacles: ({ scene, figure, source: { at } }) =>
        at && isTrueDemon(scene, figure) ? [{ at, radius: CIRCLE_RADIUS, firm: true }] : [],
    },
  },
};

const HEAL: Workings = {
  casting: {
    picks: 'figure',
    suits: (scene, caster, target) =>
      isFriend(scene, caster, target) &&
      (healthLost(scene, target) > 0 || scene.markOn(target, 'poisoned') !== undefined),
    *effect(battle, { target }) {
      heal(battle, target, HEALED);
      yield* cure(battle, target);
    },
    worth: (scene, { target }) =>
      importanceOf(scene, target) *
      (Math.min(HEALED, healthLost(scene, target)) * (target.health <= 6 ? 0.9 : 0.5) +
        (scene.markOn(target, 'poisoned') ? 3 : 0)),
  },
};

const SHIELD = blessing(
  'shield',
  { worth: (scene, target) => importanceOf(scene, target) * (1.3 + 1.5 * brawling(scene, target)) },
  { gives: { armour: 2 } },
);

export const thaumaturge: readonly SpellCard[] = [
  spell('Banish', 10, 'sight', 'Every demon in sight resists or is gone.', BANISH),
  spell(
    'Blinding Light',
    10,
    'sight',
    'Unless it resists, the target has Fight +0 and Move 1, and cannot attack or cast by sight. It rolls Will again as each turn begins.',
    BLINDING_LIGHT,
  ),
  spell(
    'Circle of Protection',
    12,
    'touch',
    'Draws a circle 3" across that touches the caster or holds him. Demons cannot enter it, though the possessed can. One at a time.',
    CIRCLE_OF_PROTECTION,
  ),
  spell('Dispel', 12, 'sight', 'Ends one spell that is in play.', { casting: DISPELLING }),
  spell('Heal', 8, 'touch', 'Restores up to 5 Health, and ends poison.', HEAL),
  spell('Miraculous Cure', 12, 'out-of-game', 'After a game, rids one figure of one kind of permanent injury.'),
  spell(
    'Restore Life',
    20,
    'out-of-game',
    'After a game, brings back one member who died in it. Only the wizard can cast it.',
  ),
  spell('Shield', 10, 'sight', '+2 Armour for the rest of the game.', SHIELD),
];
