import type { Cell } from '../../../grid/cell';
import type { Answer, Seat } from '../../../kernel/decision';
import { Engine, type Progress } from '../../../kernel/engine';
import type { ChanceRequest } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Position } from '../../../kernel/position';
import { Random } from '../../../kernel/random';
import type { RuleSet } from '../../../kernel/rule-set';
import type { CoopContent } from '../coop/library';
import { coopRules } from '../coop/rule-set';
import { type CoopTable, coopOf } from '../coop/table';
import type { Choice, DungeonDecision } from '../model/actions';
import type { Content, Face } from '../model/cards';
import type { DungeonEvent } from '../model/events';
import type { Hero, Monster, State, Turn, View } from '../model/state';
import type { QuestContent } from '../quest/library';
import { questRules } from '../quest/rule-set';
import { dieOf, resultOf } from '../rules/dice';
import { currentTurn } from '../rules/phases';
import { Scene } from '../rules/scene';

/** What a die shows when the test has not said. */
const USUAL: Readonly<Record<string, string>> = { red: '2/2', blue: '2/2', white: '2/2', green: '1/2', yellow: '2/1' };

/** Questions under these standing orders take their plainest answer, unless the test `asks` for them. */
const ROUTINE = [
  'spend',
  'fatigue',
  'effect-order',
  'feat-deck',
  'early-door',
  'redraw',
  'starting',
  'potion-sharing',
  'upgrades',
];

function faceName(face: Face): string {
  if (face.miss) return 'X';
  return face.range === undefined ? resultOf(face) : `${face.range}/${face.damage ?? 0}${face.surges ? '~' : ''}`;
}

/** Drives a game for a test. After every answer the game is saved as JSON, loaded again and checked. */
export class Play {
  readonly events: DungeonEvent[] = [];
  private engine: Engine<State, View>;
  private readonly faces: Record<string, string[]> = {};
  private readonly cards: Record<string, string[]> = {};

  constructor(
    readonly content: Content,
    state: State,
    private readonly ids: Readonly<Record<string, string>>,
    /** The first space drawn with a character. */
    readonly at: (letter: string) => Cell,
    private readonly asks: readonly string[],
    private readonly rules: RuleSet<State, View> = 'quest' in content
      ? questRules(content as QuestContent)
      : coopRules(content as CoopContent),
  ) {
    this.engine = this.load({ checkpoint: state, answers: [], random: Random.seeded(1).save(), seenDice: [] });
    this.record(this.engine.opening);
    this.answerRoutine();
  }

  get state(): State {
    return this.engine.state;
  }

  get scene(): Scene<State> {
    return new Scene(this.content, this.state);
  }

  get quest(): CoopTable {
    return coopOf(this.state);
  }

  get turn(): Turn | undefined {
    return currentTurn(this.state);
  }

  get open(): readonly DungeonDecision[] {
    return this.engine.open as readonly DungeonDecision[];
  }

  /** The first open decision. */
  get decision(): DungeonDecision {
    return must(this.open[0], 'an open decision');
  }

  get options(): readonly Choice[] {
    return 'options' in this.decision ? this.decision.options : [];
  }

  get keys(): string[] {
    return this.options.map(({ key }) => key);
  }

  get log(): string[] {
    return this.events.flatMap(({ text }) => text ?? []);
  }

  /** Why an option is dimmed. */
  barred(key: string): string | undefined {
    return this.decision.kind === 'one'
      ? this.decision.barred?.find((option) => option.key === key)?.reason
      : undefined;
  }

  id(letter: string): string {
    return this.ids[letter] ?? letter;
  }

  hero(letter: string): Hero {
    return this.scene.hero(this.id(letter));
  }

  /** Nothing, once it is dead. */
  monster(letter: string): Monster | undefined {
    return this.state.monsters.find(({ id }) => id === this.id(letter));
  }

  view(...seats: Seat[]): View {
    return this.engine.rules.view(this.state, seats);
  }

  /**
   * Scripts the next rolls of each colour, as in `{ red: '1/3~', black: 'surge enhancement blank' }`: range/damage,
   * `~` for a surge, `X` for a miss. Unscripted, red, blue and white show 2/2, green 1/2, yellow 2/1, the rest blank.
   */
  roll(faces: Record<string, string>): this {
    for (const [die, names] of Object.entries(faces)) (this.faces[die] ??= []).push(...names.split(' '));
    return this;
  }

  /** Scripts the next draws of each deck, by the deck's name in its request. Unscripted, a draw takes the first card. */
  draw(cards: Record<string, string>): this {
    for (const [deck, ids] of Object.entries(cards)) (this.cards[deck] ??= []).push(...ids.split(' '));
    return this;
  }

  /** Changes the position by hand, between steps. */
  arrange(change: (state: State, scene: Scene<State>) => void): this {
    if (!this.engine.betweenSteps) throw new Error('A position can be arranged only between steps');
    const position = JSON.parse(JSON.stringify(this.engine.position())) as Position<State>;
    change(position.checkpoint, new Scene(this.content, position.checkpoint));
    this.engine = this.load(position);
    return this;
  }

  /** Scripted faces that no roll has used yet. */
  get unrolled(): string[] {
    return Object.values(this.faces).flat();
  }

  /** Answers the first open decision, or a hero's. */
  answer(answer: Answer, letter?: string): this {
    const seat = letter ? this.id(letter) : this.decision.seat;
    try {
      this.record(this.engine.answer(seat, answer));
    } catch (cause) {
      const asked = this.open.map((open) => `${open.seat} ${open.topic}`).join(', ');
      const keys = this.open.length > 0 ? this.keys.filter((key) => !key.startsWith('move:')).join(' ') : '';
      throw new Error(`${JSON.stringify(answer)}: ${(cause as Error).message} Open: ${asked}. Options: ${keys}`, {
        cause,
      });
    }
    this.engine = this.load(JSON.parse(JSON.stringify(this.engine.position())) as Position<State>);
    return this.answerRoutine();
  }

  /** Starts a hero's turn if need be, and declares: run, battle, advance, ready-move or ready-attack. */
  declare(action: string, letter?: string): this {
    if (this.decision.topic === 'next') this.answer('begin', letter);
    return this.answer(`declare:${action}`);
  }

  move(letter: string): this {
    return this.answer(`move:${this.at(letter)}`);
  }

  /** The option that attacks a figure: with the weapon named, or the first on offer. It serves for Guard and the like too. */
  attackOn(letter: string, weapon?: string): Choice | undefined {
    return this.options.find(
      ({ action }) =>
        action.type === 'attack' &&
        action.plan.target === this.id(letter) &&
        (!weapon || action.plan.weapon === weapon),
    );
  }

  attack(letter: string, weapon?: string): this {
    return this.answer(this.attackOn(letter, weapon)?.key ?? `an attack on ${letter}`);
  }

  /** Ends the turns of all the heroes, and lets the monsters act, up to the first question of another kind or the next round. */
  endRound(): this {
    const { round } = this.state;
    while (this.state.round === round && ['next', 'turn'].includes(this.open[0]?.topic ?? '')) this.answer('end');
    return this;
  }

  private answerRoutine(): this {
    const [decision] = this.open;
    const order = decision?.standing?.order ?? '';
    if (decision?.kind !== 'one' || !ROUTINE.includes(order) || this.asks.includes(order)) return this;
    const plain = decision.options.find(({ key }) => key !== 'add-die');
    return this.answer(decision.suggested === 'add-die' ? must(plain, 'a plain answer').key : decision.suggested);
  }

  private record({ steps, events }: Progress<State>): void {
    for (const step of steps) this.engine.rules.check(step.state);
    this.events.push(...([...steps.flatMap((step) => step.events), ...events] as DungeonEvent[]));
  }

  private load(position: Position<State>): Engine<State, View> {
    return new Engine(this.rules, position, { script: (request) => this.chance(request) });
  }

  private chance(request: ChanceRequest): number[] | string {
    if (request.type === 'draw') {
      const card = this.cards[request.deck]?.shift() ?? must(request.among[0], 'a card');
      if (!request.among.includes(card)) throw new Error(`The ${request.deck} deck has no ${card}`);
      return card;
    }
    return request.dice.map(({ id }) => {
      const name = this.faces[id]?.shift() ?? USUAL[id] ?? 'blank';
      const face = dieOf(this.content, id).faces.findIndex((each) => faceName(each) === name);
      if (face < 0) throw new Error(`The ${id} die has no face ${name}`);
      return face;
    });
  }
}
