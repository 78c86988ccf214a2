import { UPRIGHT } from '../../../grid/base';
import { xOf, yOf } from '../../../grid/cell';
import type { Answer } from '../../../kernel/decision';
import { Engine, type Progress } from '../../../kernel/engine';
import type { ChanceRequest } from '../../../kernel/flow';
import { must, repeat } from '../../../kernel/lists';
import type { Position as Saved } from '../../../kernel/position';
import { Random } from '../../../kernel/random';
import type { Choice, QuestDecision, QuestEvent } from '../model/action';
import type { Face } from '../model/book';
import type { Content, Scene, Stats } from '../model/powers';
import { DEFENSE_DICE, type DieId, type Field, type Figure, type State, type Turn, type View } from '../model/state';
import { secondEditionRules } from '../rule-set';
import { Position } from '../rules/scene';
import { cellOf, type Spot, type Stage, staged } from './stage';

export { cellOf, type Spot, type Stage };

/** What an unscripted die shows. Defense dice are blank, so every attribute test is passed. */
const PLAIN: Readonly<Record<DieId, string>> = {
  blue: '320',
  red: '020',
  yellow: '020',
  green: '010',
  brown: '0',
  gray: '0',
  black: '0',
};

function nameOf(die: DieId, { miss, range, hearts, surges, shields }: Face): string {
  if (DEFENSE_DICE.some((each) => each === die)) return `${shields}`;
  return miss ? 'X' : `${range}${hearts}${surges}`;
}

/** The key of a choice of space. `upright` stands an oblong base north to south. */
export const keyAt = (verb: string, spot: Spot, upright = false): string =>
  `${verb}:${cellOf(spot) + (upright ? UPRIGHT : 0)}`;

export interface Script {
  /** Standing orders that are asked, of `placing`, `dice` and `sequence`. Otherwise their suggestion is taken. */
  asks?: readonly string[];
  /** The rolls and draws that come before the first decision. */
  dice?: string;
  draws?: readonly string[];
}

/** Drives a game for a test. After every answer the game is saved as JSON, loaded again and checked. */
export class Play {
  readonly events: QuestEvent[] = [];
  /** The dice of every roll so far, such as `blue red`. */
  readonly rolls: string[] = [];
  private engine: Engine<State, View>;
  private readonly faces: Partial<Record<string, string[]>> = {};
  private readonly cards: string[] = [];

  constructor(
    readonly content: Content,
    state: State,
    private readonly script: Script = {},
  ) {
    this.roll(script.dice ?? '').draw(...(script.draws ?? []));
    this.engine = this.load({ checkpoint: state, answers: [], random: Random.seeded(1).save(), seenDice: [] });
    this.record(this.engine.opening);
    this.answerRoutine();
  }

  get state(): State {
    return this.engine.state;
  }

  get scene(): Scene {
    return new Position(this.content, this.state);
  }

  get field(): Field {
    return must(this.state.field, 'an encounter');
  }

  /** The turn under way. */
  get turn(): Turn | undefined {
    const phase = this.state.phases.at(-1);
    return phase?.kind === 'turn' ? phase : undefined;
  }

  get open(): readonly QuestDecision[] {
    return this.engine.open as readonly QuestDecision[];
  }

  /** The first open decision. */
  get decision(): QuestDecision {
    return must(this.open[0], 'an open decision');
  }

  get options(): readonly Choice[] {
    return this.decision.kind === 'amount' ? [] : this.decision.options;
  }

  get keys(): string[] {
    return this.options.map(({ key }) => key);
  }

  get log(): string[] {
    return this.events.flatMap(({ text }) => text ?? []);
  }

  /** Scripted faces that no roll has used yet. */
  get unrolled(): string[] {
    return Object.entries(this.faces).flatMap(([die, faces = []]) => faces.map((face) => `${die}:${face}`));
  }

  figure(id: string): Figure {
    return this.scene.figure(id);
  }

  /** Whether it is still in the game. */
  has(id: string): boolean {
    return this.scene.find(id) !== undefined;
  }

  damage(id: string): number {
    return this.figure(id).damage;
  }

  fatigue(id: string): number {
    return this.figure(id).fatigue;
  }

  stats(id: string): Stats {
    const { scene } = this;
    return scene.stats(scene.figure(id));
  }

  /** Its top left space. */
  at(id: string): Spot {
    const offset = (this.figure(id).pose % UPRIGHT) - cellOf([0, 0]);
    return [xOf(offset), yOf(offset)];
  }

  option(key: string): Choice | undefined {
    return this.options.find((option) => option.key === key);
  }

  view(...seats: string[]): View {
    return this.engine.rules.view(this.state, seats);
  }

  /**
   * Scripts the next faces of each colour, as `blue:221 red:031 gray:3 blue:X`. An attack face is its range, hearts
   * and surges, and a defense face its shields. Unscripted: blue 320, red 020, yellow 020, green 010 and no shields.
   */
  roll(dice: string): this {
    for (const [die = '', face = ''] of dice.split(' ').map((each) => each.split(':')))
      if (die) (this.faces[die] ??= []).push(face);
    return this;
  }

  /** Scripts attribute tests that fail. */
  fail(times = 1): this {
    return this.roll(repeat('gray:3 black:4', times).join(' '));
  }

  /** Scripts the next cards drawn from any deck. Unscripted, the first is drawn. */
  draw(...ids: string[]): this {
    this.cards.push(...ids);
    return this;
  }

  /** Answers the first open decision with each in turn. */
  answer(...answers: Answer[]): this {
    for (const answer of answers) this.answerAs(this.decision.seat, answer);
    return this;
  }

  answerAs(seat: string, answer: Answer): this {
    try {
      this.record(this.engine.answer(seat, answer));
    } catch (cause) {
      const keys = this.open.length > 0 ? this.keys.filter((key) => !/^(go|strain):/.test(key)).join(' ') : '';
      const asked = `${this.open[0]?.seat} ${this.open[0]?.topic}: ${keys}`;
      throw new Error(`${JSON.stringify(answer)}: ${(cause as Error).message} Open: ${asked}`, { cause });
    }
    this.engine = this.load(this.saved());
    return this.answerRoutine();
  }

  /** Answers a choice of space. */
  pick(spot: Spot, upright = false): this {
    return this.answer(keyAt('at', spot, upright));
  }

  /** Lets every other figure pass, and every reaction go by, until this one is being asked for an action. */
  activate(id: string): this {
    return this.until(() => {
      if (this.open.some(({ seat, topic }) => seat === id && topic === 'next')) this.answerAs(id, 'begin');
      else if (this.keys.includes(`activate:${id}`)) this.answer(`activate:${id}`);
      return this.decision.topic === 'act' && this.turn?.figure === id;
    });
  }

  /** Has a figure give some answers, activating it first if need be. */
  act(id: string, ...answers: Answer[]): this {
    return this.activate(id).answer(...answers);
  }

  go(id: string, spot: Spot, upright = false): this {
    return this.act(id, keyAt('go', spot, upright));
  }

  /** A plain attack, with the first weapon that reaches. */
  attack(id: string, target: string, dice = ''): this {
    const { options } = this.activate(id);
    const option = options.find(({ action }) => action.deed === 'attack' && action.figure === target);
    return this.roll(dice).answer(option?.key ?? `attack:${target}`);
  }

  /** Lets everything pass until an option is on offer, and takes it. */
  use(key: string): this {
    return this.until(() => this.keys.includes(key)).answer(key);
  }

  /** Lets everything pass until the next round has begun, or the game is over. */
  endRound(): this {
    const { rounds } = this.state;
    return this.until(() => this.open.length === 0 || this.state.rounds > rounds);
  }

  until(isThere: () => boolean): this {
    for (let passes = 0; passes < 60; passes++) {
      if (isThere()) return this;
      this.answer(['end', 'pass', 'done'].find((key) => this.keys.includes(key)) ?? this.decision.suggested);
    }
    throw new Error('The moment never comes');
  }

  /** Changes the position by hand, between steps. */
  arrange(change: (state: State, scene: Scene) => void): this {
    if (!this.engine.betweenSteps) throw new Error('A position can be arranged only between steps');
    const position = this.saved();
    change(position.checkpoint, new Position(this.content, position.checkpoint));
    this.engine = this.load(position);
    this.record(this.engine.opening);
    return this.answerRoutine();
  }

  private saved(): Saved<State> {
    return JSON.parse(JSON.stringify(this.engine.position())) as Saved<State>;
  }

  private answerRoutine(): this {
    const order = this.open[0]?.standing?.order ?? '';
    const isRoutine = ['placing', 'dice', 'sequence'].includes(order) && !this.script.asks?.includes(order);
    return isRoutine ? this.answer(this.decision.suggested) : this;
  }

  private record({ steps, events }: Progress<State>): void {
    for (const step of steps) this.engine.rules.check(step.state);
    this.events.push(...([...steps.flatMap((step) => step.events), ...events] as QuestEvent[]));
  }

  private load(position: Saved<State>): Engine<State, View> {
    const rules = secondEditionRules(this.content, () => position.checkpoint);
    return new Engine(rules, position, { script: (request) => this.chance(request) });
  }

  private faceOf(die: DieId): number {
    const name = this.faces[die]?.shift() ?? PLAIN[die];
    const index = this.content.faces[die].findIndex((face) => nameOf(die, face) === name);
    if (index < 0) throw new Error(`The ${die} die has no face ${name}`);
    return index;
  }

  private chance(request: ChanceRequest): number[] | string {
    if (request.type === 'roll') {
      this.rolls.push(request.dice.map(({ id }) => id).join(' '));
      return request.dice.map(({ id }) => this.faceOf(id as DieId));
    }
    const card = this.cards.shift() ?? must(request.among[0], 'a card');
    if (!request.among.includes(card)) throw new Error(`"${card}" is not among ${request.among.join(', ')}`);
    return card;
  }
}

/** Buys one surge ability, by the start of its text. */
export function buy(game: Play, text: string): Play {
  const option = game.options.find(({ label }) => label.startsWith(text) && !label.includes(' · '));
  return game.answer(option?.key ?? `buy:${text}`);
}

export function play(stage: Stage & Script): Play {
  const { content, state } = staged(stage);
  return new Play(content, state, stage);
}
