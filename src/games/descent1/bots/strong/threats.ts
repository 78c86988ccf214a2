// What each monster could do to a hero in its next activation.
import { type Cell, spacesBetween } from '../../../../grid/cell';
import { flatMap } from '../../../../kernel/lists';
import { type Hero, type Monster, NATURAL } from '../../model/state';
import { meleeReach } from '../../rules/areas';
import { forecast } from '../../rules/forecast';
import { routesFor } from '../../rules/routes';
import type { Scene } from '../../rules/scene';
import { forbidden, speedOf, woundsLeft } from '../../rules/stats';
import { weaponsOf } from '../../rules/weapons';
import { type Sightlines, sightlinesOn } from './sightlines';
import { afterBlow, type Spread, UNHURT } from './stakes';

const LONGEST_SHOT = 7;
const BREATH_RANGE = 4;
const MOST_WOUNDS = 30;
/** The share of the attacks on a dodging hero that still tell. */
const PAST_A_DODGE = 0.65;

/** The exact odds of monsters' attacks on heroes. Monsters of a kind share them. */
export class Blows {
  private readonly known = new Map<string, Spread>();

  constructor(private readonly scene: Scene) {}

  /** All that a monster's activation deals a hero on the map, from so many spaces away. */
  of(monster: Monster, hero: Hero, range: number): Spread {
    const { scene } = this;
    const type = weaponsOf(scene, monster)[NATURAL]?.type;
    const distance = type === 'melee' || scene.has(monster, 'breath') ? 0 : range;
    const kind = monster.extra || monster.tokens.daze ? monster.id : `${monster.card} ${String(monster.master)}`;
    const key = `${kind} ${hero.id} ${distance}`;
    let blow = this.known.get(key);
    if (blow) return blow;
    const cell = hero.at ?? 0;
    // With the hero's space for its area, the attack finds its victim wherever the monster stands now.
    const plan = type && { weapon: NATURAL, type, from: cell, cell, distance, target: hero.id, area: [cell] };
    const odds = plan && forecast(scene, monster, plan).targets.find(({ figure }) => figure === hero);
    const one = odds?.wounds ?? UNHURT;
    blow = scene.has(hero, 'dodge') ? afterBlow(UNHURT, one, MOST_WOUNDS, PAST_A_DODGE) : one;
    if (scene.has(monster, 'quickShot')) blow = afterBlow(blow, blow, MOST_WOUNDS);
    this.known.set(key, blow);
    return blow;
  }
}

export function rangeOf(scene: Scene, monster: Monster): number {
  if (scene.has(monster, 'breath')) return BREATH_RANGE;
  const isMelee = weaponsOf(scene, monster)[NATURAL]?.type === 'melee';
  return isMelee ? meleeReach(scene.content, { reach: scene.rank(monster, 'reach') }) : LONGEST_SHOT;
}

/** Where a monster could attack, with the figures standing as they did when it was made. */
export class Threat {
  private readonly origins: Cell[];
  private readonly range: number;
  private readonly sees: Sightlines;

  constructor(
    scene: Scene,
    readonly monster: Monster,
  ) {
    const speed = monster.tokens.stun || forbidden(scene, monster, 'move') ? 0 : speedOf(scene, monster);
    const left = woundsLeft(scene, monster);
    const cells = flatMap(routesFor(scene, monster, speed), ({ pose, risk }) =>
      risk < left ? scene.cellsOf(monster, pose) : [],
    );
    this.origins = scene.sizeOf(monster) === '1x1' ? cells : [...new Set(cells)];
    this.range = rangeOf(scene, monster);
    this.sees = sightlinesOn(scene.board);
  }

  /** The least range from which it could attack a space, or 0 if it could not. */
  rangeTo(cell: Cell): number {
    let least = this.range + 1;
    for (const origin of this.origins) {
      const range = spacesBetween(origin, cell);
      if (range >= least || range === 0 || !this.sees(cell, origin)) continue;
      if (range === 1) return 1;
      least = range;
    }
    return least > this.range ? 0 : least;
  }
}

/** The threats of those monsters that can attack, and might get within range of some spaces or so many steps beyond. */
export function threatsNear(scene: Scene, monsters: readonly Monster[], cells: readonly Cell[], beyond = 0): Threat[] {
  const mayMatter = (monster: Monster): boolean => {
    const reach = speedOf(scene, monster) + rangeOf(scene, monster) + beyond;
    return cells.some((cell) => scene.isNear(monster, cell, reach));
  };
  return monsters
    .filter((monster) => (monster.master || !monster.tokens.stun) && !forbidden(scene, monster, 'attack'))
    .filter(mayMatter)
    .map((monster) => new Threat(scene, monster));
}
