import type { Flow } from '../../../../kernel/flow';
import { must } from '../../../../kernel/lists';
import { along, type Body, bearing, dot, gap, INCH, inches, within } from '../../geometry/point';
import type { Figure, Mark } from '../../model/state';
import { pickOne } from '../../rules/asking';
import type { Battle } from '../../rules/battle';
import type { Scene } from '../../rules/scene';
import { burst } from '../../rules/shots';
import { castBy, lapse, markTable, placeInTouch } from './marks';
import { nearestEnemy, strikesFromAfar } from './reckoning';
import type { Workings } from './spell';

const MOST_RUNES = 3;
const RUNE_RADIUS = INCH / 2;
/** In inches. */
const TRIGGER = 1;
const BLAST = 2;

const placeOf = ({ at }: Mark): Body => dot(must(at, 'the place of a rune'));

/** Whoever did not begin the game in the caster's warband. What was summoned since bears the mark of its spell. */
const isStranger = (scene: Scene, figure: Figure, rune: Mark): boolean =>
  figure.band !== scene.find(rune.by)?.band ||
  (!figure.member && figure.marks.some(({ id }) => id === 'raise-zombie' || id === 'bind-demon'));

function* explode(battle: Battle, figure: Figure, rune: Mark): Flow<boolean> {
  if (!battle.field.marks.includes(rune)) return false;
  yield* battle.unmark(undefined, rune);
  battle.say(`${figure.name} sets off an Explosive Rune.`);
  yield* burst(battle, { by: battle.find(rune.by), spell: rune.id, bonus: 5, at: placeOf(rune).at, radius: BLAST });
  return false;
}

/** A caster's latest rune asks for them all. It is worth asking once he can lay no more. */
function* offerWithdrawal(battle: Battle, rune: Mark): Flow {
  const caster = battle.find(rune.by);
  if (!caster) return;
  const runes = (): Mark[] => castBy(battle, caster, rune.id).map(({ mark }) => mark);
  if (runes().at(-1) !== rune) return;
  const prompt = `The turn is ending. Does ${caster.name} withdraw a rune?`;
  const isFull = runes().length >= MOST_RUNES;
  while (runes().length > 0) {
    const picks = runes().map((mark) => ({
      key: `withdraw:${mark.count ?? 0}`,
      label: `Withdraw the rune ${inches(gap(caster, placeOf(mark)))} away`,
      value: mark,
      about: { spell: mark.id, at: placeOf(mark).at },
    }));
    const withdrawn = yield* pickOne<Mark | undefined>(
      { seat: caster.side, topic: 'withdraw', prompt, order: 'withdraw' },
      [{ key: 'keep', label: 'No', value: undefined }, ...picks],
      isFull,
    );
    if (!withdrawn) return;
    yield* lapse(battle, undefined, withdrawn);
  }
}

export const EXPLOSIVE_RUNE: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) =>
      castBy(scene, caster, 'explosive-rune').length >= MOST_RUNES
        ? `${caster.name} already has ${MOST_RUNES} runes.`
        : undefined,
    *effect(battle, cast) {
      const { caster } = cast;
      const ahead = along(caster.at, bearing(caster.at, nearestEnemy(battle, caster)?.at ?? caster.at), caster.radius);
      const at = yield* placeInTouch(battle, cast, RUNE_RADIUS, ahead);
      markTable(battle, cast, { at, radius: TRIGGER * INCH, count: ++battle.field.serial });
    },
    // It would go off at the caster's own feet, so he must still be able to step away.
    worth(scene, { caster }) {
      const isDoubled = castBy(scene, caster, 'explosive-rune').some(({ mark }) => within(caster, placeOf(mark), 4));
      if (isDoubled || caster.activation?.spent !== 0) return 0;
      const isHunted = scene.enemiesOf(caster).some((foe) => !strikesFromAfar(scene, foe) && within(foe, caster, 8));
      return isHunted ? 2.5 : 0;
    },
  },
  lasting: {
    at: { turnEnds: ({ battle, source }) => offerWithdrawal(battle, source) },
    watch: {
      tripwires: ({ scene, figure, source }) =>
        isStranger(scene, figure, source)
          ? [
              {
                body: placeOf(source),
                reach: TRIGGER * INCH,
                danger: 4,
                warning: 'An Explosive Rune will go off',
                trip: (battle) => explode(battle, figure, source),
              },
            ]
          : [],
      on: {
        *moved({ battle, figure, source }) {
          if (battle.isHere(figure) && isStranger(battle, figure, source) && within(figure, placeOf(source), TRIGGER))
            yield* explode(battle, figure, source);
        },
        departed: ({ battle, figure, source }) =>
          figure.id === source.by ? lapse(battle, undefined, source) : undefined,
      },
    },
  },
};
