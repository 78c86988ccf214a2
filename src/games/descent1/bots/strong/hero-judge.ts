import type { Cell } from '../../../../grid/cell';
import { countWhere, maxBy, sumBy } from '../../../../kernel/lists';
import type { Order } from '../../model/keywords';
import type { Door, Figure, Monster } from '../../model/state';
import { forecast } from '../../rules/forecast';
import { speedOf, woundsLeft } from '../../rules/stats';
import { weaponsOf } from '../../rules/weapons';
import type { Outlook } from '../outlook';
import { Agenda, type Heading } from './agenda';
import { Reply } from './reply';
import { type Errand, type Judge, type Line, standing } from './search';
import { afterBlow, meanOf, type Stake, stakeIn, UNHURT } from './stakes';
import { Blows, rangeOf } from './threats';
import type { HeroWeights } from './weights';

const CONQUEST_A_WOUND = 0.25;
/** Any kill clears a space and may pay. */
const LEAST_KILL = 0.1;
const RISES = 1 / 3;
/** A monster this many steps beyond its speed from every hero is half the menace. */
const LEFT_BEHIND = 8;
/** The last points of fatigue are worth more, since they can save a roll. */
const RESERVE = 2;
const RESERVE_WORTH = 0.5;
/** Heroes within so many steps of a door can fight in the room behind it. */
const GATHERED = 7;
/** An attack on a monster that is not on the map yet. */
const UNSEEN_KILL = 0.7;
/** An order that is not needed is still better than an attack that is not made. */
const IDLE_GUARD = 0.01;
/** The chance that a shooter comes within a sword's reach. */
const COMES_CLOSE = 0.4;
/** A wound on the way, or under a boulder, is certain, and a person minds it more than the odds do. */
const NEEDLESS_WOUND = 0.1;

/** What a hero's turn is worth to the party: its deeds and headway, less the monsters' reply. */
export class HeroJudge implements Judge {
  readonly agenda: Agenda;
  readonly reply: Reply;
  private readonly blows: Blows;
  private readonly stakes = new Map<Figure, Stake>();
  private readonly kills = new Map<Line['hurt'], { place: number; chance: number }[]>();
  private readonly guardBlows = new Map<Monster, { worth: number; kill: number }>();
  private readonly maxFatigue: number;

  constructor(
    private readonly outlook: Outlook,
    heading: Heading,
    private readonly weights: HeroWeights,
    private readonly reach: { starts: readonly Cell[]; steps: number },
  ) {
    const { scene, hero } = outlook;
    this.blows = new Blows(scene);
    this.reply = new Reply(scene, hero, this.blows, weights, reach);
    this.agenda = new Agenda(outlook, heading, weights, (door, line, cell) => this.reveal(door, line, cell));
    this.maxFatigue = scene.rank(hero, 'maxFatigue');
  }

  get errands(): readonly Errand[] {
    return this.agenda.errands;
  }

  stakeIn(figure: Figure): Stake {
    let stake = this.stakes.get(figure);
    if (!stake) this.stakes.set(figure, (stake = this.appraise(figure)));
    return stake;
  }

  toll(wounds: number): number {
    const stake = this.stakeIn(this.outlook.hero);
    const whole = Math.ceil(wounds);
    const certain = Array.from({ length: whole + 1 }, (_, dealt) => Number(dealt === whole));
    return (-stake.of(certain) * wounds) / whole + NEEDLESS_WOUND * wounds;
  }

  promise(line: Line, cell: Cell, movement: number): number {
    const steps = Math.max(0, movement);
    const danger = this.lossAt(line, cell) - this.reply.at(null).loss;
    return this.agenda.progress(line, cell, steps) - this.weariness(movement) - danger / (1 + steps / 3);
  }

  ending(line: Line, cell: Cell | null, movement: number): number {
    const worth = -this.lossAt(line, cell) - this.weariness(movement);
    if (cell === null) return worth + this.agenda.progress(line, cell);
    // The turn goes on through a door, and is planned again.
    const onward = line.legs.at(-1)?.errand?.kind === 'door' ? Math.max(0, movement) * this.agenda.urge : 0;
    const order = line.left.orders > 0 ? (this.orderAt(line, cell, movement)?.worth ?? 0) : 0;
    const crush = this.outlook.crushAt(cell);
    return worth + this.agenda.progress(line, cell) + onward + order - (crush > 0 ? this.toll(crush) : 0);
  }

  orderAt(line: Line, cell: Cell, movement: number): { order: Order; worth: number } | undefined {
    const { weights } = this;
    const { attackers, lurking } = this.reply.at(cell);
    const pressure = Math.min(1, attackers.length * this.reply.survival + lurking);
    const own = Math.max(0, this.lossAt(line, cell) - this.lossAt(line, null));
    const fatigue = this.outlook.hero.fatigue + Math.min(0, movement);
    const rest = (this.worthOfFatigue(this.maxFatigue) - this.worthOfFatigue(fatigue)) * (1 - 0.6 * pressure);
    const orders = [
      { order: 'guard', worth: weights.guard * pressure * this.guardAt(line, cell) + IDLE_GUARD },
      { order: 'dodge', worth: weights.dodge * own },
      { order: 'rest', worth: rest },
    ] as const;
    return this.outlook.hero.order ? undefined : maxBy(orders, ({ worth }) => worth);
  }

  /** What the monsters that outlive a line's attacks would cost the party. */
  lossAt({ hurt }: Pick<Line, 'hurt'>, cell: Cell | null): number {
    const { loss, shares } = this.reply.at(cell);
    if (hurt.size === 0) return loss;
    let kills = this.kills.get(hurt);
    if (!kills) {
      kills = [...hurt].map(([figure, wounds]) => ({
        place: this.reply.placeOf(figure),
        chance: (wounds[this.stakeIn(figure).left] ?? 0) * this.staysDead(figure),
      }));
      this.kills.set(hurt, kills);
    }
    let spared = 0;
    for (const { place, chance } of kills) if (place >= 0) spared += chance * (shares[place] ?? 0);
    return loss - spared;
  }

  /** The best attack that a Guard could make on a monster that comes at the hero. */
  private guardAt({ hurt }: Line, cell: Cell): number {
    const { attackers, shares, lurking } = this.reply.at(cell);
    let best = lurking > 0 ? UNSEEN_KILL : 0;
    for (const monster of attackers) {
      const { worth, kill } = this.blowOn(monster);
      const lives = 1 - (hurt.get(monster)?.[this.stakeIn(monster).left] ?? 0);
      best = Math.max(best, lives * (worth + kill * (shares[this.reply.placeOf(monster)] ?? 0)));
    }
    return best;
  }

  private blowOn(monster: Monster): { worth: number; kill: number } {
    let known = this.guardBlows.get(monster);
    if (known) return known;
    const { scene, hero } = this.outlook;
    const [cell = 0] = scene.cellsOf(monster);
    const stake = this.stakeIn(monster);
    const blows = Object.entries(weaponsOf(scene, hero)).map(([weapon, { type, byCardOnly }]) => {
      const plan = {
        weapon,
        type,
        from: cell,
        cell,
        target: monster.id,
        area: [cell],
        distance: type === 'melee' ? 0 : 2,
      };
      const odds = byCardOnly
        ? undefined
        : forecast(scene, hero, plan).targets.find(({ figure }) => figure === monster);
      const chance = type === 'melee' && rangeOf(scene, monster) > 1 ? COMES_CLOSE : 1;
      return {
        worth: chance * stake.of(afterBlow(UNHURT, odds?.wounds ?? UNHURT, stake.left)),
        kill: chance * (odds?.kill ?? 0),
      };
    });
    this.guardBlows.set(monster, (known = maxBy(blows, ({ worth }) => worth) ?? { worth: 0, kill: 0 }));
    return known;
  }

  private worthOfFatigue(points: number): number {
    return this.weights.fatigue * (points + RESERVE_WORTH * Math.min(RESERVE, points));
  }

  private weariness(movement: number): number {
    const { fatigue } = this.outlook.hero;
    return this.worthOfFatigue(fatigue) - this.worthOfFatigue(fatigue + Math.min(0, movement));
  }

  private staysDead(figure: Figure): number {
    return this.outlook.scene.has(figure, 'undying') ? 1 - RISES : 1;
  }

  private appraise(figure: Figure): Stake {
    const { scene, hero } = this.outlook;
    const { weights } = this;
    if (figure.kind === 'hero') {
      const stake = stakeIn(scene, figure, weights);
      return { left: stake.left, of: (spread) => -stake.of(spread) };
    }
    const left = Math.max(1, woundsLeft(scene, figure));
    const isFoe = figure.kind === 'monster' && scene.areEnemies(hero, figure);
    const prize = isFoe ? this.prizeFor(figure) * this.staysDead(figure) : -weights.leader;
    // An objective has to die sooner or later, so no wound on it is wasted.
    const chip = isFoe && figure.leader ? Math.max(weights.chip, Math.min(1, left / 12)) : weights.chip;
    return { left, of: (spread) => prize * ((1 - chip) * (spread[left] ?? 0) + (chip * meanOf(spread, left)) / left) };
  }

  /** What a monster's death is worth, besides the attack that it would have made next. */
  private prizeFor(monster: Monster): number {
    const { scene, hero } = this.outlook;
    const { weights } = this;
    const objective = monster.leader ? weights.leader * Math.max(1, woundsLeft(scene, monster) / 12) : 0;
    if (scene.isInert(monster)) return objective + LEAST_KILL;
    const [start = 0] = this.reach.starts;
    return standing(hero, hero.at ?? start, () => {
      const party = scene.state.heroes.filter(({ at }) => at !== null);
      const harm = sumBy(party, (each) => meanOf(this.blows.of(monster, each, 2))) / party.length;
      const steps = Math.min(...party.map(({ at }) => this.outlook.stepsTo(monster, at)));
      const nearness = LEFT_BEHIND / (LEFT_BEHIND + Math.max(0, steps - speedOf(scene, monster)));
      return objective + LEAST_KILL + weights.menace * CONQUEST_A_WOUND * harm * nearness;
    });
  }

  /** A door is best opened with attacks in hand, and with heroes near who have yet to act. */
  private reveal(door: Door, line: Line, cell: Cell): number {
    const { scene, hero } = this.outlook;
    const { weights } = this;
    const way = scene.board.wayTo(door.cells[0]);
    const helpers = countWhere(
      scene.state.heroes,
      (other) => other !== hero && !other.acted && other.at !== null && way(other.at) <= GATHERED,
    );
    const blows = helpers + line.left.attacks;
    const fear = (weights.unknown * 2 * this.reply.at(cell).ambush) / (1 + blows);
    return (weights.door * this.agenda.urge) / weights.step + (UNSEEN_KILL * line.left.attacks) / 2 - fear;
  }
}
