import { cryptFiles, tableFiles } from '../../../../content/frostgrave';
import { type Answer, keyAt } from '../../../kernel/decision';
import { Engine, type Progress } from '../../../kernel/engine';
import type { ChanceRequest } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Position } from '../../../kernel/position';
import { Random } from '../../../kernel/random';
import { faultUnder } from '../../../kernel/rule-set';
import { contentFor } from '../content';
import { INCH, type Point, rounded } from '../geometry/point';
import type { Choice, TableDecision } from '../model/actions';
import type { Content, EffectCard } from '../model/cards';
import type { TableEvent } from '../model/events';
import type { Figure, State, View } from '../model/state';
import type { StatName } from '../model/warband';
import { frostgraveRules } from '../rule-set';
import { Scene } from '../rules/scene';
import { statOf } from '../rules/stats';

export type Inches = readonly [number, number];

export const pointOf = ([x, y]: Inches): Point => rounded({ x: x * INCH, y: y * INCH });

const ANCHORED: EffectCard = {
  id: 'anchored',
  name: 'Anchored',
  origin: 'house',
  kind: 'condition',
  bars: ({ deed }) => (deed === 'activate' ? 'It is only here to keep the game going.' : undefined),
  shields: () => 'It is only here to keep the game going.',
};

const builtIn = contentFor({ ...tableFiles, ...cryptFiles });

/** The plainest answer under each standing order. */
const ROUTINE: Readonly<Record<string, Answer>> = {
  push: 'stay',
  intercept: 'no',
  boost: 'no',
  empower: 0,
  withdraw: 'keep',
};

/** Drives a game for a test. After every answer the game is saved as JSON, loaded again and checked. */
export class Play {
  static readonly content: Content = { ...builtIn, effects: { ...builtIn.effects, anchored: ANCHORED } };

  readonly events: TableEvent[] = [];
  private engine: Engine<State, View>;
  private readonly faces: Partial<Record<string, number[]>> = {};
  private readonly cards: string[] = [];
  private unscripted = 0;

  /** `dice` scripts the rolls that come before the first decision. */
  constructor(
    state: State,
    private readonly asks: readonly string[] = [],
    dice: readonly number[] = [],
  ) {
    this.roll(...dice);
    this.engine = this.load({ checkpoint: state, answers: [], random: Random.seeded(1).save(), seenDice: [] });
    this.record(this.engine.opening);
    this.answerRoutine();
  }

  get state(): State {
    return this.engine.state;
  }

  get scene(): Scene {
    return new Scene(Play.content, this.state);
  }

  get field(): State['field'] {
    return this.state.field;
  }

  get open(): readonly TableDecision[] {
    return this.engine.open as readonly TableDecision[];
  }

  get betweenSteps(): boolean {
    return this.engine.betweenSteps;
  }

  /** The first open decision. */
  get decision(): TableDecision {
    return must(this.open[0], 'an open decision');
  }

  /** The options and the choices that take a point, without the sample points. */
  get options(): readonly Choice[] {
    const { decision } = this;
    if (decision.kind === 'amount') return [];
    return [
      ...decision.options.filter(({ action }) => !action.sampleOf),
      ...((decision.kind === 'one' && decision.points) || []),
    ];
  }

  get keys(): string[] {
    return this.options.map(({ key }) => key);
  }

  get log(): string[] {
    return this.events.flatMap(({ text }) => text ?? []);
  }

  /** Scripted d20s that no roll has used yet. */
  get unrolled(): number[] {
    return this.faces.d20 ?? [];
  }

  figure(id: string): Figure {
    return this.scene.figure(id);
  }

  /** 0, once it is off the table. */
  health(id: string): number {
    return this.scene.find(id)?.health ?? 0;
  }

  stat(id: string, stat: StatName): number {
    return statOf(this.scene, this.figure(id), stat);
  }

  marks(id: string): string[] {
    return this.figure(id).marks.map((mark) => mark.id);
  }

  /** In inches: across, down and up. */
  at(id: string): [number, number, number] {
    const { x, y, z } = this.figure(id).at;
    return [x / INCH, y / INCH, z / INCH];
  }

  /** Why an answer would be refused. */
  refusal(key: string, at?: Inches): string | undefined {
    return faultUnder(this.engine.rules, this.state, this.decision, at ? keyAt(key, pointOf(at)) : key);
  }

  view(...seats: string[]): View {
    return this.engine.rules.view(this.state, seats);
  }

  /**
   * Scripts the next d20s, in the order in which they are rolled: the attacker's before the defender's, a casting roll
   * before the Will roll. Unscripted they show 11, 10, 11, 10…, so red keeps the initiative.
   */
  roll(...dice: number[]): this {
    (this.faces.d20 ??= []).push(...dice);
    return this;
  }

  /** Scripts the next random directions. Unscripted, they are east. */
  heading(...directions: ('east' | 'south' | 'west' | 'north')[]): this {
    (this.faces.direction ??= []).push(
      ...directions.map((way) => 1 + 5 * ['east', 'south', 'west', 'north'].indexOf(way)),
    );
    return this;
  }

  /** Scripts the next random picks, such as a shot's victim or an edge. Unscripted, the first is picked. */
  draw(...ids: string[]): this {
    this.cards.push(...ids);
    return this;
  }

  /** Answers the first open decision, or a seat's. With `at`, the answer is that choice at that point. */
  answer(answer: Answer, at?: Inches, seat = this.decision.seat): this {
    const given = at && typeof answer === 'string' ? keyAt(answer, pointOf(at)) : answer;
    try {
      this.record(this.engine.answer(seat, given));
    } catch (cause) {
      const asked =
        this.open.length > 0 ? `${this.decision.seat} ${this.decision.topic}: ${this.keys.join(' ')}` : 'nothing';
      throw new Error(`${JSON.stringify(given)}: ${(cause as Error).message} Open: ${asked}`, { cause });
    }
    this.engine = this.load(JSON.parse(JSON.stringify(this.engine.position())) as Position<State>);
    return this.answerRoutine();
  }

  /** Lets every other figure pass until this one is being asked for an action. */
  activate(id: string): this {
    for (let passes = 0; passes < 200; passes++) {
      if (this.decision.topic === 'act' && (this.state.phases.at(-1) as { figure?: string }).figure === id) return this;
      if (this.keys.includes(`activate:${id}`)) this.answer(`activate:${id}`);
      else this.pass();
    }
    throw new Error(`${id} never gets to act`);
  }

  /** Has a figure take one action, activating it first if need be. */
  act(id: string, key: string, at?: Inches): this {
    return this.activate(id).answer(key, at);
  }

  /** Lets everyone pass until the next turn has begun, or another kind of question comes up. */
  endTurn(): this {
    const { round } = this.state;
    while (this.state.round === round && ['act', 'next'].includes(this.open[0]?.topic ?? '')) this.pass();
    return this;
  }

  /** Changes the position by hand, between steps. */
  arrange(change: (state: State, scene: Scene) => void): this {
    if (!this.engine.betweenSteps) throw new Error('A position can be arranged only between steps');
    const position = JSON.parse(JSON.stringify(this.engine.position())) as Position<State>;
    change(position.checkpoint, new Scene(Play.content, position.checkpoint));
    this.engine = this.load(position);
    this.record(this.engine.opening);
    return this;
  }

  private pass(): void {
    this.answer(this.keys.includes('end') ? 'end' : this.decision.suggested);
  }

  private answerRoutine(): this {
    const order = this.open[0]?.standing?.order ?? '';
    const plain = ROUTINE[order];
    return plain === undefined || this.asks.includes(order) ? this : this.answer(plain);
  }

  private record({ steps, events }: Progress<State>): void {
    for (const step of steps) this.engine.rules.check(step.state);
    this.events.push(...([...steps.flatMap((step) => step.events), ...events] as TableEvent[]));
  }

  private load(position: Position<State>): Engine<State, View> {
    const rules = frostgraveRules(Play.content, () => position.checkpoint);
    return new Engine(rules, position, { script: (request) => this.chance(request) });
  }

  private chance(request: ChanceRequest): number[] | string {
    if (request.type === 'roll')
      return request.dice.map(
        ({ id }) => (this.faces[id]?.shift() ?? (id === 'd20' ? 11 - (this.unscripted++ % 2) : 1)) - 1,
      );
    const card = this.cards.shift() ?? must(request.among[0], 'a pick');
    if (!request.among.includes(card)) throw new Error(`"${card}" is not among ${request.among.join(', ')}`);
    return card;
  }
}
