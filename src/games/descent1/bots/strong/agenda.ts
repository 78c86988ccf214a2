// Where a hero is wanted, and what is worth a detour.
import type { Cell } from '../../../../grid/cell';
import { UNREACHABLE } from '../../../../grid/grid';
import { flatMap, minBy } from '../../../../kernel/lists';
import type { Door, Hero, Marker } from '../../model/state';
import { doorFault } from '../../rules/doors';
import { hasRoomFor } from '../../rules/limits';
import { moveKey } from '../../rules/map-offers';
import { glyphLandings } from '../../rules/markers';
import { costOf } from '../../rules/paying';
import { forbidden } from '../../rules/stats';
import type { Aim } from '../aims';
import { worthOfTown } from '../kit';
import type { Outlook } from '../outlook';
import { giftsFrom } from '../sharing';
import type { Errand, Line } from './search';
import type { HeroWeights } from './weights';

/** The share of a prize's worth that is kept by leaving it for a later turn, or to a hero who is nearer. */
const KEEPS = 0.75;
/** A trip through the town ends a turn early, which is like so many steps. */
const TOWN_STEPS = 4;
const ARRIVAL_STEPS = 6;
const POTION_SHARE = 0.35;

export interface Heading {
  aim: Aim | undefined;
  /** How many times its usual worth a step has. */
  haste: number;
  /** The hero may fetch prizes on the way, and go to town for its own reasons. */
  roams: boolean;
}

/** Something that draws a hero off the straight way. */
interface Lure {
  worth: number;
  steps: (from: Cell) => number;
  /** From there to the aim. */
  onward: number;
  marker?: Marker;
}

export class Agenda {
  readonly errands: Errand[] = [];
  /** The worth of one step. It grows while the party makes no headway, since time is on the other side. */
  readonly urge: number;
  private readonly gap: (cell: Cell) => number;
  private readonly lures: Lure[] = [];
  private readonly glyphs: Cell[];
  private readonly fromTown: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly heading: Heading,
    private readonly weights: HeroWeights,
    /** What it is worth to open a door to the unknown. */
    reveal: (door: Door, line: Line, cell: Cell) => number,
  ) {
    const { scene, hero } = outlook;
    const { story, round, markers, map } = scene.state;
    const { aim, haste, roams } = heading;
    const stalled = Math.max(0, round - (story.entries[story.latest]?.round ?? 0));
    this.urge = weights.step * haste * (1 + weights.impatience * stalled);
    const way = aim && outlook.wayTo(aim.cell);
    const slack = aim?.to === 'follow' ? (outlook.shoots ? 3 : 1) : aim?.to === 'open' || aim?.to === 'meet' ? 1 : 0;
    const isPost = aim?.to === 'reach' || aim?.to === 'lift';
    this.gap = (cell) => (isPost && cell === aim.cell ? -ARRIVAL_STEPS : Math.max(0, (way?.(cell) ?? 0) - slack));
    this.glyphs = [...new Set(glyphLandings(scene).centres.values())];
    this.fromTown = aim?.to === 'shop' ? -ARRIVAL_STEPS : Math.min(UNREACHABLE, ...this.glyphs.map(this.gap));

    for (const marker of markers) if (roams || marker.cell === aim?.cell) this.addPrize(marker);
    for (const door of map.doors) if (!door.open && !doorFault(scene, hero, door)) this.addDoor(door, reveal);
    if (hero.at !== null) this.addTown();
    if (roams && hero.at !== null) this.addGift();
  }

  /** The worth of being on a space, or in town, after some deeds and with steps still to take. */
  progress({ legs }: Pick<Line, 'legs'>, cell: Cell | null, steps = 0): number {
    if (cell === null) return -this.urge * this.fromTown;
    let best = -this.urge * (steps > 0 ? Math.max(0, this.gap(cell) - steps) : this.gap(cell));
    for (const lure of this.lures) {
      const worth = lure.worth - this.urge * Math.max(0, lure.steps(cell) + lure.onward - steps);
      if (worth > best && !(lure.marker && legs.some(({ errand }) => errand?.marker === lure.marker))) best = worth;
    }
    return best;
  }

  private prizeIn(marker: Marker): number {
    const { weights } = this;
    const { scene, hero } = this.outlook;
    if (marker.kind === 'glyph') return marker.active || marker.dead ? 0 : weights.glyph;
    if (marker.kind === 'chest') return forbidden(scene, hero, 'chest') ? 0 : weights.chest;
    if (forbidden(scene, hero, 'take')) return 0;
    if (marker.kind === 'coins') return weights.coins;
    if (marker.kind === 'runekey') return weights.door;
    if (marker.kind !== 'item' || marker.cell === hero.at || !hasRoomFor(scene, hero, marker.item)) return 0;
    const card = scene.item(marker.item);
    if (card.deck === 'quest' || forbidden(scene, hero, 'take', { item: marker.item })) return 0;
    return weights.coins * (card.potion ? POTION_SHARE : 2);
  }

  private addPrize(marker: Marker): void {
    const { scene, hero, turn } = this.outlook;
    const { cell } = marker;
    const prize = this.prizeIn(marker);
    if (prize === 0) return;
    const steps = scene.board.wayTo(cell);
    const isChest = marker.kind === 'chest';
    const cost = isChest ? costOf(scene, hero, 'chest') : 0;
    // Where the turn began settles whose it is, so that the answer holds for the whole turn.
    const walkOf = (taker: Hero): number => {
      const at = taker === hero ? (turn.trail[0] ?? hero.at) : taker.at;
      return at === null ? Math.min(UNREACHABLE, ...this.glyphs.map(steps)) + 1 : steps(at);
    };
    const takers = scene.state.heroes.filter(({ away, swallowedBy }) => !away && !swallowedBy);
    const isOwn = minBy(takers, walkOf) === hero;
    const onward = Math.max(0, this.gap(cell));
    if (isOwn) this.lures.push({ worth: prize * KEEPS, steps: (from) => steps(from) + cost, onward, marker });
    if (!isChest && cell === hero.at) return;
    const key = isChest ? `chest:${cell}` : moveKey(cell);
    const worth = isOwn ? prize : prize * (1 - KEEPS) * 2;
    this.errands.push({ kind: 'marker', key, from: [cell], cost, cell, marker, worth: () => worth });
  }

  private addDoor(door: Door, reveal: (door: Door, line: Line, cell: Cell) => number): void {
    const { scene, hero } = this.outlook;
    const { aim } = this.heading;
    const isAim = aim?.to === 'open' && aim.door.id === door.id;
    if (!isAim && (door.unexplored || door.key)) return;
    const cost = costOf(scene, hero, 'door');
    const [cell] = door.cells;
    const worth = (line: Line, from: Cell): number => {
      if (isAim) return reveal(door, line, from);
      const gain = Math.max(...[cell, cell + door.facing].map((side) => this.progress(line, side)));
      const isBetween = scene.board.grid.distancesFrom(from)(this.betterSide(door, line)) > 2;
      return isBetween && gain > this.progress(line, from) ? this.urge * (cost + 1 + line.left.attacks) : -this.urge;
    };
    this.errands.push({ kind: 'door', key: `door:${door.id}`, from: scene.board.beside(door), cost, cell, worth });
  }

  private betterSide({ cells: [cell], facing }: Door, line: Line): Cell {
    return this.progress(line, cell) > this.progress(line, cell + facing) ? cell : cell + facing;
  }

  private addTown(): void {
    const { scene, hero, turn } = this.outlook;
    const { aim, roams } = this.heading;
    if (this.glyphs.length === 0 || forbidden(scene, hero, 'glyph') || (!roams && aim?.to !== 'shop')) return;
    const market = scene.state.tally ? 0 : this.weights.market * worthOfTown(scene, hero);
    const worth = aim?.to === 'shop' ? 0 : market - this.weights.absence;
    const ways = this.glyphs.map((glyph) => scene.board.wayTo(glyph));
    const steps = (from: Cell): number => Math.min(...ways.map((way) => way(from)));
    this.lures.push({ worth: Math.min(worth, worth * KEEPS), steps, onward: this.fromTown + TOWN_STEPS });
    if (turn.notes.includes('travelled')) return;
    const from = glyphLandings(scene).cells;
    const cost = costOf(scene, hero, 'glyph');
    this.errands.push({ kind: 'town', key: 'to-town', from, cost, cell: from[0] ?? 0, worth: () => worth });
  }

  private addGift(): void {
    const { scene, hero } = this.outlook;
    const [gift] = flatMap(giftsFrom(scene, hero), ({ taker, gain, item }) =>
      taker.at === null || forbidden(scene, hero, 'give', { item }) ? [] : [{ cell: taker.at, gain }],
    );
    if (!gift) return;
    const way = scene.board.wayTo(gift.cell);
    const onward = Math.max(0, this.gap(gift.cell));
    this.lures.push({ worth: this.weights.gift * gift.gain, steps: (from) => Math.max(0, way(from) - 1), onward });
  }
}
