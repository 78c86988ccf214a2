import { sumBy } from '../../../../kernel/lists';
import { dot, INCH, within } from '../../geometry/point';
import type { Intent, SpellCard } from '../../model/cards';
import type { Figure } from '../../model/state';
import { resists } from '../../rules/casting';
import { harm } from '../../rules/harm';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { control } from './control';
import { castBy, endEarlier, markTarget, shakeOff } from './marks';
import { LEAP } from './motion';
import { PLANE_WALK } from './plane-walk';
import { brawling, crowds, hostility, menace } from './reckoning';
import { blessing, hex } from './shapes';
import { spellsOf, type Workings } from './spell';
import { IMP, SUMMON_DEMON } from './summoning';

const spell = spellsOf('summoner');

/** In inches. */
const TEAR_RADIUS = 2;
const TEAR_DAMAGE = 2;

/** Swarms do not stack, so only the first that reaches a figure bites. */
const swarmAt = (scene: Scene, figure: Figure): Figure | undefined =>
  scene.figures.find((host) => scene.markOn(host, 'plague-of-insects') && within(host, figure, 1));

const PLAGUE_OF_INSECTS = hex(
  'plague-of-insects',
  {
    worth: (scene, target, { caster }) =>
      sumBy(
        scene.figures.filter((figure) => within(target, figure, 1) && !swarmAt(scene, figure)),
        (figure) => hostility(caster, figure) * menace(scene, caster, figure) * (scene.isCaster(figure) ? 0.5 : 1.1),
      ),
  },
  {
    on: { activating: shakeOff },
    watch: {
      add: {
        stat: ({ scene, figure, holder, stat }) =>
          (stat === 'fight' || stat === 'shoot') && swarmAt(scene, figure)?.id === holder?.id ? -4 : 0,
      },
    },
  },
);

const tornBy = (scene: Scene, { at }: Intent): Figure[] =>
  scene.figures.filter((figure) => within(dot(at), figure, TEAR_RADIUS));

const PLANAR_TEAR: Workings = {
  casting: {
    picks: 'point',
    aim: () => ({ blast: TEAR_RADIUS * INCH }),
    *effect(battle, cast) {
      const { caster, spell: id, roll, at } = cast;
      battle.emit({ type: 'burst', at, radius: TEAR_RADIUS * INCH });
      for (const figure of tornBy(battle, cast)) {
        const amount = battle.is(figure, 'demon') ? roll : TEAR_DAMAGE;
        if (battle.isHere(figure) && !(yield* resists(battle, figure, cast, { stake: amount })))
          yield* harm(battle, figure, { amount, cause: 'spell', by: caster, spell: id });
      }
    },
    worth: (scene, intent) =>
      sumBy(tornBy(scene, intent), (figure) => {
        const toll = scene.is(figure, 'demon') || figure.health <= TEAR_DAMAGE ? figure.health + 5 : TEAR_DAMAGE;
        return 0.7 * toll * hostility(intent.caster, figure) * importanceOf(scene, figure);
      }),
    tries: (scene, caster) => crowds(scene, caster, 48, TEAR_RADIUS),
  },
};

const POSSESS = blessing(
  'possess',
  {
    suits: (scene, caster, target) => target.band === caster.band && !scene.is(target, 'demon'),
    *effect(battle, cast) {
      yield* endEarlier(battle, cast);
      markTarget(cast);
    },
    worth: (scene, target, { caster }) =>
      castBy(scene, caster, 'possess').length > 0 ? 0 : 1 + 5 * brawling(scene, target),
  },
  { gives: { fight: 2, armour: 2, will: -2 }, tags: ['demon', 'poison-proof'], magic: () => true },
);

export const summoner: readonly SpellCard[] = [
  spell(
    'Bind Demon',
    10,
    'sight',
    'Unless it resists, a demon serves the caster for this game. One at a time.',
    control('bind-demon', (scene, target) => scene.is(target, 'demon')),
  ),
  spell(
    'Imp',
    10,
    'sight',
    'A wild imp appears, at least 3" from any figure. Casting this again dismisses the last.',
    IMP,
  ),
  spell(
    'Leap',
    8,
    'sight',
    'A friend moves up to 10", over terrain up to 10" high but not into combat, and does nothing more this turn.',
    LEAP,
  ),
  spell(
    'Plague of Insects',
    12,
    'sight',
    'The target, and anyone within 1" of it, has -4 Fight and -4 Shoot until it makes a Will roll on activating.',
    PLAGUE_OF_INSECTS,
  ),
  spell(
    'Planar Tear',
    12,
    'sight',
    'Everyone within 2" of a point resists or takes 2 damage. A demon takes the casting roll instead.',
    PLANAR_TEAR,
  ),
  spell(
    'Plane Walk',
    14,
    'self',
    'Until the next activation the caster passes through terrain, drops any treasure, and can neither touch nor be picked out. It is 5 harder for each turn running, up to 15.',
    PLANE_WALK,
  ),
  spell(
    'Possess',
    12,
    'sight',
    "One of the caster's warband has +2 Fight, +2 Armour and -2 Will, and counts as a demon, for this game. One at a time.",
    POSSESS,
  ),
  spell(
    'Summon Demon',
    12,
    'touch',
    'A bound demon appears within 1": an imp, a minor demon if the roll passes by 6, or a major one by 13. A natural 1 fails, and sets a wild one on the caster. Not while he has a bound demon.',
    SUMMON_DEMON,
  ),
];
