import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Game } from '../../../kernel/rule-set';
import type { Piece } from '../geometry/piece';
import type { Content } from '../model/cards';
import type { Happening } from '../model/events';
import type { Attack, Moments, Rules, Told, Windows } from '../model/hooks';
import type { Figure, Mark, Phase, State, Tally } from '../model/state';
import { Scene } from './scene';

type Reaction<Event> = (told: Told<never> & { event: Event }) => Flow | undefined;

/** A scene that flows may change. */
export class Battle extends Scene {
  constructor(
    content: Content,
    private readonly game: Game<State>,
  ) {
    super(content, game.state);
  }

  get quiet(): boolean {
    return this.game.quiet;
  }

  emit(happening: Happening, text?: string, detail?: string): void {
    this.game.emit({ ...happening, audience: 'all', ...(text && { text }), ...(detail && { detail }) });
  }

  say(text: string, detail?: string): undefined {
    this.emit({ type: 'note' }, text, detail);
  }

  /** A line for one seat's log alone. */
  tell(seat: Seat, text: string): void {
    this.game.emit({ type: 'note', audience: [seat], text });
  }

  /** Puts phases on the stack, to be run in the order given. */
  push(...phases: Phase[]): void {
    this.state.phases.push(...phases.toReversed());
  }

  finish(phase: Phase): undefined {
    removeOne(this.state.phases, phase);
  }

  newId(prefix: string): string {
    return `${prefix}${++this.field.serial}`;
  }

  tallyOf(seat: Seat): Tally {
    return must(this.field.tallies[seat], `the tally of ${seat}`);
  }

  award(seat: Seat | null, why: string, points: number): undefined {
    const experience = seat === null ? undefined : this.field.tallies[seat]?.experience;
    if (experience) experience[why] = (experience[why] ?? 0) + points;
  }

  relay(pieces: readonly Piece[]): void {
    this.field.terrain = { ...this.field.terrain, pieces };
  }

  /** Takes a mark off a figure or, with no holder, off the table. */
  *unmark(holder: Figure | undefined, mark: Mark): Flow {
    if (!removeOne((holder ?? this.field).marks, mark)) return;
    yield* this.effect(mark.id).ended?.(this, mark, holder) ?? [];
  }

  /** Lets every card that bears on a figure react, and returns the event as they left it. */
  *open<Name extends keyof Windows>(name: Name, figure: Figure, event: Windows[Name]): Flow<Windows[Name]> {
    for (const { hooks, source, holder } of this.listeners(figure, (event as { attack?: Attack }).attack)) {
      const react = hooks.on?.[name] as Reaction<Windows[Name]> | undefined;
      if (react) yield* react({ battle: this, figure, source: source as never, holder, event }) ?? [];
    }
    return event;
  }

  /** Tells every card in play of a moment. One that has left play meanwhile is passed over. */
  *announce<Name extends keyof Moments>(name: Name, event: Moments[Name]): Flow {
    const onTable = this.field.marks.map((mark) => ({ card: this.effect(mark.id), source: mark, holder: undefined }));
    for (const { card, source, holder } of [...onTable, ...this.figures.flatMap((figure) => this.held(figure))]) {
      type Listen = (told: Omit<Told<unknown>, 'figure'> & { event: Moments[Name] }) => Flow | undefined;
      const listen = (card as Rules<never>).at?.[name] as Listen | undefined;
      const inPlay = (): boolean => (holder ? this.isHere(holder) : this.field.marks.includes(source as Mark));
      if (listen && inPlay()) yield* listen({ battle: this, source, holder, event }) ?? [];
    }
  }
}
