import { createStore, type StoreApi } from 'zustand';
import type { Replay, Update } from '../../../match/protocol';
import type { Feed, Listener } from '../session/connection';
import { EVERY_SIDE } from '../session/screen';
import { Session } from '../session/session';
import { toast, toastError } from '../toasts';
import type { Reel } from './reel';

export interface Projection {
  /** Where the controls stand. The board may be on its way there. */
  frame: number;
  isPlaying: boolean;
  /** How many times the board has been cut to another round, after which nothing on it is worth keeping. */
  cuts: number;
}

const FRAMES_AHEAD = 15;

/** A recording as a session shows it: to a spectator who sees some seats' secrets, and is asked nothing. */
function stillOf({ seats, shown }: Replay, view: unknown): Update {
  return {
    type: 'update',
    frames: [],
    view,
    decisions: [],
    roll: null,
    seats: seats.map((seat) => ({
      ...seat,
      holder: shown.includes(seat.id) ? 'person' : 'standard',
      player: null,
      standing: {},
      deciding: false,
    })),
    company: {
      players: [],
      you: null,
      host: '',
      gathering: false,
      seedKnown: false,
      realDice: 'none',
      waitSeconds: null,
      proposal: null,
      export: 'consent',
    },
    outcome: null,
    undo: 'none',
    landmarks: [],
    failure: null,
    paused: false,
  };
}

export const roundAt = ({ rounds }: Replay, frame: number): number =>
  rounds.findLastIndex((round) => round.frame <= frame);

/** Feeds a session from a reel, so that a rule set's own table shows the replay. */
export class Projector {
  readonly store: StoreApi<Projection>;
  readonly session: Session;
  private listener!: Listener;
  private shown: number | undefined;
  private isRunning = false;

  constructor(
    id: string,
    readonly replay: Replay,
    readonly reel: Reel,
    start = 0,
  ) {
    this.store = createStore<Projection>(() => ({ frame: start, isPlaying: false, cuts: 0 }));
    this.session = new Session(id, {}, (listener) => this.feed(listener));
    this.session.liftCurtain(EVERY_SIDE);
  }

  /** The next frame is played. Any other is cut to. */
  goTo(wanted: number): void {
    this.store.setState({ frame: Math.max(0, Math.min(wanted, this.replay.length - 1)), isPlaying: false });
    this.session.skip();
    void this.run();
  }

  togglePlay(): void {
    const { frame, isPlaying } = this.store.getState();
    const isAtEnd = !isPlaying && frame === this.replay.length - 1;
    this.store.setState({ isPlaying: !isPlaying, frame: isAtEnd ? 0 : frame });
    void this.run();
  }

  private feed(listener: Listener): Feed {
    this.listener = listener;
    const { config, files, packs } = this.replay;
    // A lesson's coach has nobody to teach here.
    const scenario = { ...this.replay.scenario, teaches: undefined };
    return {
      open: () => {
        const log = { events: [], before: null, sinceOwnMove: 0 };
        listener.onLink('online');
        listener.onNews({ type: 'welcome', scenario, config, files, packs, standingOrders: [], log });
        void this.run();
      },
      close: () => this.store.setState({ isPlaying: false }),
      send: () => {
        toast('This is a replay. Carry on from here to play.');
        return Promise.resolve(false);
      },
      readLog: (before) => this.reel.logUpTo(Number(before)),
    };
  }

  /** Brings the board to where the controls stand. Of many places scrubbed past meanwhile, only the last is fetched. */
  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      for (;;) {
        const { frame, isPlaying } = this.store.getState();
        if (frame !== this.shown) await this.show(frame);
        else if (isPlaying && frame + 1 < this.replay.length) this.store.setState({ frame: frame + 1 });
        else break;
      }
    } catch (error) {
      toastError(error);
    }
    this.store.setState({ isPlaying: false, ...(this.shown !== undefined && { frame: this.shown }) });
    this.isRunning = false;
  }

  private async show(frame: number): Promise<void> {
    const { replay, reel, shown } = this;
    const isNext = shown !== undefined && frame === shown + 1;
    const [{ events, view }, log] = await Promise.all([reel.frame(frame), isNext ? undefined : reel.logUpTo(frame)]);
    this.listener.onNews({ ...stillOf(replay, view), ...(log ? { log } : { frames: [{ events, view }] }) });
    if (log && shown !== undefined && roundAt(replay, frame) !== roundAt(replay, shown))
      this.store.setState(({ cuts }) => ({ cuts: cuts + 1 }));
    this.shown = frame;
    reel.prepare(frame + FRAMES_AHEAD);
    await this.session.caughtUp;
  }
}
