import type { Seat } from '../../../../kernel/decision';
import { minBy, must } from '../../../../kernel/lists';
import { gap, INCH, within } from '../../geometry/point';
import type { Content } from '../../model/cards';
import type { Edge, Figure, State } from '../../model/state';

import { strikeOdds } from '../../rules/chances';
import { Scene } from '../../rules/scene';
import { EDGES } from '../../rules/spawn';
import { type Contest, chanceIfLoose, contestsIn } from './race';
import { lossTo, type Unit, unitOf } from './units';
import { type Way, type Ways, waysOn } from './ways';
import type { Priorities } from './weights';

/** The least share of a token's value that hangs on its carrier, and the share that hangs on a figure about to pick it up. */
const CARRIED = 0.2;
const IN_REACH = 0.12;

/**
 * One seat's reading of a table. Its state is the bot's own copy, in which figures are moved about on trial. Nothing
 * else in it changes, so what a figure holds is worked out once.
 */
export class Study extends Scene {
  private readonly blows = new Map<Unit, Map<number, number>>();
  private readonly exits = new Map<Seat | null, Way>();
  readonly ways: Ways;
  readonly rivals: Seat[];
  readonly units: Unit[];
  readonly friends: Unit[];
  readonly enemies: Unit[];
  readonly contests: Contest[];

  constructor(
    content: Content,
    state: State,
    readonly seat: Seat,
    readonly weights: Priorities,
  ) {
    super(content, state);
    this.holdStill();
    this.ways = waysOn(this.board);
    this.rivals = this.field.order.filter((other) => other !== seat);
    this.units = this.figures.map((figure) => unitOf(this, figure, weights));
    this.friends = this.units.filter(({ figure }) => figure.side === seat);
    this.enemies = this.units.filter(({ figure }) => figure.side !== seat);
    this.contests = contestsIn(this);
    for (const contest of this.contests) this.burden(contest);
    for (const unit of this.enemies) if (unit.figure.side === null) unit.worth *= this.menaceOf(unit.figure);
  }

  /** Every card's `worth` is thereby reckoned in this bot's terms. */
  override lossOf(figure: Figure, damage: number): number {
    return damage === 0 ? 0 : lossTo(this.unit(figure.id), damage);
  }

  /** After this one, if the game has a limit. */
  get turnsLeft(): number {
    const { turnLimit } = this.options;
    return turnLimit > 0 ? turnLimit - this.field.turn : Number.POSITIVE_INFINITY;
  }

  unit(id: string): Unit {
    return must(
      this.units.find(({ figure }) => figure.id === id),
      `the figure ${id}`,
    );
  }

  edgesFor(side: Seat | null): readonly Edge[] {
    const own = this.options.exits === 'own' ? this.field.edges[side ?? ''] : undefined;
    return own ? [own] : EDGES;
  }

  exitOf(side: Seat | null): Way {
    let way = this.exits.get(side);
    if (!way) this.exits.set(side, (way = this.ways.out(this.edgesFor(side))));
    return way;
  }

  /** What a figure can expect to lose by one blow, from the bare numbers. */
  blowAt(target: Unit, bonus: number, damage: number, defence: number, ties: boolean): number {
    let known = this.blows.get(target);
    if (!known) this.blows.set(target, (known = new Map<number, number>()));
    const key = ((bonus * 100 + damage) * 100 + defence) * 2 + Number(ties);
    let loss = known.get(key);
    if (loss === undefined) {
      const blow = { bonus, damage, armour: target.armour, times: 1 };
      const odds = strikeOdds(blow, defence, { ties, criticals: this.options.criticals });
      loss = odds.damage.reduce((sum, chance, amount) => sum + chance * lossTo(target, amount), 0);
      known.set(key, loss);
    }
    return loss;
  }

  private burden({ token, carrier, at, chance, value }: Contest): void {
    if (carrier) carrier.load = value * Math.max(CARRIED, Math.abs(chance - chanceIfLoose(this, at, carrier)));
    else
      for (const unit of this.enemies) if (unit.fetches && within(unit.figure, token, 1)) unit.load = value * IN_REACH;
  }

  /** A creature goes for whoever is nearest, so one that is on its way to a rival is best left alone. */
  private menaceOf(creature: Figure): number {
    const prey = minBy(this.enemiesOf(creature), (figure) => gap(creature, figure));
    return prey?.side === this.seat && gap(creature, prey) < 12 * INCH ? this.weights.creature : 0.03;
  }
}
