import { createStore } from 'zustand';
import type { Plan } from '../../../games/planning';
import type { Answer, Seat } from '../../../kernel/decision';
import { type GameEvent, isFor } from '../../../kernel/rule-set';
import type {
  Aside,
  ChatLine,
  Command,
  CompanyStatus,
  Frame,
  LogPage,
  OpenDecision,
  Presence,
  ServerMessage,
  Update,
} from '../../../match/protocol';
import { readHint, readLog, socketAddress } from '../api';
import { toast, toastError } from '../toasts';
import { Connection, type Feed, type Link, type Listener, type News, type Word } from './connection';
import { screenOf } from './screen';

export type Welcome = Extract<ServerMessage, { type: 'welcome' }>;

export interface LogLine {
  key: number;
  event: GameEvent;
}

export type Ping = Extract<ServerMessage, { type: 'ping' }> & { key: number };

export interface SessionState<View = unknown, Action = unknown> {
  link: Link;
  /** Why the server turned the last connection away. */
  outage: string | null;
  admitted: Extract<ServerMessage, { type: 'admitted' }> | null;
  welcome: Welcome | null;
  /** These three are the server's latest, and wait for no animation. */
  company: CompanyStatus | null;
  seats: Update['seats'];
  isAsked: boolean;
  presence: Presence;
  chat: ChatLine[];
  pings: Ping[];
  /** The log's lines since the person last looked. */
  missed: GameEvent[];
  /** The view on show. It trails the server's while frames are played. */
  view: View | null;
  /** The last update that has been played to its end. */
  settled: Update<View, Action> | null;
  playing: boolean;
  /** Commands that the server has not answered yet. */
  sending: number;
  log: LogLine[];
  olderLog: string | null;
  /** On a shared screen, the side that last lifted the curtain. */
  lifted: string | null;
  /** It has no plan while the bot is thinking. */
  hint: { decision: string; plan: Plan | null } | null;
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
const PING_MS = 4000;
const MOST_MISSED = 100;

export interface Entrance {
  key?: string | undefined;
  publicOnly?: boolean | undefined;
}

/** One open game: its connection, and the playing of what arrives, in order. */
export class Session<View = unknown, Action = unknown> {
  readonly store = createStore<SessionState<View, Action>>(() => ({
    link: 'connecting',
    outage: null,
    admitted: null,
    welcome: null,
    company: null,
    seats: [],
    isAsked: false,
    presence: { here: [], spectators: 0 },
    chat: [],
    pings: [],
    missed: [],
    view: null,
    settled: null,
    playing: false,
    sending: 0,
    log: [],
    olderLog: null,
    lifted: null,
    hint: null,
  }));
  /** Resolves when all the news so far has been shown. */
  caughtUp = Promise.resolve();
  private readonly connection: Feed;
  private readonly backlog: News[] = [];
  private stage: Stage<View> | undefined;
  private latest: Update<View, Action> | undefined;
  private draining = false;
  private skipping = false;
  private lines = 0;

  constructor(
    readonly id: string,
    readonly entrance: Entrance = {},
    feedFor = (listener: Listener): Feed => new Connection(socketAddress(id), entrance, listener),
  ) {
    this.connection = feedFor({
      onLink: (link) => this.store.setState(link === 'online' ? { link, outage: null } : { link }),
      onNews: (news) => this.enqueue(news),
      onWord: (word) => this.takeWord(word),
      onTurnedAway: (outage) => this.store.setState({ outage }),
      onRefusal: toast,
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

  /** The key that this connection holds, for requests beside it. */
  get key(): string | undefined {
    return this.store.getState().admitted?.key;
  }

  /** Unlike a command, it does not hold up the game's controls. */
  say(aside: Aside): Promise<boolean> {
    return this.connection.send(aside);
  }

  forgetMissed(): void {
    this.store.setState({ missed: [] });
  }

  async send(command: Command): Promise<boolean> {
    this.store.setState(({ sending }) => ({ sending: sending + 1, missed: [] }));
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

  async askForHint({ id }: { id: string }): Promise<void> {
    const waiting = { decision: id, plan: null };
    this.store.setState({ hint: waiting });
    const plan = await readHint(this.id, id, this.key).catch((error: unknown) => {
      if (this.openDecisions.some((open) => open.id === id)) toastError(error);
    });
    if (this.store.getState().hint === waiting) this.store.setState({ hint: plan ? { decision: id, plan } : null });
  }

  /** Takes a plan's first step and, if it has more, asks how to go on. */
  async followHint(decision: OpenDecision, { answer, steps }: Plan): Promise<void> {
    if (!(await this.answer(decision, answer)) || steps.length < 2) return;
    const next = this.openDecisions.find(({ seat }) => seat === decision.seat);
    if (next) await this.askForHint(next);
  }

  putHintAway(): void {
    this.store.setState({ hint: null });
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
    const page = await (this.connection.readLog?.(olderLog) ?? readLog(this.id, olderLog, this.key)).catch(toastError);
    if (!page || this.store.getState().olderLog !== olderLog) return;
    this.store.setState(({ log }) => ({ log: [...this.linesOf(page.events), ...log], olderLog: page.before }));
  }

  private takeWord(word: Word): void {
    if (word.type === 'admitted') this.store.setState({ admitted: word });
    else if (word.type === 'presence') this.store.setState({ presence: word });
    else if (word.type === 'chat') {
      const known = new Map([...this.store.getState().chat, ...word.lines].map((line) => [line.id, line]));
      this.store.setState({ chat: [...known.values()].sort((a, b) => a.at.localeCompare(b.at)) });
    } else {
      const ping = { ...word, key: ++this.lines };
      this.store.setState(({ pings }) => ({ pings: [...pings, ping] }));
      setTimeout(() => this.store.setState(({ pings }) => ({ pings: pings.filter((each) => each !== ping) })), PING_MS);
    }
  }

  private enqueue(news: News): void {
    if (news.type === 'update') {
      const { company, seats, decisions, roll } = (this.latest = news as Update<View, Action>);
      this.store.setState({ company, seats, isAsked: decisions.length > 0 || (!!roll && roll.player === company.you) });
    } else this.skip();
    this.backlog.push(news);
    if (!this.draining) this.caughtUp = this.drain();
  }

  private async drain(): Promise<void> {
    this.draining = true;
    for (let news = this.backlog.shift(); news; news = this.backlog.shift()) {
      if (news.log) this.replaceLog(news.log);
      if (news.type === 'welcome') {
        const { events, sinceOwnMove } = news.log;
        this.store.setState({ welcome: news, missed: events.slice(events.length - sinceOwnMove) });
        continue;
      }
      const update = news as Update<View, Action>;
      for (const frame of update.frames) {
        // A hidden tab draws no animation frames, and would fall ever further behind.
        if (this.stage?.animates() && !this.skipping && !document.hidden) await this.play(this.stage, frame);
        else this.pass(frame);
      }
      if (update.company.gathering) this.forgetMissed();
      this.store.setState({ view: update.view, settled: update, playing: this.backlog.length > 0 });
      const moreWillCome = update.frames.length > 0 && update.decisions.length === 0 && !update.roll;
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
    if (lines.length === 0) return;
    const unseen = document.hidden ? lines.map(({ event }) => event) : [];
    this.store.setState(({ log, missed }) => ({
      log: [...log, ...lines],
      missed: unseen.length > 0 ? [...missed, ...unseen].slice(-MOST_MISSED) : missed,
    }));
  }

  private replaceLog({ events, before }: LogPage): void {
    this.store.setState({ log: this.linesOf(events), olderLog: before });
  }

  private linesOf(events: readonly GameEvent[]): LogLine[] {
    return events.filter((event) => event.text).map((event) => ({ key: ++this.lines, event }));
  }
}
