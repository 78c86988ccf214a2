import { cellsUnder } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Grid } from '../../../grid/grid';
import { append, must } from '../../../kernel/lists';
import type { Game } from '../../../kernel/rule-set';
import { type Board, boardOf } from '../map/board';
import type { QuestEvent } from '../model/action';
import type { Keyword } from '../model/book';
import type { Content, Deed, Hook, Power, Quest, Questions, Reaction, Scene, Stats, Windows } from '../model/powers';
import { type Field, type Figure, OFF_MAP, type State } from '../model/state';

type Modifier = (subject: never, me: Figure, game: Scene) => void;
type Hooks = Map<string, Hook<Modifier | Reaction>[]>;
const NONE: readonly never[] = [];

/** Each power's hooks, as the name that they are filed under, the rule, and whether it is about anyone. */
const listed = new WeakMap<Power, (readonly [string, Modifier | Reaction, boolean])[]>();

function hooksIn(power: Power): (readonly [string, Modifier | Reaction, boolean])[] {
  let hooks = listed.get(power);
  if (!hooks) {
    hooks = [
      ...Object.entries(power.own ?? {}).map(([name, rule]) => [name, rule, false] as const),
      ...Object.entries(power.any ?? {}).map(([name, rule]) => [name, rule, true] as const),
      ...(power.reactions ?? []).map((rule) => [rule.window, rule, rule.any === true] as const),
    ];
    listed.set(power, hooks);
  }
  return hooks;
}

/** A knocked-out or absent figure's powers are off, but for those that do not need it on the map. */
export const isLive = ({ holder, power }: Hook<unknown>): boolean =>
  (!holder.down && holder.pose !== OFF_MAP) || holder.kind === 'overlord' || power.always === true;

/** A state with everything that is derived from it: the board, who stands where, and the index of hooks. */
export class Position implements Scene {
  readonly heroes: readonly Figure[];
  private hooks: Hooks | undefined;
  private readonly sums = new Map<Figure, Stats>();
  /** By slot of the grid that they were last seated on. It is filled afresh after each move. */
  private readonly occupants: (Figure | undefined)[] = [];
  private readonly taken: number[] = [];
  private seated: Grid | undefined;
  private shape: Board | undefined;

  constructor(
    readonly content: Content,
    readonly state: State,
  ) {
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
    return this.content.powers[id] ?? must<Power>(undefined, `the card ${id}`);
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

  /** A figure that is only passing through a space gives way to the one that stands there. */
  private seat(): Grid {
    const { near } = this.board;
    const { occupants, taken } = this;
    while (taken.length > 0) occupants[taken.pop() ?? 0] = undefined;
    while (occupants.length <= near.cells.length) occupants.push(undefined);
    for (const figure of this.state.figures) {
      if (figure.down || figure.pose === OFF_MAP) continue;
      for (const cell of cellsUnder(figure.shrunk ? '1x1' : figure.size, figure.pose)) {
        const slot = near.slotOf(cell);
        if (!figure.shrunk || occupants[slot] === undefined) occupants[slot] = figure;
        taken.push(slot);
      }
    }
    return (this.seated = near);
  }

  moved(): void {
    this.seated = undefined;
    this.shape = undefined;
  }

  changed(): void {
    this.moved();
    this.hooks = undefined;
    this.sums.clear();
  }

  private powersOf(figure: Figure): Power[] {
    const powers = figure.cards.map((id) => this.power(id));
    for (const { id } of figure.marks) if (!powers.includes(this.power(id))) powers.push(this.power(id));
    if (figure.kind === 'overlord')
      for (const id of this.state.overlord.hand) if (!powers.includes(this.power(id))) powers.push(this.power(id));
    return powers;
  }

  /** Figures in order, then the overlord, so that a quest's rules have the last word. */
  private index(): Hooks {
    const hooks: Hooks = new Map();
    for (const holder of [...this.state.figures, this.state.overlord.self])
      for (const power of this.powersOf(holder))
        for (const [name, rule, any] of hooksIn(power)) {
          const hook = { rule, power, holder, any };
          if (!hooks.get(name)?.push(hook)) hooks.set(name, [hook]);
        }
    return (this.hooks = hooks);
  }

  reactions(window: keyof Windows): readonly Hook<Reaction>[] {
    return ((this.hooks ?? this.index()).get(window) as Hook<Reaction>[] | undefined) ?? NONE;
  }

  modify<Q extends keyof Questions>(question: Q, subject: Questions[Q]): Questions[Q] {
    const hooks = (this.hooks ?? this.index()).get(question) as Hook<Modifier>[] | undefined;
    if (hooks)
      for (const hook of hooks)
        if ((hook.any || hook.holder === subject.figure) && isLive(hook))
          hook.rule(subject as never, hook.holder, this);
    return subject;
  }

  stats(figure: Figure): Stats {
    return this.sums.get(figure) ?? this.sum(figure);
  }

  private sum(figure: Figure): Stats {
    const sheet = must(this.content.sheets[figure.sheet], 'a sheet');
    const { own } = figure;
    let health = (own.health ?? sheet.health) + (own.extraHealth ?? 0);
    let speed = own.speed ?? sheet.speed;
    let { stamina } = sheet;
    const defense = [...(own.defense ?? sheet.defense)];
    const keywords: Keyword[] = [];
    const deeds: Deed[] = [];
    for (const power of this.powersOf(figure)) {
      health += power.health ?? 0;
      stamina += power.stamina ?? 0;
      speed += power.speed ?? 0;
      append(defense, power.defense ?? NONE);
      append(keywords, power.keywords ?? NONE);
      append(deeds, power.deeds ?? NONE);
    }
    health = this.modify('health', { figure, value: health }).value;
    speed = this.modify('speed', { figure, value: speed }).value;
    const stats = { sheet, health, stamina, speed, defense, keywords, deeds };
    this.sums.set(figure, stats);
    return stats;
  }

  has(figure: Figure, keyword: Keyword): boolean {
    return this.stats(figure).keywords.includes(keyword);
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
