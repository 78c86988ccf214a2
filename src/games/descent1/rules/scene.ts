import { type BaseSize, cellsUnder, type Pose } from '../../../grid/base';
import { type Cell, ROW, spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { must } from '../../../kernel/lists';
import type { Content, HeroCard, ItemCard, TerrainCard } from '../model/cards';
import type { ModifierName, ModifierTable } from '../model/hooks';
import type { Keyword } from '../model/keywords';
import type { Figure, FigureId, Hero, Table } from '../model/state';
import { type Board, boardOf } from './board';
import {
  addHook,
  emptyIndex,
  type Hook,
  type HookIndex,
  type HookKind,
  itemOf,
  listHooks,
  type Profile,
  profileOf,
} from './profile';

export interface HeldHook extends Hook {
  /** `itself` is whichever figure the question is about, so that figures with the same cards share their hooks. */
  holder: Figure | 'itself' | undefined;
}

export const holderOf = ({ holder }: HeldHook, figure: Figure): Figure | undefined =>
  holder === 'itself' ? figure : holder;

/** The hooks of one question or window about one figure. */
interface Listeners {
  own: readonly HeldHook[];
  /** Those of every terrain; only the terrain under the figure counts. */
  underfoot: readonly HeldHook[];
  shared: readonly HeldHook[];
  all: readonly HeldHook[];
  /** What the figure's cards give, if the question is a keyword. */
  rank: number;
  idle: boolean;
}

type Tables = Record<HookKind, Map<string, Listeners>>;

/** The hooks that run for every figure, with all that has been worked out from them for each profile. */
interface Shared {
  sources: unknown[];
  index: HookIndex<HeldHook>;
  tables: Map<Profile, Tables>;
}

/** What is remembered of a figure until it changes. */
interface Entry {
  figure: Figure;
  profile: Profile;
  shared: Shared | undefined;
  tables: Tables | undefined;
}

const NONE: readonly never[] = [];
/** Orders come and go, so the last few indexes are worth keeping. */
const SHARED_KEPT = 8;

// Scratch, shared by all games: never read it after a yield.
const occupants = new Uint8Array(ROW * ROW);
const stamped: Cell[] = [];

function stamp(cell: Cell, place: number): void {
  occupants[cell] = place;
  stamped.push(cell);
}

/** Answers questions about a table, and changes nothing. The rules, the bots and the page all ask through one. */
export class Scene<T extends Table = Table> {
  private readonly entries = new Map<Figure, Entry>();
  private latest: Entry | undefined;
  private shared: Shared | undefined;
  private readonly built: Shared[] = [];
  private everyone: Figure[] | undefined;
  private cachedBoard: Board | undefined;

  constructor(
    readonly content: Content,
    readonly state: T,
  ) {}

  /** Call it when a figure gains or loses anything that it holds; with no figure, when figures or laws come or go. */
  reindex(figure?: Figure): void {
    const before = figure && this.entries.get(figure)?.profile;
    this.latest = undefined;
    if (figure) this.entries.delete(figure);
    else this.everyone = undefined;
    if (!before || before.any.length > 0 || this.profile(figure).any.length > 0) this.shared = undefined;
  }

  get board(): Board {
    if (this.cachedBoard?.map !== this.state.map) this.cachedBoard = boardOf(this.state.map, this.content);
    return this.cachedBoard;
  }

  /** Heroes, then monsters, then familiars. */
  get figures(): readonly Figure[] {
    this.everyone ??= [...this.state.heroes, ...this.state.monsters, ...this.state.familiars];
    return this.everyone;
  }

  figure(id: FigureId | undefined): Figure | undefined {
    return this.figures.find((figure) => figure.id === id);
  }

  hero(id: FigureId): Hero {
    return must(
      this.state.heroes.find((hero) => hero.id === id),
      `hero ${id}`,
    );
  }

  sheet(hero: Hero): HeroCard {
    return must(this.content.heroes[hero.card], `hero ${hero.card}`);
  }

  item(id: string): ItemCard {
    return itemOf(this.content, id);
  }

  nameOf(figure: Figure): string {
    if (figure.kind === 'hero') return this.sheet(figure).name;
    if (figure.kind === 'familiar') return this.content.familiars[figure.card]?.name ?? figure.card;
    const name = this.content.monsters[figure.card]?.name ?? figure.card;
    return figure.name ?? figure.title ?? (figure.master ? `Master ${name}` : name);
  }

  sizeOf(figure: Figure): BaseSize {
    return figure.kind === 'monster' ? (this.content.monsters[figure.card]?.size ?? '1x1') : '1x1';
  }

  cellsOf(figure: Figure, pose: Pose | null = figure.at): readonly Cell[] {
    if (pose === null) return NONE;
    return cellsUnder(this.sizeOf(figure), pose);
  }

  isInert(figure: Figure): boolean {
    return figure.kind === 'monster' && (this.content.monsters[figure.card]?.inert ?? false);
  }

  isBystander(figure: Figure): boolean {
    return figure.kind === 'monster' && (this.content.monsters[figure.card]?.bystander ?? false);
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

  figureAt(cell: Cell, except?: Figure): Figure | undefined {
    return this.figures.find(
      (figure) => figure !== except && figure.kind !== 'familiar' && this.cellsOf(figure).includes(cell),
    );
  }

  /** A quick `figureAt` for many cells. It is good until any game moves a figure, yields or asks again. */
  occupancy(except?: Figure): (cell: Cell) => Figure | undefined {
    while (stamped.length > 0) occupants[stamped.pop() ?? 0] = 0;
    const { figures } = this;
    let place = 0;
    for (const figure of figures) {
      place++;
      if (figure === except || figure.at === null || figure.kind === 'familiar') continue;
      if (this.sizeOf(figure) === '1x1') stamp(figure.at, place);
      else for (const cell of this.cellsOf(figure)) stamp(cell, place);
    }
    return (cell) => {
      const found = occupants[cell] ?? 0;
      return found === 0 ? undefined : figures[found - 1];
    };
  }

  /** Whether two figures are within some spaces of each other, round walls and closed doors. */
  within(a: Figure, b: Figure, spaces: number): boolean {
    if (a !== b && (b.at === null || a.at === null || spacesBetween(a.at, b.at) > spaces + 2)) return false;
    return a === b || this.cellsOf(b).some((cell) => this.reaches(a, cell, spaces));
  }

  /** A quick test that ignores walls: false means that the space is surely further than this, stairs aside. */
  isNear(figure: Figure, cell: Cell, spaces: number): boolean {
    return figure.at !== null && (this.board.links.size > 0 || spacesBetween(figure.at, cell) <= spaces + 2);
  }

  reaches(figure: Figure, cell: Cell, spaces: number): boolean {
    const { grid } = this.board;
    return this.cellsOf(figure).some((own) => {
      const straight = spacesBetween(own, cell);
      if (straight === 0 || straight > spaces) return straight === 0;
      return spaces === 1 ? grid.touches(own, cell) : grid.distancesFrom(own)(cell) <= spaces;
    });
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
      if (terrain && !found.includes(terrain)) found = [...found, terrain];
    }
    return found;
  }

  profile(figure: Figure): Profile {
    return this.entryFor(figure).profile;
  }

  /** A figure's rank in an ability, or one of its numbers, with every modifier applied. */
  rank(figure: Figure, keyword: Keyword, facts?: Omit<ModifierTable[Keyword]['subject'], 'figure'>): number {
    const listeners = this.listenersOf(figure, 'modify', keyword);
    if (listeners.idle) return listeners.rank;
    const subject = { figure, attack: facts?.attack, attacker: facts?.attacker, ranks: facts?.ranks };
    return this.fold(this.onThisGround(listeners, figure), listeners.rank, subject);
  }

  has(figure: Figure, keyword: Keyword): boolean {
    return this.rank(figure, keyword) > 0;
  }

  isImmune(figure: Figure, id: string): boolean {
    return this.profile(figure).immune.has(id);
  }

  modify<Name extends ModifierName>(
    name: Name,
    value: ModifierTable[Name]['value'],
    subject: ModifierTable[Name]['subject'],
  ): ModifierTable[Name]['value'] {
    return this.fold(this.hooks('modify', name, subject.figure), value, subject);
  }

  /** The hooks for a question or a window about a figure, in the order that `Hooks` documents. */
  hooks(kind: HookKind, name: string, figure: Figure): readonly HeldHook[] {
    return this.onThisGround(this.listenersOf(figure, kind, name), figure);
  }

  private onThisGround({ all, own, underfoot, shared }: Listeners, figure: Figure): readonly HeldHook[] {
    if (underfoot.length === 0) return all;
    const ground = this.terrainUnder(figure);
    return ground.length === 0
      ? all
      : [...own, ...underfoot.filter(({ card }) => ground.some(({ id }) => id === card)), ...shared];
  }

  private listenersOf(figure: Figure, kind: HookKind, name: string): Listeners {
    const shared = this.shared ?? this.sharedHooks();
    const entry = this.entryFor(figure);
    const tables = entry.shared === shared && entry.tables ? entry.tables : this.tablesFor(entry, shared);
    const known = kind === 'modify' ? tables.modify : kind === 'on' ? tables.on : tables.may;
    let listeners = known.get(name);
    if (!listeners) known.set(name, (listeners = gather(this.content, entry.profile, shared.index, kind, name)));
    return listeners;
  }

  private tablesFor(entry: Entry, shared: Shared): Tables {
    let tables = shared.tables.get(entry.profile);
    if (!tables) shared.tables.set(entry.profile, (tables = { modify: new Map(), on: new Map(), may: new Map() }));
    entry.shared = shared;
    return (entry.tables = tables);
  }

  private entryFor(figure: Figure): Entry {
    // Questions come in runs about one figure.
    if (this.latest?.figure === figure) return this.latest;
    let entry = this.entries.get(figure);
    if (!entry) {
      const profile = profileOf(this.content, figure, this.state.monsterLevel);
      entry = { figure, profile, shared: undefined, tables: undefined };
      this.entries.set(figure, entry);
    }
    return (this.latest = entry);
  }

  private fold<Value>(hooks: readonly HeldHook[], start: Value, subject: { figure: Figure }): Value {
    let value = start;
    for (const hook of hooks)
      value = (hook.run as (...parameters: unknown[]) => Value)(value, subject, this, holderOf(hook, subject.figure));
    return value;
  }

  private sharedHooks(): Shared {
    const { laws } = this.state;
    const holders = this.figures.filter((figure) => this.profile(figure).any.length > 0);
    const sources: unknown[] = [...laws];
    for (const holder of holders) {
      sources.push(holder);
      for (const [, , hook] of this.profile(holder).any) sources.push(hook.run);
    }
    // Most changes leave the index as it was, and then all that was derived from it still holds.
    const isSame = (other: Shared): boolean =>
      other.sources.length === sources.length && other.sources.every((source, at) => source === sources[at]);
    this.shared = this.built.find(isSame);
    if (this.shared) return this.shared;

    const index = emptyIndex<HeldHook>();
    for (const holder of holders)
      for (const [kind, name, { card, run }] of this.profile(holder).any)
        addHook(index, kind, name, { card, run, holder });
    for (const id of laws)
      for (const [kind, name, { card, run }] of listHooks(id, must(this.content.laws[id], `law ${id}`).hooks).own)
        addHook(index, kind, name, { card, run, holder: undefined });
    this.shared = { sources, index, tables: new Map() };
    if (this.built.unshift(this.shared) > SHARED_KEPT) this.built.pop();
    return this.shared;
  }
}

const asItsOwn = (hooks: readonly Hook[] | undefined): readonly HeldHook[] =>
  hooks ? hooks.map(({ card, run }) => ({ card, run, holder: 'itself' })) : NONE;

function gather(
  content: Content,
  profile: Profile,
  index: HookIndex<HeldHook>,
  kind: HookKind,
  name: string,
): Listeners {
  const own = asItsOwn(profile.own[kind].get(name));
  const underfoot = asItsOwn(terrainHooks(content)[kind].get(name));
  const shared = index[kind].get(name) ?? NONE;
  const all = own.length === 0 ? shared : own.concat(shared);
  const rank = profile.ranks.get(name as Keyword) ?? 0;
  return { own, underfoot, shared, all, rank, idle: all.length + underfoot.length === 0 };
}

const terrainIndexes = new WeakMap<Content, HookIndex>();

function terrainHooks(content: Content): HookIndex {
  let index = terrainIndexes.get(content);
  if (index) return index;
  terrainIndexes.set(content, (index = emptyIndex()));
  for (const { id, hooks } of Object.values(content.terrain))
    if (hooks) for (const [kind, name, hook] of listHooks(id, hooks).own) addHook(index, kind, name, hook);
  return index;
}
