import { createStore } from 'zustand';
import type { Answer, Seat } from '../../../kernel/decision';
import { type GameEvent, isFor } from '../../../kernel/rule-set';
import type { Command, Frame, LogPage, OpenDecision, ServerMessage, Update } from '../../../match/protocol';
import { readLog, socketAddress } from '../api';
import { toast, toastError } from '../toasts';
import { Connection, type Link, type News } from './connection';
import { screenOf } from './screen';

export type Welcome = Extract<ServerMessage, { type: 'welcome' }>;

export interface LogLine {
  key: number;
  event: GameEvent;
}

export interface SessionState<View = unknown, Action = unknown> {
  link: Link;
  /** The server's last refusal, which says why a game is unavailable. */
  refusal: string | null;
  welcome: Welcome | null;
  /** The view on show. It trails the server's while frames are played. */
  view: View | null;
  /** The last update that has been played to its end. */
  settled: Update<View, Action> | null;
  playing: boolean;
  /** Commands that the server has not answered yet. */
  sending: number;
  log: LogLine[];
  olderLog: number | null;
  /** On a shared screen, the side that last lifted the curtain. */
  lifted: string | null;
}

/** Whatever shows frames. Without one, they pass at once. */
export interface Stage<View> {
  /** False at instant speed. */
  animates(): boolean;
  /** The part of a view that some of its seats may see. */
  narrow(view: View, seats: readonly Seat[]): View;
  /** Hears of a frame that passes without being played. */
  glance(frame: Frame<View>): void;
  /** Calls `record` for each event as it is shown. */
  play(frame: Frame<View>, record: (event: GameEvent) => void): Promise<void>;
  skip(): void;
}

/** While others play unwatched, their moves are gathered this long and drawn as one. */
const GATHER_MS = 120;

/** One open game: its connection, and the playing of what arrives, in order. */
export class Session<View = unknown, Action = unknown> {
  readonly store = createStore<SessionState<View, Action>>(() => ({
    link: 'connecting',
    refusal: null,
    welcome: null,
    view: null,
    settled: null,
    playing: false,
    sending: 0,
    log: [],
    olderLog: null,
    lifted: null,
  }));
  private readonly connection: Connection;
  private readonly backlog: News[] = [];
  private stage: Stage<View> | undefined;
  private latest: Update<View, Action> | undefined;
  private draining = false;
  private skipping = false;
  private lines = 0;

  constructor(private readonly id: string) {
    this.connection = new Connection(socketAddress(id), {
      onLink: (link) => this.store.setState({ link }),
      onNews: (news) => this.enqueue(news),
      onRefusal: (refusal) => {
        this.store.setState({ refusal });
        if (this.store.getState().welcome) toast(refusal);
      },
    });
  }

  /** Returns what closes it again. */
  open(): () => void {
    this.connection.open();
    return () => this.connection.close();
  }

  /** Returns what takes the stage away again. */
  showOn(stage: Stage<View>): () => void {
    this.stage = stage;
    return () => {
      stage.skip();
      this.stage = undefined;
    };
  }

  /** What the server is asking now, which may be ahead of the screen. */
  get openDecisions(): readonly OpenDecision<Action>[] {
    return this.latest?.decisions ?? [];
  }

  async send(command: Command): Promise<boolean> {
    this.store.setState(({ sending }) => ({ sending: sending + 1 }));
    const accepted = await this.connection.send(command);
    this.store.setState(({ sending }) => ({ sending: sending - 1 }));
    return accepted;
  }

  answer(decision: { id: string }, answer: Answer): Promise<boolean> {
    return this.send({ type: 'answer', decision: decision.id, answer });
  }

  undo(): void {
    this.skip();
    void this.send({ type: 'undo' });
  }

  liftCurtain(side: string): void {
    this.store.setState({ lifted: side });
  }

  /** Shows the end of everything that has arrived. */
  skip(): void {
    if (!this.draining) return;
    this.skipping = true;
    this.stage?.skip();
  }

  async loadOlderLog(): Promise<void> {
    const { olderLog } = this.store.getState();
    if (olderLog === null) return;
    const page = await readLog(this.id, olderLog).catch(toastError);
    if (!page || this.store.getState().olderLog !== olderLog) return;
    this.store.setState(({ log }) => ({ log: [...this.linesOf(page.events), ...log], olderLog: page.before }));
  }

  private enqueue(news: News): void {
    if (news.type === 'update') this.latest = news as Update<View, Action>;
    else this.skip();
    this.backlog.push(news);
    if (!this.draining) void this.drain();
  }

  private async drain(): Promise<void> {
    this.draining = true;
    for (let news = this.backlog.shift(); news; news = this.backlog.shift()) {
      if (news.log) this.replaceLog(news.log);
      if (news.type === 'welcome') {
        this.store.setState({ welcome: news });
        continue;
      }
      const update = news as Update<View, Action>;
      for (const frame of update.frames) {
        // A hidden tab draws no animation frames, and would fall ever further behind.
        if (this.stage?.animates() && !this.skipping && !document.hidden) await this.play(this.stage, frame);
        else this.pass(frame);
      }
      this.store.setState({ view: update.view, settled: update, playing: this.backlog.length > 0 });
      const moreWillCome = update.frames.length > 0 && update.decisions.length === 0;
      if (moreWillCome && this.backlog.length === 0) await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
    }
    this.draining = this.skipping = false;
    this.store.setState({ playing: false });
  }

  private async play(stage: Stage<View>, frame: Frame<View>): Promise<void> {
    let recorded = 0;
    const record = (event: GameEvent): void => {
      // The log keeps the events that the stage was not shown, for their own side to read.
      const next = frame.events.indexOf(event, recorded) + 1;
      this.record(frame.events.slice(recorded, next));
      recorded = next;
    };
    this.store.setState({ playing: true });
    // A broken animation must not stop the game: the frame's view still follows.
    await stage.play(this.onScreen(stage, frame), record).catch(reportError);
    this.record(frame.events.slice(recorded));
    this.store.setState({ view: frame.view });
  }

  private pass(frame: Frame<View>): void {
    this.stage?.glance(this.onScreen(this.stage, frame));
    this.record(frame.events);
    this.store.setState({ view: frame.view });
  }

  private onScreen(stage: Stage<View>, frame: Frame<View>): Frame<View> {
    const { settled, lifted } = this.store.getState();
    const { seats } = screenOf(settled, lifted);
    if (!seats) return frame;
    return { events: frame.events.filter((event) => isFor(event, seats)), view: stage.narrow(frame.view, seats) };
  }

  private record(events: readonly GameEvent[]): void {
    const lines = this.linesOf(events);
    if (lines.length > 0) this.store.setState(({ log }) => ({ log: [...log, ...lines] }));
  }

  private replaceLog({ events, before }: LogPage): void {
    this.store.setState({ log: this.linesOf(events), olderLog: before });
  }

  private linesOf(events: readonly GameEvent[]): LogLine[] {
    return events.filter((event) => event.text).map((event) => ({ key: ++this.lines, event }));
  }
}
