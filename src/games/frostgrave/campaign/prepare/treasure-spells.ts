import type { Flow } from '../../../../kernel/flow';
import { between, distance, inches, type Point } from '../../geometry/point';
import type { Aim } from '../../model/actions';
import type { Member } from '../../model/warband';
import { pickPoint } from '../../rules/aiming';
import { edgeOf, treasureAim, zoneOf } from '../../rules/set-up';
import { middleOf } from '../../rules/spawn';
import { layTreasure, TOKEN_RADIUS } from '../../rules/treasure';
import type { Camp } from '../camp';

const DEPLOYMENT = 6;
const SECRET_REACH = 6;

const homeOf = ({ battle, seat }: Camp): Point => middleOf(battle, edgeOf(battle, seat));

function centreOf({ battle }: Camp): Point {
  return { x: battle.field.terrain.width >> 1, y: battle.field.terrain.depth >> 1 };
}

function* place(
  { battle, seat }: Camp,
  topic: string,
  prompt: string,
  aim: Aim,
  wished: Point,
): Flow<string | undefined> {
  const at = yield* pickPoint(battle, {
    seat,
    topic,
    prompt,
    order: 'placing',
    aim,
    label: 'Place the treasure',
    wished: [wished],
  });
  return at && layTreasure(battle, at, seat).id;
}

/** Says whether it worked. */
export function* foolsGold(camp: Camp, caster: Member): Flow<boolean> {
  const { battle, seat } = camp;
  const casting = yield* camp.cast(caster, 'fools-gold');
  if (!casting.worked) return false;
  camp.worked(
    casting,
    `${caster.name} casts Fool’s Gold. One of the treasures that ${camp.band.name} placed is false.`,
  );
  const home = homeOf(camp);
  if (
    !(yield* place(
      camp,
      'fools-gold',
      'Place one more treasure.',
      treasureAim(battle),
      between(home, centreOf(camp), 1.5),
    ))
  )
    return true;
  const picks = battle.field.treasures
    .filter(({ placedBy }) => placedBy === seat)
    .sort((a, b) => distance(b.at, home) - distance(a.at, home))
    .map(({ id, at }) => ({
      key: id,
      label: `The one ${inches(at.x)} across and ${inches(at.y)} down`,
      value: id,
      about: { target: id },
    }));
  battle.field.fakes[seat] = yield* camp.choose('false-treasure', 'Which of your treasures is the false one?', picks);
  return true;
}

/** Says whether it worked. */
export function* revealSecret(camp: Camp, caster: Member): Flow<boolean> {
  const { battle, seat } = camp;
  const casting = yield* camp.cast(caster, 'reveal-secret');
  if (!casting.worked) return false;
  camp.worked(casting, `${caster.name} reveals a secret: one more treasure, close to home.`);
  const box = zoneOf(battle, seat, TOKEN_RADIUS, DEPLOYMENT + SECRET_REACH);
  const aim = { ...treasureAim(battle), zone: { box, name: `within ${SECRET_REACH}″ of your deployment zone` } };
  yield* place(
    camp,
    'reveal-secret',
    `Place the treasure within ${SECRET_REACH}″ of your deployment zone.`,
    aim,
    between(homeOf(camp), centreOf(camp), 0.35),
  );
  return true;
}
