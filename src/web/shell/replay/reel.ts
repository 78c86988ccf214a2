import { must } from '../../../kernel/lists';
import { patched } from '../../../match/patch';
import { type Frame, type LogPage, REPLAY_PAGE, type Replay, type ReplayFrame } from '../../../match/protocol';

export type ReelFrame = Frame & { cursor: string };

const PAGES_KEPT = 16;

const pageOf = (frame: number): number => Math.floor(frame / REPLAY_PAGE);

/** A replay's frames, fetched a page at a time as they are wanted. */
export class Reel {
  private readonly pages = new Map<number, Promise<ReelFrame[]>>();

  constructor(
    private readonly replay: Pick<Replay, 'length' | 'pages'>,
    private readonly fetchFrames: (cursor: string) => Promise<ReplayFrame[]>,
  ) {}

  async frame(frame: number): Promise<ReelFrame> {
    return must((await this.page(pageOf(frame)))[frame % REPLAY_PAGE], 'a frame');
  }

  /** So that playing on never waits for the server. A failure shows when the frame is really wanted. */
  prepare(frame: number): void {
    if (frame < this.replay.length) this.page(pageOf(frame)).catch(() => undefined);
  }

  /** The log up to a frame, from the start of the page that lies half a page before it. */
  async logUpTo(last: number): Promise<LogPage> {
    const first = pageOf(Math.max(0, last - REPLAY_PAGE / 2));
    const pages = await Promise.all(
      Array.from({ length: pageOf(last) + 1 - first }, (_, later) => this.page(first + later)),
    );
    const frames = pages.flat().slice(0, last + 1 - first * REPLAY_PAGE);
    const before = first > 0 ? `${first * REPLAY_PAGE - 1}` : null;
    return { events: frames.flatMap(({ events }) => events), before, sinceOwnMove: 0 };
  }

  private page(index: number): Promise<ReelFrame[]> {
    const { pages } = this;
    const page = pages.get(index) ?? this.fetchPage(index);
    pages.delete(index);
    pages.set(index, page);
    for (const oldest of [...pages.keys()].slice(0, -PAGES_KEPT)) pages.delete(oldest);
    return page;
  }

  private async fetchPage(index: number): Promise<ReelFrame[]> {
    try {
      let view: unknown;
      const frames = (await this.fetchFrames(must(this.replay.pages[index], 'a page'))).map(
        ({ cursor, events, patch }) => {
          view = patched(view, patch ?? undefined);
          return { cursor, events, view };
        },
      );
      // The last page comes as long as any other, and so overlaps the one before.
      return frames.slice(-Math.min(REPLAY_PAGE, this.replay.length - index * REPLAY_PAGE));
    } catch (error) {
      this.pages.delete(index);
      throw error;
    }
  }
}
