import { type BaseSize, cellsUnder, type Pose } from '../../../grid/base';
import { type Cell, spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { must } from '../../../kernel/lists';
import type { Content, HeroCard, ItemCard, MonsterCard, TerrainCard } from '../model/cards';
import type { ModifierName, ModifierTable } from '../model/hooks';
import type { Keyword } from '../model/keywords';
import { type DungeonMap, type Figure, type FigureId, type Hero, type Table } from '../model/state';
import { type Board, boardOf } from './board';
import { type CardFinder, cardFinder } from './card-finder';
import { type HeldHook, holderOf, inOrder, type Slot, type SomeHooks, slotOf } from './hook-index';
import { Listeners } from './listeners';
import { occupancyOf } from './occupancy';
import type { Profile } from './profile';

const NONE: readonly never[] = [];

const hooksOf = (ground: readonly TerrainCard[], hooks: readonly HeldHook[]): HeldHook[] =>
  hooks.filter(({ card }) => ground.some(({ id }) => id === card));

/** Answers questions about a table, and changes nothing. The rules, the bots and the page all ask through one. */
export class Scene<T extends Table = Table> {
  private readonly listeners: Listeners;
  readonly cards: CardFinder;
  private laidMap: DungeonMap | undefined;
  private laid: Board | undefined;
  private latestMonster: MonsterCard | undefined;

  constructor(
    readonly content: Content,
    readonly state: T,
  ) {
    this.listeners = new Listeners(content, state);
    this.cards = cardFinder(content);
  }

  /** Call it when a figure gains or loses anything that it holds; with no figure, when figures or laws come or go. */
  reindex(figure?: Figure): void {
    this.listeners.forget(figure);
  }

  get board(): Board {
    return (this.laidMap === this.state.map && this.laid) || this.lay();
  }

  private lay(): Board {
    this.laidMap = this.state.map;
    return (this.laid = boardOf(this.laidMap, this.content));
  }

  /** Heroes, then monsters, then familiars. */
  get figures(): readonly Figure[] {
    return this.listeners.figures;
  }

  figure(id: FigureId | undefined): Figure | undefined {
    if (id !== undefined) for (const figure of this.figures) if (figure.id === id) return figure;
    return undefined;
  }

  hero(id: FigureId): Hero {
    return must(
      this.state.heroes.find((hero) => hero.id === id),
      `hero ${id}`,
    );
  }

  sheet(hero: Hero): HeroCard {
    return this.cards.heroes.get(hero.card);
  }

  item(id: string): ItemCard {
    return this.cards.items.get(id);
  }

  nameOf(figure: Figure): string {
    if (figure.kind === 'hero') return this.sheet(figure).name;
    if (figure.kind === 'familiar') return this.content.familiars[figure.card]?.name ?? figure.card;
    const name = this.monsterCard(figure)?.name ?? figure.card;
    return figure.name ?? figure.title ?? (figure.master ? `Master ${name}` : name);
  }

  private monsterCard({ card }: Figure): MonsterCard | undefined {
    // Monsters come in groups of a kind.
    if (this.latestMonster?.id !== card) this.latestMonster = this.cards.monsters.get(card);
    return this.latestMonster;
  }

  sizeOf(figure: Figure): BaseSize {
    return figure.kind === 'monster' ? (this.monsterCard(figure)?.size ?? '1x1') : '1x1';
  }

  cellsOf(figure: Figure, pose: Pose | null = figure.at): readonly Cell[] {
    if (pose === null) return NONE;
    return cellsUnder(this.sizeOf(figure), pose);
  }

  isInert(figure: Figure): boolean {
    return figure.kind === 'monster' && (this.monsterCard(figure)?.inert ?? false);
  }

  isBystander(figure: Figure): boolean {
    return figure.kind === 'monster' && (this.monsterCard(figure)?.bystander ?? false);
  }

  withHeroes(figure: Figure): boolean {
    return figure.kind === 'monster' ? figure.owner !== undefined : !(figure as Hero).charmed;
  }

  areEnemies(a: Figure, b: Figure): boolean {
    return a === b ? a.kind === 'hero' && !this.withHeroes(a) : this.withHeroes(a) !== this.withHeroes(b);
  }

  /** Heroes and monsters on the map. Familiars block nothing and cannot be harmed. */
  bodies(): Figure[] {
    return this.figures.filter((figure) => figure.at !== null && figure.kind !== 'familiar');
  }

  enemiesOf(figure: Figure): Figure[] {
    const side = this.withHeroes(figure);
    const enemies: Figure[] = [];
    for (const other of this.figures)
      if (other.at !== null && other.kind !== 'familiar' && this.withHeroes(other) !== side) enemies.push(other);
    return enemies;
  }

  hasEnemies(figure: Figure): boolean {
    const side = this.withHeroes(figure);
    for (const other of this.figures)
      if (other.at !== null && other.kind !== 'familiar' && this.withHeroes(other) !== side) return true;
    return false;
  }

  figureAt(cell: Cell, except?: Figure): Figure | undefined {
    for (const figure of this.figures) {
      const isNear = figure.at !== null && spacesBetween(figure.at, cell) <= 2;
      if (isNear && figure !== except && figure.kind !== 'familiar' && this.cellsOf(figure).includes(cell))
        return figure;
    }
    return undefined;
  }

  /** A quick `figureAt` for many cells. It is good until any game moves a figure, yields or asks again. */
  occupancy(except?: Figure): (cell: Cell) => Figure | undefined {
    return occupancyOf(this, except);
  }

  /** Whether two figures are within some spaces of each other, round walls and closed doors. */
  within(a: Figure, b: Figure, spaces: number): boolean {
    if (a !== b && (b.at === null || a.at === null || spacesBetween(a.at, b.at) > spaces + 2)) return false;
    if (a === b) return true;
    for (const cell of this.cellsOf(b)) if (this.reaches(a, cell, spaces)) return true;
    return false;
  }

  /** A quick test that ignores walls: false means that the space is surely further than this, stairs aside. */
  isNear(figure: Figure, cell: Cell, spaces: number): boolean {
    return figure.at !== null && (this.board.links.size > 0 || spacesBetween(figure.at, cell) <= spaces + 2);
  }

  reaches(figure: Figure, cell: Cell, spaces: number): boolean {
    const { grid } = this.board;
    for (const own of this.cellsOf(figure)) {
      const straight = spacesBetween(own, cell);
      if (straight === 0) return true;
      if (straight > spaces) continue;
      if (spaces === 1 ? grid.touches(own, cell) : grid.distancesFrom(own)(cell) <= spaces) return true;
    }
    return false;
  }

  /** Spaces between two figures, round walls and closed doors. */
  distance(a: Figure, b: Figure): number {
    let least = UNREACHABLE;
    for (const from of this.cellsOf(a))
      for (const to of this.cellsOf(b)) least = Math.min(least, this.board.grid.distancesFrom(from)(to));
    return least;
  }

  terrainUnder(figure: Figure): readonly TerrainCard[] {
    let found: readonly TerrainCard[] = NONE;
    for (const cell of this.cellsOf(figure)) {
      const terrain = this.board.terrainAt(cell);
      if (terrain && !found.includes(terrain)) found = found === NONE ? [terrain] : [...found, terrain];
    }
    return found;
  }

  profile(figure: Figure): Profile {
    return this.listeners.profile(figure);
  }

  /** A figure's rank in an ability, or one of its numbers, with every modifier applied. */
  rank(figure: Figure, keyword: Keyword, facts?: Omit<ModifierTable[Keyword]['subject'], 'figure'>): number {
    const slot = slotOf('modify', keyword);
    const profile = this.profile(figure);
    const hooks = this.hooksIn(slot, figure, profile);
    const rank = profile.ranks[slot] ?? 0;
    if (hooks.length === 0) return rank;
    const subject = { figure, attack: facts?.attack, attacker: facts?.attacker, ranks: facts?.ranks };
    return this.fold(hooks, rank, subject, figure);
  }

  has(figure: Figure, keyword: Keyword): boolean {
    return this.rank(figure, keyword) > 0;
  }

  /** The figures that could have a keyword, in order: a quick sieve, since most are rare. */
  mightHave(keyword: Keyword): readonly Figure[] {
    return this.listeners.mightHave(slotOf('modify', keyword));
  }

  isImmune(figure: Figure, id: string): boolean {
    const { immune } = this.profile(figure);
    return immune.length > 0 && immune.includes(id);
  }

  modify<Name extends ModifierName>(
    name: Name,
    value: ModifierTable[Name]['value'],
    subject: ModifierTable[Name]['subject'],
  ): ModifierTable[Name]['value'] {
    const { figure } = subject;
    const hooks = this.hooks(slotOf('modify', name), figure);
    return hooks.length === 0 ? value : this.fold(hooks, value, subject, figure);
  }

  /** The hooks for a question or a window about a figure, in the order that `Hooks` documents. */
  hooks(slot: Slot, figure: Figure): readonly HeldHook[] {
    return this.hooksIn(slot, figure, this.profile(figure));
  }

  /** Whether any hook could answer. It spares the commonest questions the making of their subjects. */
  hasHooks(slot: Slot, figure: Figure): boolean {
    const { listeners } = this;
    return (listeners.shared[slot] ?? listeners.profile(figure).own.get(slot) ?? listeners.terrain[slot]) !== undefined;
  }

  private hooksIn(slot: Slot, figure: Figure, profile: Profile): readonly HeldHook[] {
    const shared = this.listeners.shared[slot];
    const own = profile.own.get(slot);
    const ofTerrain = this.listeners.terrain[slot];
    if (ofTerrain !== undefined && this.standsOnHooks(figure)) return this.onThisGround(own, ofTerrain, shared, figure);
    return inOrder(own, shared);
  }

  private standsOnHooks(figure: Figure): boolean {
    const { board } = this;
    if (board.hasHooks) for (const cell of this.cellsOf(figure)) if (board.terrainAt(cell)?.hooks) return true;
    return false;
  }

  private onThisGround(
    own: SomeHooks,
    ofTerrain: readonly HeldHook[],
    shared: SomeHooks,
    figure: Figure,
  ): readonly HeldHook[] {
    return inOrder(inOrder(own, hooksOf(this.terrainUnder(figure), ofTerrain)), shared);
  }

  private fold<Value>(hooks: readonly HeldHook[], start: Value, subject: unknown, figure: Figure): Value {
    let value = start;
    for (const hook of hooks)
      value = (hook.run as (...parameters: unknown[]) => Value)(value, subject, this, holderOf(hook, figure));
    return value;
  }
}
