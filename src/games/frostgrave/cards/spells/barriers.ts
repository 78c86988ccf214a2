import type { Flow } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import { along, bearing, dot, gap, INCH, type Point, ring, within } from '../../geometry/point';
import { oblong, Shape } from '../../geometry/shape';
import type { Cast, Intent } from '../../model/cards';
import type { Figure, Mark } from '../../model/state';
import { pickOne } from '../../rules/asking';
import type { Battle } from '../../rules/battle';
import { rollOnTable } from '../../rules/dice';
import type { Scene } from '../../rules/scene';
import { lapse, markTable } from './marks';
import { crowds, hostility, snipersOf, strikesFromAfar } from './reckoning';
import { reshape } from './reshaping';
import type { Workings } from './spell';

const LENGTH = 6 * INCH;
/** In inches. */
const HEIGHT = 3;
const WALL_THICKNESS = 20;
const WALL_FALLS_ON = 17;
const FOG_LIFTS_ON = 19;
const MUD_RADIUS = 3 * INCH;

const acrossSight = ({ caster, at }: Intent): number => bearing(caster.at, at) + Math.PI / 2;

/** The friends who have most to lose by being seen: carriers, and spellcasters who are hurt. */
const wardsOf = (scene: Scene, caster: Figure): Figure[] =>
  scene.figures.filter(
    (figure) =>
      figure.side === caster.side &&
      !scene.inCombat(figure) &&
      (scene.treasureOf(figure) !== undefined || (scene.isCaster(figure) && figure.health <= 8)),
  );

function screenWorth(scene: Scene, intent: Intent, angle: number): number {
  const screen = new Shape(oblong(intent.at, LENGTH, WALL_THICKNESS, angle));
  return sumBy(
    wardsOf(scene, intent.caster).filter((ward) => within(ward, dot(intent.at), 5)),
    (ward) => 1.6 * snipersOf(scene, ward).filter((sniper) => screen.span(sniper.at, ward.at, 0)).length,
  );
}

/** The ways that a screen can lie, the one that hides most first. */
function lies(scene: Scene, intent: Intent): { label: string; angle: number; worth: number }[] {
  return ['Across the line of sight', 'Turned 45° clockwise', 'Along the line of sight', 'Turned 45° anticlockwise']
    .map((label, eighths) => ({ label, angle: acrossSight(intent) + (eighths * Math.PI) / 4 }))
    .map((lie) => ({ ...lie, worth: screenWorth(scene, intent, lie.angle) }))
    .sort((a, b) => b.worth - a.worth);
}

function* outlineOf(battle: Battle, cast: Cast, thickness: number): Flow<Point[]> {
  const { caster, spell, at } = cast;
  const prompt = `Which way does the ${battle.spell(spell).name.toLowerCase()} lie, as ${caster.name} sees it?`;
  const angle = yield* pickOne(
    { seat: caster.side, topic: 'lie', prompt },
    lies(battle, cast).map(({ label, angle: value }) => ({
      key: label.toLowerCase().replace(/[^a-z0-9]+/g, '-'),
      label,
      value,
      about: { at, spell, outline: oblong(at, LENGTH, thickness, value) },
    })),
  );
  return oblong(at, LENGTH, thickness, angle);
}

const SCREEN = {
  picks: 'point',
  worth: (scene: Scene, intent: Intent): number => lies(scene, intent)[0]?.worth ?? 0,
  tries: (scene: Scene, caster: Figure): Point[] =>
    wardsOf(scene, caster)
      .slice(0, 3)
      .flatMap((ward) =>
        snipersOf(scene, ward)
          .slice(0, 2)
          .map((sniper) => along(ward.at, bearing(ward.at, sniper.at), 1.6 * INCH)),
      ),
} as const;

function* weather(battle: Battle, mark: Mark, endsOn: number): Flow {
  const { name } = battle.effect(mark.id);
  const die = yield* rollOnTable(battle, name);
  if (die >= endsOn) yield* lapse(battle, undefined, mark);
  else battle.say(`The ${name.toLowerCase()} holds.`, `${die} rolled, and it ends on ${endsOn} or more`);
}

const removePiece = (battle: Battle, { ref }: Mark): Flow =>
  reshape(
    battle,
    battle.field.terrain.pieces.filter(({ id }) => id !== ref),
  );

export const WALL: Workings = {
  casting: {
    ...SCREEN,
    range: 6,
    aim: () => ({ highest: 0 }),
    *effect(battle, cast) {
      const outline = yield* outlineOf(battle, cast, WALL_THICKNESS);
      const id = battle.newId('wall');
      markTable(battle, cast, { ref: id, at: cast.at, count: battle.field.turn });
      const wall = { id, kind: 'conjured-wall', outline, height: HEIGHT * INCH } as const;
      yield* reshape(battle, [...battle.field.terrain.pieces, wall]);
    },
  },
  lasting: {
    at: {
      turnEnds: ({ battle, source }) =>
        source.count === battle.field.turn ? undefined : weather(battle, source, WALL_FALLS_ON),
    },
    ended: removePiece,
  },
};

export const FOG: Workings = {
  casting: {
    ...SCREEN,
    *effect(battle, cast) {
      markTable(battle, cast, { at: cast.at, outline: yield* outlineOf(battle, cast, INCH) });
    },
  },
  lasting: { hides: HEIGHT, at: { turnBegins: ({ battle, source }) => weather(battle, source, FOG_LIFTS_ON) } },
};

export const MUD: Workings = {
  casting: {
    picks: 'point',
    aim: () => ({ highest: 0, blast: MUD_RADIUS }),
    effect(battle, cast) {
      const id = battle.newId('mud');
      markTable(battle, cast, { ref: id, at: cast.at });
      const mud = { id, kind: 'mud', outline: ring(cast.at, MUD_RADIUS, 12), height: 0 } as const;
      battle.relay([...battle.field.terrain.pieces, mud]);
    },
    worth: (scene, { caster, at }) =>
      sumBy(
        scene.figures.filter(
          (figure) =>
            figure.side !== null &&
            gap(dot(at), figure) < MUD_RADIUS - INCH &&
            !scene.board.roughs.some(({ shape }) => shape.holds(figure.at, 0)),
        ),
        (figure) =>
          hostility(caster, figure) * (scene.treasureOf(figure) ? 4 : strikesFromAfar(scene, figure) ? 0.2 : 0.7),
      ),
    tries: (scene, caster) => [
      ...scene.enemiesOf(caster).flatMap((enemy) => (scene.treasureOf(enemy) ? enemy.at : [])),
      ...crowds(scene, caster, 24, 2),
    ],
  },
  lasting: { ended: removePiece },
};
