// The monsters' reply to a hero's turn.
import type { Cell } from '../../../../grid/cell';
import { countWhere, sumBy } from '../../../../kernel/lists';
import type { Figure, Hero, Monster } from '../../model/state';
import { oddsOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { hostiles } from '../../rules/spawn';
import { armorOf } from '../../rules/stats';
import { standing } from './search';
import { SpawnRoom } from './spawn-room';
import { afterBlow, meanOf, type Spread, type Stake, stakeIn, UNHURT } from './stakes';
import { type Blows, Threat, threatsNear } from './threats';
import type { HeroWeights } from './weights';

/** The monsters that a hero who has yet to act can be expected to kill, and the largest share of them that all such will. */
const KILLS_A_TURN = 0.7;
const MOST_THINNED = 0.5;
/** A hero who has yet to act may still get away. */
const STAYS_PUT = 0.75;
/** Monsters that are not on the map yet are taken to make so many attacks like this one. */
const NEWCOMERS = 2;
const NEWCOMER = { dice: ['red', 'green'], damage: 1, distance: 0, lines: [] };

/** What would be lost if every monster that could reach a hero attacked it. */
interface Onslaught {
  /** Each threat's part in the loss. */
  shares: number[];
  attackers: Monster[];
  /** What newcomers would add. */
  ambush: number;
}

export interface Peril {
  /** The conquest that the party can expect to lose. */
  loss: number;
  /** The part of it that each monster accounts for. */
  shares: readonly number[];
  /** What newcomers could do to the hero. */
  ambush: number;
  /** The monsters that could attack the hero, and the chance that newcomers could. */
  attackers: readonly Monster[];
  lurking: number;
  /** The hero keeps a monster from another hero. */
  shields: boolean;
}

/** A monster picks the best of its targets, and yet a choice of two is worth a little more than either. */
const blend = (worths: readonly number[]): number => Math.cbrt(sumBy(worths, (worth) => worth * worth * worth));

/** Weighs what the monsters could do next to the whole party, for each space on which one hero might end its turn. */
export class Reply {
  /** The chance that a monster outlives the heroes who have yet to act. */
  readonly survival: number;
  private readonly threats: Threat[];
  private readonly others: Hero[];
  private readonly stakes = new Map<Hero, Stake & { newcomers: Spread }>();
  private readonly onOthers: Onslaught[];
  private readonly room: SpawnRoom;
  private readonly perils = new Map<Cell | null, Peril>();
  private readonly onHero = new Map<string, Onslaught>();

  /** The hero may go so many `steps` from any of `starts`. */
  constructor(
    private readonly scene: Scene,
    private readonly hero: Hero,
    private readonly blows: Blows,
    private readonly weights: HeroWeights,
    { starts, steps }: { starts: readonly Cell[]; steps: number },
  ) {
    this.others = scene.state.heroes.filter((other) => other !== hero && other.at !== null);
    const posts = this.others.map(({ at }) => at ?? 0);
    this.threats = standing(hero, null, () => threatsNear(scene, hostiles(scene), [...starts, ...posts], steps));
    const pressing = countWhere(this.threats, (threat) => [...starts, ...posts].some((at) => threat.rangeTo(at) > 0));
    const toAct = countWhere(scene.state.heroes, (other) => other !== hero && !other.acted);
    this.survival = 1 - Math.min(MOST_THINNED, (KILLS_A_TURN * toAct) / Math.max(1, pressing));
    this.onOthers = this.onslaughtsOnOthers(this.threats);
    this.room = new SpawnRoom(scene, this.others);
  }

  /** A monster's place in a peril's `shares`, or -1. */
  placeOf(monster: Figure): number {
    return this.threats.findIndex((threat) => threat.monster === monster);
  }

  /** Null is the town. */
  at(cell: Cell | null): Peril {
    let peril = this.perils.get(cell);
    if (!peril) this.perils.set(cell, (peril = this.weigh(cell)));
    return peril;
  }

  private weigh(cell: Cell | null): Peril {
    const { weights, room } = this;
    const threats = cell !== null && this.plugs(cell) ? this.threatsPast(cell) : this.threats;
    const onOthers = threats === this.threats ? this.onOthers : this.onslaughtsOnOthers(threats);
    const own = cell === null ? undefined : this.onslaughtAt(cell, threats);
    const all = own ? [...onOthers, own] : onOthers;
    const shares = threats.map((_, place) => weights.danger * blend(all.map((each) => each.shares[place] ?? 0)));
    const lurking = cell === null ? 0 : room.threatTo(cell, cell);
    const ambushes = this.others.map(({ at }, place) => room.threatTo(at ?? 0, cell) * (onOthers[place]?.ambush ?? 0));
    return {
      loss: sumBy(shares, (share) => share) + weights.spawn * blend([...ambushes, lurking * (own?.ambush ?? 0)]),
      shares,
      ambush: own?.ambush ?? 0,
      attackers: own?.attackers ?? [],
      lurking: lurking * weights.spawn,
      shields: onOthers.some(
        ({ attackers }, place) => attackers.length < (this.onOthers[place]?.attackers.length ?? 0),
      ),
    };
  }

  /** Whether a hero here would cut the free spaces around it in two. Only then are the monsters' ways found again. */
  private plugs(cell: Cell): boolean {
    const { board } = this.scene;
    if (this.threats.length === 0 || this.others.length === 0) return false;
    const free = board.grid
      .neighbours(cell)
      .filter((next) => board.isOpen(next) && !this.others.some(({ at }) => at === next));
    if (free.length > 6) return false;
    const joined = free.slice(0, 1);
    for (const from of joined)
      for (const next of free) if (!joined.includes(next) && board.grid.touches(from, next)) joined.push(next);
    return joined.length < free.length;
  }

  private threatsPast(cell: Cell): Threat[] {
    const { scene } = this;
    return standing(this.hero, cell, () =>
      this.threats.map((threat) => (threat.rangeTo(cell) === 1 ? new Threat(scene, threat.monster) : threat)),
    );
  }

  private onslaughtsOnOthers(threats: readonly Threat[]): Onslaught[] {
    return this.others.map((other) =>
      this.onslaught(
        other,
        threats.map((threat) => threat.rangeTo(other.at ?? 0)),
        other.acted ? 1 : STAYS_PUT,
      ),
    );
  }

  private onslaughtAt(cell: Cell, threats: readonly Threat[]): Onslaught {
    const ranges = threats.map((threat) => threat.rangeTo(cell));
    const key = ranges.join('');
    let known = this.onHero.get(key);
    if (!known) this.onHero.set(key, (known = standing(this.hero, cell, () => this.onslaught(this.hero, ranges, 1))));
    return known;
  }

  private onslaught(hero: Hero, ranges: readonly number[], certainty: number): Onslaught {
    const stake = this.stakeOf(hero);
    let wounds = UNHURT;
    const means = this.threats.map(({ monster }, place) => {
      const range = ranges[place] ?? 0;
      if (range === 0) return 0;
      const blow = this.blows.of(monster, hero, range);
      wounds = afterBlow(wounds, blow, stake.left, this.survival);
      return meanOf(blow, stake.left);
    });
    const loss = stake.of(wounds);
    const rate = (certainty * loss) / (sumBy(means, (mean) => mean) || 1);
    return {
      shares: means.map((mean) => mean * rate),
      attackers: this.threats.filter((_, place) => ranges[place]).map(({ monster }) => monster),
      ambush: certainty * (stake.of(afterBlow(wounds, stake.newcomers, stake.left)) - loss),
    };
  }

  private stakeOf(hero: Hero): Stake & { newcomers: Spread } {
    let known = this.stakes.get(hero);
    if (known) return known;
    const stake = stakeIn(this.scene, hero, this.weights);
    const { wounds } = oddsOf(this.scene.content, { ...NEWCOMER, armor: armorOf(this.scene, hero) });
    let newcomers = UNHURT;
    for (let count = 0; count < NEWCOMERS; count++) newcomers = afterBlow(newcomers, wounds, stake.left);
    this.stakes.set(hero, (known = { ...stake, newcomers }));
    return known;
  }
}
