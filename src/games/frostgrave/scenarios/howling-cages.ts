import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import { effectsOf } from '../cards/effect';
import { spiral } from '../geometry/placing';
import { type Body, distance, gap, INCH, type Point, type Spot, touching } from '../geometry/point';
import { endOf } from '../geometry/route';
import type { Aim } from '../model/actions';
import type { BattleCard, EffectCard, PhaseRules } from '../model/cards';
import type { Offer } from '../model/hooks';
import type { Figure, Mark, Phase } from '../model/state';
import { aimFault, nearestLegal, pickPoint, rangeFrom } from '../rules/aiming';
import { pickOne } from '../rules/asking';
import type { Battle } from '../rules/battle';
import { usualEnding } from '../rules/battle-phase';
import { rollOnTable } from '../rules/dice';
import { move } from '../rules/moving';
import { allowanceOf, Planner } from '../rules/routes';
import type { Scene } from '../rules/scene';
import { arrivals, edgeOf, inTurns, treasureAim, treasureWishes } from '../rules/set-up';
import { middleOf, radiusOf, rollCreatures, spawn } from '../rules/spawn';
import { layTreasure, TOKEN_RADIUS } from '../rules/treasure';

const CREATURES = 6;
const TREASURE_ON = 12;

type Hatch = Mark & Body;

const hatchesOf = ({ field }: Scene): Hatch[] => field.marks.filter((mark): mark is Hatch => mark.id === 'hatch');

/** The seat picks one of the creatures that are still caged. The fiercest is suggested to a rival. */
function* uncage(battle: Battle, seat: Seat, forRival: boolean): Flow<string | undefined> {
  const menace = ({ ref = '' }: Mark): number => {
    const { fight, health } = battle.profileOf({ profile: ref }).stats;
    return (forRival ? 1 : -1) * (3 * fight + health);
  };
  const picks = battle.field.marks
    .filter(
      ({ id }, index, marks) =>
        id === 'caged-beast' && marks.findIndex((mark) => mark.id === id && mark.ref === marks[index]?.ref) === index,
    )
    .sort((a, b) => menace(b) - menace(a))
    .map((mark) => ({
      key: mark.ref ?? '',
      label: battle.profileOf({ profile: mark.ref ?? '' }).name,
      value: mark,
      about: { card: mark.ref },
    }));
  const mark = yield* pickOne({ seat, topic: 'uncage', prompt: 'Which creature is let out?' }, picks);
  if (mark) removeOne(battle.field.marks, mark);
  return mark?.ref;
}

/** Within 6 inches of what was found and 3 from every figure or, if there is no such place, as near as can be. */
function* placeNear(battle: Battle, seat: Seat, found: Body, radius: number, what: string, toward: Point): Flow<Spot> {
  const clear: Aim = { radius, ranges: battle.figures.map((figure) => rangeFrom(figure, figure.name, { least: 3 })) };
  const aim = { ...clear, ranges: [rangeFrom(found, 'the hatch', { most: 6 }), ...(clear.ranges ?? [])] };
  const wished = [...spiral(found.at, 7 * INCH, INCH / 2)].filter((point) => !aimFault(battle, aim, point));
  if (wished.length === 0) return battle.board.spotAt(nearestLegal(battle, clear, found.at) ?? found.at);
  const cost = (point: Point): number => distance(point, toward) + 4 * battle.board.spotAt(point).z;
  wished.sort((a, b) => cost(a) - cost(b));
  const prompt = `Place ${what} within 6″ of the hatch, and at least 3″ from every figure.`;
  return must(
    yield* pickPoint(battle, { seat, topic: 'place-find', prompt, aim, label: 'Place it', wished }),
    'a place',
  );
}

function release(battle: Battle, profile: string, at: Point): Figure {
  const beast = spawn(battle, profile, at);
  beast.marks.push({ id: 'uncaged' });
  return beast;
}

function* open(battle: Battle, finder: Figure, seat: Seat, hatch: Hatch): Flow {
  const rival = must(
    battle.field.order.find((other) => other !== seat),
    'a rival',
  );
  const homeOf = (owner: Seat): Point => middleOf(battle, edgeOf(battle, owner));
  removeOne(battle.field.marks, hatch);
  battle.award(seat, 'Hatches opened', 10);
  const die = yield* rollOnTable(battle, 'Hatch', { figure: finder, bad: (face) => face < TREASURE_ON });
  const detail = `${die} rolled, and treasure is found on ${TREASURE_ON} or more`;
  if (die >= TREASURE_ON) {
    battle.say(`${finder.name} finds treasure under the hatch, and something howls nearby.`, detail);
    layTreasure(battle, hatch.at);
    const profile = yield* uncage(battle, seat, false);
    if (profile)
      release(
        battle,
        profile,
        yield* placeNear(battle, seat, hatch, radiusOf(battle, profile), 'the creature', homeOf(rival)),
      );
    return;
  }
  battle.say(`${finder.name} has opened a cage.`, detail);
  const profile = yield* uncage(battle, rival, true);
  // It takes the marker's place, so it is in combat with whoever opened it.
  const beast = profile ? release(battle, profile, hatch.at) : undefined;
  const [against] = beast
    ? new Planner(battle, beast).placesTouching(finder).sort((a, b) => distance(a, hatch.at) - distance(b, hatch.at))
    : [];
  if (beast && against) beast.at = battle.board.spotAt(against);
  layTreasure(battle, yield* placeNear(battle, seat, beast ?? hatch, TOKEN_RADIUS, 'a treasure', homeOf(seat)));
}

function searchOffers(scene: Scene, figure: Figure, hatch: Hatch): Offer[] {
  const allowance = allowanceOf(scene, figure);
  const able = gap(figure, hatch) <= allowance && !scene.inCombat(figure) && !scene.bar(figure, 'move');
  const route = able && new Planner(scene, figure).intoContact(hatch, allowance);
  if (!route) return [];
  const action = { type: 'move', figure: figure.id, target: hatch.ref, at: endOf(route) } as const;
  return [
    {
      key: `search:${hatch.ref ?? ''}`,
      label: 'Move to the hatch and open it',
      action,
      cost: 'move',
      run: (battle) => move(battle, figure, route),
    },
  ];
}

export const cageEffects: readonly EffectCard[] = [
  effectsOf('marker')(
    'Hatch',
    'The first figure of a warband to touch it stops and rolls: treasure on 12 or more, and otherwise a creature. The other of the two is then placed nearby.',
    {
      watch: {
        offers: ({ scene, figure, source }) => searchOffers(scene, figure, source as Hatch),
        tripwires: ({ figure, source }) =>
          figure.side === null ? [] : [{ body: source as Hatch, reach: 4, danger: 0, warning: 'Opens the hatch' }],
        on: {
          moved: ({ battle, figure, source }) =>
            figure.side !== null &&
            battle.isHere(figure) &&
            battle.field.marks.includes(source) &&
            touching(figure, source as Hatch)
              ? open(battle, figure, figure.side, source as Hatch)
              : undefined,
        },
      },
    },
  ),
  effectsOf('marker')('Caged beast', 'One of the six creatures that wait under the hatches.'),
  effectsOf('condition')('Uncaged', 'Killing it earns 20 experience.', {
    on: { departed: ({ battle, event: { by } }) => battle.award(by?.side ?? null, 'Caged creatures killed', 20) },
  }),
];

function* cageBeasts(battle: Battle, phase: Phase): Flow {
  const names = [];
  while (names.length < CREATURES) {
    const ref = must((yield* rollCreatures(battle))[0], 'a creature');
    battle.field.marks.push({ id: 'caged-beast', ref });
    names.push(battle.profileOf({ profile: ref }).name);
  }
  battle.say(`In the cages: ${names.join(', ')}.`);
  battle.finish(phase);
}

function* placeHatch(battle: Battle, phase: Phase & { seat: Seat }): Flow {
  const { seat } = phase;
  const aim = treasureAim(battle, undefined, hatchesOf(battle));
  const prompt = 'Place a hatch: 6″ from any other, and 9″ from both starting edges.';
  const wished = treasureWishes(battle, seat, aim);
  const at = yield* pickPoint(battle, {
    seat,
    topic: 'place-hatch',
    prompt,
    order: 'placing',
    aim,
    label: 'Place it',
    wished,
  });
  if (at) battle.field.marks.push({ id: 'hatch', ref: battle.newId('hatch'), at, radius: TOKEN_RADIUS });
  battle.say(at ? 'A hatch is set in the floor.' : 'There is no room for another hatch.');
  battle.finish(phase);
}

export const cagePhases: Readonly<Record<string, PhaseRules>> = {
  'cage-beasts': cageBeasts,
  'place-hatch': placeHatch,
};

export const howlingCages: BattleCard = {
  id: 'howling-cages',
  name: 'The Howling Cages',
  origin: 'printed',
  table: 'catacomb',
  objective: 'Open the hatches, and carry off the most treasure.',
  story: 'Six hatches are bolted from above. Each was locked on something valuable, and some of it is still hungry.',
  text: 'Each hatch yields one treasure and one creature. There are no random encounters.',
  encounterOn: 21,
  law: {},
  setUp: (scene) => [
    { kind: 'cage-beasts' },
    ...inTurns(scene, 3, (seat) => ({ kind: 'place-hatch', seat })),
    ...arrivals(scene),
  ],
  goals: hatchesOf,
  ending: (scene) => usualEnding(scene, hatchesOf(scene).length > 0),
};
