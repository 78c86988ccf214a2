import { distance, INCH, type Point, type Spot } from '../../../../games/frostgrave/geometry/point';
import type { ShownRoll, TableEvent } from '../../../../games/frostgrave/model/events';
import type { Figure, View } from '../../../../games/frostgrave/model/state';
import { must } from '../../../../kernel/lists';
import type { GameEvent } from '../../../../kernel/rule-set';
import type { Frame } from '../../../../match/protocol';
import { type Camera, GLIDE_MS } from '../../../board/camera';
import type { ShownFlourish } from '../../../board/Flourishes';
import { boxAround, CELL, grown } from '../../../board/geometry';
import { Pace } from '../../../board/pace';
import { BoardStage } from '../../../board/stage';
import type { Stage } from '../../../shell/session/session';
import type { Sound } from '../../../sound/voices';
import type { BattleSession } from '../play/carry-out';
import { sceneOf, withFigure } from '../play/scenes';
import { advance } from './advance';
import { boxOf, toMap } from './scale';

export interface Throw {
  serial: number;
  ms: number;
  rolls: (ShownRoll & { roller?: Figure })[];
}

export interface Showing {
  /** Part of the way through a frame. It stands in for `over` until the session moves on from that. */
  frame?: { over: View; view: View };
  strideMs: number;
  flourishes: readonly ShownFlourish[];
  dice?: Throw | undefined;
  banner?: { serial: number; text: string };
  /** Play has passed on from the question that `since` asked, to this figure if to any. */
  passed?: { since: unknown; figure?: Figure | undefined };
}

const MS = { inch: 55, roll: 380, read: 260, keep: 4000, missile: 300, blow: 260, wound: 380, words: 1300, turn: 600 };
const COLOURS = { harm: '#ff6a55', heal: '#8ff08a', magic: '#c9a0ff', gold: '#ffd76a', dull: '#cfc9bd' };
const SOUNDS: Partial<Record<TableEvent['type'], Sound>> = {
  harmed: 'hit',
  spared: 'miss',
  fell: 'death',
  healed: 'magic',
  cast: 'magic',
  treasure: 'treasure',
};
const SPARED_WORDS = { missed: 'Miss', unharmed: 'No harm' };
const TREASURE_WORDS = { lifted: 'Treasure!', dropped: 'Dropped', secured: 'Secured!' };

/** Plays the session's frames on the board, event by event. */
export class Director implements Stage<View> {
  readonly stage = new BoardStage<Showing>({ strideMs: 0, flourishes: [] });
  private readonly pace = new Pace();
  private serial = 0;

  constructor(
    private readonly session: Pick<BattleSession, 'store'>,
    private readonly camera: Pick<Camera, 'follow'>,
  ) {}

  setSpeed(speed: number): void {
    this.pace.speed = speed;
  }

  animates(): boolean {
    return Number.isFinite(this.pace.speed);
  }

  /** All is on the table for both sides to see. */
  narrow(view: View): View {
    return view;
  }

  glance({ events, view }: Frame<View>): void {
    const last = (events as TableEvent[]).findLast((event) => event.type === 'rolled');
    if (last) this.throwDice(last.rolls, view, 0);
  }

  skip(): void {
    this.pace.skip();
  }

  async play({ events, view: end }: Frame<View>, record: (event: GameEvent) => void): Promise<void> {
    const over = must(this.session.store.getState().view, 'view');
    this.pace.resume();
    this.stage.set({ frame: { over, view: over } });
    try {
      for (const event of events as TableEvent[]) {
        if (this.pace.ms(1) > 0) await this.enact(event, end);
        this.show(advance(this.view, event, end));
        record(event);
      }
    } finally {
      this.stage.set({ strideMs: 0 });
    }
  }

  private get view(): View {
    return must(this.stage.now().frame, 'frame').view;
  }

  private show(view: View): void {
    const { frame } = this.stage.now();
    if (frame && view !== frame.view) this.stage.set({ frame: { ...frame, view } });
  }

  private find(id: string | undefined): Figure | undefined {
    return this.view.field.figures.find((figure) => figure.id === id);
  }

  /** Pans to the last of some points, and to all of them if they fit. It says whether that is worth waiting for. */
  private panTo(points: readonly Point[]): boolean {
    const boxes = points.map((at) => grown(boxOf({ at, radius: 0 }), 1.5 * CELL));
    const subject = boxes.at(-1);
    return subject !== undefined && this.camera.follow(subject, [boxAround(boxes)], this.pace.ms(GLIDE_MS));
  }

  private async lookAt(...points: Point[]): Promise<void> {
    if (this.panTo(points)) await this.pace.wait(GLIDE_MS * 0.7);
  }

  private say({ at, radius }: Figure, text: string, colour: string, large = false): void {
    // Words start higher than numbers, since a failed spell and its wound rise together.
    const above = toMap({ x: at.x, y: at.y - radius / 2 - (large ? 0 : INCH) });
    this.stage.flourish({ kind: 'words', at: above, text, colour, large }, this.pace.ms(MS.words));
  }

  private throwDice(rolls: readonly ShownRoll[], { field }: View, ms: number): void {
    const known = [...field.figures, ...field.gone];
    const named = rolls.map((roll) => ({ ...roll, roller: known.find(({ id }) => id === roll.figure) }));
    const dice = { serial: ++this.serial, ms, rolls: named };
    this.stage.set({ dice });
    setTimeout(() => this.stage.now().dice === dice && this.stage.set({ dice: undefined }), MS.keep);
  }

  private async walk(id: string, path: readonly Spot[], msAnInch: number): Promise<void> {
    for (const [index, at] of path.entries()) {
      const ms = (distance(path[index - 1] ?? at, at) / INCH) * msAnInch;
      this.stage.set({ strideMs: this.pace.ms(ms) });
      this.show(withFigure(this.view, id, () => ({ at })));
      this.pace.sound('step');
      // Any wait, even of no time, would have the whole table drawn once more before the first stride.
      if (ms > 0) await this.pace.wait(ms);
    }
  }

  private async strike(event: Extract<TableEvent, { type: 'attack' }>): Promise<void> {
    const { stage, pace } = this;
    const [from, to] = [event.from ?? this.find(event.figure)?.at, this.find(event.target)?.at];
    if (!to) return;
    await this.lookAt(from ?? to, to);
    if (event.kind === 'fight' || !from) {
      stage.flourish({ kind: 'slash', at: toMap(to) }, pace.ms(MS.blow * 1.5));
      return pace.wait(MS.blow / 2);
    }
    stage.flourish({ kind: event.spell ? 'orb' : 'arrow', at: toMap(from), to: toMap(to) }, pace.ms(MS.missile));
    await pace.wait(MS.missile);
  }

  private async enact(event: TableEvent, end: View): Promise<void> {
    const { stage, pace } = this;
    const figure = 'figure' in event ? this.find(event.figure) : undefined;
    const since = this.session.store.getState().settled;
    switch (event.type) {
      case 'turn':
        stage.set({ passed: { since } });
        if (end.field.turn === 0) return;
        stage.set({ banner: { serial: ++this.serial, text: `Turn ${end.field.turn}` } });
        return pace.wait(MS.turn);
      case 'activated':
        stage.set({ passed: { since, figure } });
        return;
      case 'rolled':
        pace.sound('dice');
        this.throwDice(event.rolls, this.view, pace.ms(MS.roll));
        return pace.wait(MS.roll + MS.read);
      case 'moved':
        if (end.field.stage !== 'setup') {
          // A figure that can be seen sets off at once, and the camera goes with it.
          if (this.panTo(event.path.slice(0, 1))) await pace.wait(GLIDE_MS * 0.7);
          this.panTo(event.path);
        }
        return this.walk(event.figure, event.path, event.how === 'placed' ? MS.inch / 4 : MS.inch);
      case 'attack':
        return this.strike(event);
      case 'burst':
        stage.flourish({ kind: 'flash', at: boxOf(event), colour: '#ff8a30', round: true }, pace.ms(2 * MS.wound));
        return pace.wait(MS.wound);
      case 'appeared': {
        const come = end.field.figures.find(({ id }) => id === event.figure);
        if (!come || end.field.turn === 0) return;
        await this.lookAt(come.at);
        this.show(advance(this.view, event, end));
        stage.flourish({ kind: 'ring', at: toMap(come.at), colour: COLOURS.harm }, pace.ms(2 * MS.wound));
        return pace.wait(MS.wound);
      }
      default:
        return figure && this.befall(figure, event, end);
    }
  }

  private async befall(figure: Figure, event: TableEvent, end: View): Promise<void> {
    const ring = (at: Point, colour: string): void =>
      this.stage.flourish({ kind: 'ring', at: toMap(at), colour }, this.pace.ms(2 * MS.wound));
    await this.lookAt(figure.at);
    const sound = event.type === 'cast' && !event.worked ? 'miss' : SOUNDS[event.type];
    if (sound) this.pace.sound(sound);
    if (event.type === 'harmed') this.say(figure, `−${event.amount}`, COLOURS.harm, true);
    else if (event.type === 'healed') this.say(figure, `+${event.amount}`, COLOURS.heal, true);
    else if (event.type === 'spared') this.say(figure, SPARED_WORDS[event.how], COLOURS.dull);
    else if (event.type === 'treasure') this.say(figure, TREASURE_WORDS[event.deed], COLOURS.gold);
    else if (event.type === 'cast') {
      const { name } = sceneOf(this.view).spell(event.spell);
      this.say(figure, event.worked ? name : `${name} fails`, event.worked ? COLOURS.magic : COLOURS.dull);
      if (event.worked) ring(event.at ?? figure.at, COLOURS.magic);
    } else ring(figure.at, event.type === 'fell' ? COLOURS.harm : COLOURS.dull);
    // Play goes on while a blow's outcome rises, and a wound shows on the token meanwhile.
    if (event.type === 'harmed' || event.type === 'healed' || event.type === 'spared') return;
    this.show(advance(this.view, event, end));
    await this.pace.wait(MS.wound);
  }
}
