import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Grid } from '../../../grid/grid';
import { append, must } from '../../../kernel/lists';
import type { NameCache } from '../../../kernel/name-cache';
import type { Game } from '../../../kernel/rule-set';
import { type Board, boardOf } from '../map/board';
import type { QuestEvent } from '../model/action';
import type { Keyword } from '../model/book';
import type { Content, Deed, Hook, Power, Quest, Questions, Reaction, Scene, Stats, Windows } from '../model/powers';
import { type Field, type Figure, OFF_MAP, type State } from '../model/state';
import { cellsOf } from './figures';
import { type Entry, entriesOf, type Modifier, NO_HOOKS, type Rule, slots } from './filing';

const NONE: readonly never[] = [];

function addOnce(entries: Entry[], entry: Entry): void {
  if (!entries.includes(entry)) entries.push(entry);
}

/** A knocked-out or absent figure's powers are off, but for those that do not need it on the map. */
export const isLive = ({ holder, power }: Hook<unknown>): boolean =>
  (!holder.down && holder.pose !== OFF_MAP) || holder.kind === 'overlord' || power.always === true;

/** A state with everything that is derived from it: the board, who stands where, and the index of hooks. */
export class Position implements Scene {
  readonly heroes: readonly Figure[];
  private readonly entries: NameCache<Entry>;
  /** By the slot of their question or window. */
  private hooks: (Hook<Rule>[] | undefined)[] | undefined;
  /** So short a list is searched more quickly than a map. */
  private summed: (Figure | undefined)[] = [];
  private sums: Stats[] = [];
  /** By slot of the grid that they were last seated on. */
  private readonly occupants: (Figure | undefined)[] = [];
  private readonly taken: number[] = [];
  private seated: Grid | undefined;
  /** Two figures were seated on one space, so one that leaves may uncover the other. */
  private isCrowded = false;
  private shape: Board | undefined;

  constructor(
    readonly content: Content,
    readonly state: State,
  ) {
    this.entries = entriesOf(content);
    this.heroes = state.figures.filter(({ kind }) => kind === 'hero');
  }

  get field(): Field {
    return must(this.state.field, 'an encounter');
  }

  get board(): Board {
    if (this.shape) return this.shape;
    const { quest, encounter, doors } = this.field;
    return (this.shape = boardOf(must(this.content.quests[quest]?.layouts[encounter], `the map of ${quest}`), doors));
  }

  power(id: string): Power {
    return this.entries.get(id).power;
  }

  find(id: string | null | undefined): Figure | undefined {
    for (const figure of this.state.figures) if (figure.id === id) return figure;
    return undefined;
  }

  figure(id: string): Figure {
    return this.find(id) ?? must<Figure>(undefined, `the figure ${id}`);
  }

  at(cell: Cell): Figure | undefined {
    return this.occupants[(this.seated ?? this.seat()).slotOf(cell)];
  }

  private seat(): Grid {
    const { near } = this.board;
    const { occupants, taken } = this;
    while (taken.length > 0) occupants[taken.pop() ?? 0] = undefined;
    while (occupants.length <= near.cells.length) occupants.push(undefined);
    this.isCrowded = false;
    for (const figure of this.state.figures) this.seatOne(near, figure);
    return (this.seated = near);
  }

  /** A figure that is only passing through a space gives way to the one that stands there. */
  private seatOne(near: Grid, figure: Figure): void {
    if (figure.down) return;
    const { occupants } = this;
    for (const cell of cellsOf(figure)) {
      const slot = near.slotOf(cell);
      if (occupants[slot] === undefined) this.taken.push(slot);
      else this.isCrowded = true;
      if (!figure.shrunk || occupants[slot] === undefined) occupants[slot] = figure;
    }
  }

  setDown(figure: Figure, pose: Pose, shrunk: boolean): void {
    const near = this.isCrowded || figure.down ? undefined : this.seated;
    if (near) for (const cell of cellsOf(figure)) this.occupants[near.slotOf(cell)] = undefined;
    figure.pose = pose;
    figure.shrunk = shrunk;
    if (near) this.seatOne(near, figure);
    if (!near || this.isCrowded) this.seated = undefined;
  }

  moved(): void {
    this.seated = undefined;
    this.shape = undefined;
  }

  changed(): void {
    this.moved();
    this.hooks = undefined;
    this.summed = [];
    this.sums = [];
  }

  handChanged(): void {
    const { self } = this.state.overlord;
    const place = this.summed.indexOf(self);
    this.hooks = undefined;
    if (place >= 0) this.summed[place] = undefined;
  }

  private entriesOf({ cards, marks, kind }: Figure): Entry[] {
    const held: Entry[] = [];
    for (const id of cards) held.push(this.entries.get(id));
    for (const { id } of marks) addOnce(held, this.entries.get(id));
    if (kind === 'overlord') for (const id of this.state.overlord.hand) addOnce(held, this.entries.get(id));
    return held;
  }

  /** Figures in order, then the overlord, so that a quest's rules have the last word. */
  private index(): (Hook<Rule>[] | undefined)[] {
    const hooks = NO_HOOKS.slice();
    const { figures, overlord } = this.state;
    for (let place = 0; place <= figures.length; place++) {
      const holder = place < figures.length ? (figures[place] as Figure) : overlord.self;
      for (const { power, filed } of this.entriesOf(holder))
        for (const { slot, rule, any } of filed) {
          const hook = { rule, power, holder, any };
          if (!hooks[slot]?.push(hook)) hooks[slot] = [hook];
        }
    }
    return (this.hooks = hooks);
  }

  reactions(window: keyof Windows): readonly Hook<Reaction>[] {
    return ((this.hooks ?? this.index())[slots.get(window)] as Hook<Reaction>[] | undefined) ?? NONE;
  }

  modify<Q extends keyof Questions>(question: Q, subject: Questions[Q]): Questions[Q] {
    const hooks = (this.hooks ?? this.index())[slots.get(question)] as Hook<Modifier>[] | undefined;
    if (hooks)
      for (const hook of hooks)
        if ((hook.any || hook.holder === subject.figure) && isLive(hook))
          hook.rule(subject as never, hook.holder, this);
    return subject;
  }

  stats(figure: Figure): Stats {
    const { summed } = this;
    for (let place = summed.length - 1; place >= 0; place--)
      if (summed[place] === figure) return this.sums[place] as Stats;
    return this.sum(figure);
  }

  private sum(figure: Figure): Stats {
    const sheet = must(this.content.sheets[figure.sheet], 'a sheet');
    const { own } = figure;
    let health = (own.health ?? sheet.health) + (own.extraHealth ?? 0);
    let speed = own.speed ?? sheet.speed;
    let { stamina } = sheet;
    const defense = (own.defense ?? sheet.defense).slice();
    const keywords: Keyword[] = [];
    const deeds: Deed[] = [];
    for (const { power } of this.entriesOf(figure)) {
      health += power.health ?? 0;
      stamina += power.stamina ?? 0;
      speed += power.speed ?? 0;
      if (power.defense) append(defense, power.defense);
      if (power.keywords) append(keywords, power.keywords);
      if (power.deeds) append(deeds, power.deeds);
    }
    health = this.modify('health', { figure, value: health }).value;
    speed = this.modify('speed', { figure, value: speed }).value;
    const stats = { sheet, health, stamina, speed, defense, keywords, deeds };
    this.summed.push(figure);
    this.sums.push(stats);
    return stats;
  }

  has(figure: Figure, keyword: Keyword): boolean {
    for (const held of this.stats(figure).keywords) if (held === keyword) return true;
    return false;
  }
}

export class Running extends Position implements Quest {
  readonly quiet: boolean;

  constructor(
    content: Content,
    private readonly game: Game<State>,
  ) {
    super(content, game.state);
    this.quiet = game.quiet;
  }

  say(text: string | undefined, event?: Partial<QuestEvent>): void {
    if (!this.quiet)
      this.game.emit({ type: 'note', audience: 'all', ...(text === undefined ? {} : { text }), ...event });
  }
}
