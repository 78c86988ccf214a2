import type { Seat } from '../../../kernel/decision';
import { append, flatMap, must, overlap, sumBy } from '../../../kernel/lists';
import { type Board, boardOf } from '../geometry/board';
import { type Body, INCH, overlapping, ring, touching } from '../geometry/point';
import { Shape } from '../geometry/shape';
import { type Screen, sees } from '../geometry/sight';
import type { Content, EffectCard, GearCard, Profile, SpellCard, Tag } from '../model/cards';
import type { Asked, Attack, Deed, Hooks, Obstacle, Part, Sums } from '../model/hooks';
import type { Field, Figure, Mark, Options, State, Treasure } from '../model/state';
import type { Item } from '../model/warband';

/** A card's hooks, with the mark or the gear that they came by. */
export interface Listener {
  card: EffectCard | GearCard;
  hooks: Hooks<never>;
  source: unknown;
  holder: Figure | undefined;
}

export const total = (parts: readonly Part[]): number => sumBy(parts, ({ amount }) => amount);

type Watcher = Pick<Listener, 'card' | 'hooks'>;
type Watchers = Record<'items' | 'effects', ReadonlyMap<string, Watcher>>;

const watchers = new WeakMap<Content, Watchers>();

/** The few cards that watch the whole table. Every question about a figure looks for them on all the others. */
function watchersIn(content: Content): Watchers {
  const known = watchers.get(content);
  if (known) return known;
  const among = (cards: Readonly<Record<string, Listener['card']>>): Map<string, Watcher> =>
    new Map(Object.entries(cards).flatMap(([id, card]) => (card.watch ? [[id, { card, hooks: card.watch }]] : [])));
  const found = { items: among(content.gear), effects: among(content.effects) };
  watchers.set(content, found);
  return found;
}

const veilShapes = new WeakMap<object, Shape>();

function shapeOf({ outline, at, radius = 0 }: Mark): Shape {
  const key = outline ?? must(at, 'the place of a veil');
  const shape = veilShapes.get(key) ?? new Shape(outline ?? ring(must(at, 'a place'), radius, 12));
  veilShapes.set(key, shape);
  return shape;
}

/** What has been worked out about a table that is holding still. */
interface Heard {
  listeners: Map<Figure, readonly Listener[]>;
  tags: Map<Figure, readonly Tag[]>;
  watching?: readonly Listener[];
}

/** Answers questions about a table, for the rules, the bots and the page alike. It changes nothing. */
export class Scene {
  private heard: Heard | undefined;

  constructor(
    readonly content: Content,
    readonly state: State,
  ) {}

  /** What a bot reckons that so much damage to a figure is worth, if it has a reckoning of its own. */
  lossOf?(figure: Figure, damage: number): number;

  /** Promises that no card comes or goes from now on, so who listens to a figure is worked out only once. */
  holdStill(): this {
    this.heard = { listeners: new Map(), tags: new Map() };
    return this;
  }

  /** As `holdStill`, for as long as some questions take. */
  whileStill<T>(questions: () => T): T {
    this.holdStill();
    try {
      return questions();
    } finally {
      this.heard = undefined;
    }
  }

  get field(): Field {
    return this.state.field;
  }

  get options(): Options {
    return this.state.options;
  }

  get figures(): Figure[] {
    return this.state.field.figures;
  }

  get board(): Board {
    return boardOf(this.state.field.terrain);
  }

  /** Nothing, if it is not on the table. */
  find(id: string | undefined | null): Figure | undefined {
    return this.figures.find((figure) => figure.id === id);
  }

  figure(id: string): Figure {
    return must(this.find(id), `the figure ${id}`);
  }

  isHere(figure: Figure): boolean {
    return this.figures.includes(figure);
  }

  profileOf({ profile }: { profile: string }): Profile {
    return must(this.content.profiles[profile], `the profile ${profile}`);
  }

  gearCard({ id }: Item): GearCard {
    return must(this.content.gear[id], `the item ${id}`);
  }

  effect(id: string): EffectCard {
    return must(this.content.effects[id], `the effect ${id}`);
  }

  spell(id: string): SpellCard {
    return must(this.content.spells[id], `the spell ${id}`);
  }

  /** The cards that a figure holds: its traits, its gear with their upgrades, and its marks. */
  held(figure: Figure): Listener[] {
    const held: Listener[] = [];
    const hold = (card: EffectCard | GearCard, source: unknown): unknown =>
      held.push({ card, hooks: card, source, holder: figure });
    for (const id of this.profileOf(figure).traits ?? []) hold(this.effect(id), { id });
    for (const gear of figure.gear) {
      const card = this.gearCard(gear);
      // An arrow speaks only when it is shot.
      if (gear.spoiled || card.kind === 'arrow') continue;
      if (!gear.idle) hold(card, gear);
      for (const id of gear.upgrades ?? []) hold(this.effect(id), { id, ref: gear.key });
    }
    for (const mark of figure.marks) hold(this.effect(mark.id), mark);
    return held;
  }

  /** All that bears on a figure: what it holds, the arrow that it is shooting, and whatever watches the table. */
  listeners(figure: Figure, attack?: Attack): readonly Listener[] {
    const arrow = attack?.by === figure ? attack.arrow : undefined;
    const known = arrow ? undefined : this.heard?.listeners.get(figure);
    if (known) return known;
    const listeners = this.held(figure);
    if (arrow) {
      const card = this.gearCard({ id: arrow });
      listeners.push({ card, hooks: card, source: { id: card.id, key: card.id }, holder: figure });
    } else this.heard?.listeners.set(figure, listeners);
    append(listeners, this.heard ? (this.heard.watching ??= this.watching()) : this.watching());
    return listeners;
  }

  private watching(): Listener[] {
    const listeners: Listener[] = [];
    const { items, effects } = watchersIn(this.content);
    const watch = (watcher: Watcher | undefined, source: unknown, holder?: Figure): unknown =>
      watcher && listeners.push({ card: watcher.card, hooks: watcher.hooks, source, holder });
    for (const holder of this.figures) {
      for (const gear of holder.gear) watch(items.get(gear.id), gear, holder);
      for (const mark of holder.marks) watch(effects.get(mark.id), mark, holder);
    }
    for (const mark of this.field.marks) watch(effects.get(mark.id), mark);
    return listeners;
  }

  /** What each listener that has a certain hook answers. */
  answers<Ask extends object, Answer>(
    figure: Figure,
    hookOf: (hooks: Hooks<never>) => ((asked: Asked<never> & Ask) => Answer) | undefined,
    ask: Ask,
  ): { card: Listener['card']; answer: Answer }[] {
    const answers = [];
    for (const { card, hooks, source, holder } of this.listeners(figure, (ask as { attack?: Attack }).attack)) {
      const hook = hookOf(hooks);
      if (hook) answers.push({ card, answer: hook({ scene: this, figure, source: source as never, holder, ...ask }) });
    }
    return answers;
  }

  /** The terms that cards add to a sum, each under its card's name. */
  parts<Name extends keyof Sums>(name: Name, figure: Figure, ask: Sums[Name]): Part[] {
    const parts: Part[] = [];
    for (const { card, answer } of this.answers(figure, ({ add }) => add?.[name], ask))
      if (answer !== 0) parts.push({ name: card.name, amount: answer });
    return parts;
  }

  /** All that the hooks of one name list for a figure. */
  gathered<Name extends 'offers' | 'tripwires' | 'obstacles' | 'eyes'>(
    name: Name,
    figure: Figure,
  ): ReturnType<NonNullable<Hooks<never>[Name]>> {
    const lists = this.answers<object, unknown[]>(figure, (hooks) => hooks[name], {});
    return flatMap(lists, ({ answer }) => answer) as ReturnType<NonNullable<Hooks<never>[Name]>>;
  }

  /** The discs that a figure cannot enter. One that it is already in cannot hold it. */
  obstaclesTo(figure: Figure): Obstacle[] {
    return this.gathered('obstacles', figure).filter((disc) => !overlapping(disc, figure));
  }

  is(figure: Figure, ...tags: Tag[]): boolean {
    let own = this.heard?.tags.get(figure);
    if (!own) {
      own = flatMap(this.held(figure), ({ card }) => card.tags ?? []);
      this.heard?.tags.set(figure, own);
    }
    return overlap(own, tags);
  }

  /** Why a card forbids a figure to do something. */
  bar(figure: Figure, deed: Deed, spell?: string): string | undefined {
    return this.answers(figure, ({ bars }) => bars, { deed, spell }).find(({ answer }) => answer)?.answer;
  }

  /** Why a card forbids one figure to pick out another. */
  shield(target: Figure, by: Figure, from: 'attack' | 'spell'): string | undefined {
    return this.answers(target, ({ shields }) => shields, { by, from }).find(({ answer }) => answer)?.answer;
  }

  markOn(figure: Figure, id: string): Mark | undefined {
    return figure.marks.find((mark) => mark.id === id);
  }

  others(figure: Figure): Figure[] {
    return this.figures.filter((other) => other !== figure);
  }

  commandedBy(seat: Seat): Figure[] {
    return this.figures.filter(({ side }) => side === seat);
  }

  /** Uncontrolled creatures are the enemies of every warband, and never of each other. */
  enemiesOf(figure: Figure): Figure[] {
    return this.figures.filter(({ side }) => side !== figure.side);
  }

  friendsOf(figure: Figure): Figure[] {
    return this.figures.filter((other) => other !== figure && other.side === figure.side);
  }

  /** The enemies that it is in combat with. */
  foesOf(figure: Figure): Figure[] {
    const near = this.figures.filter((other) => other.side !== figure.side && touching(figure, other));
    return near.length === 0 || this.is(figure, 'aloof') ? [] : near.filter((other) => !this.is(other, 'aloof'));
  }

  inCombat(figure: Figure): boolean {
    return this.foesOf(figure).length > 0;
  }

  /** Why it cannot do what takes a moment's peace, if it is in combat. */
  combatBar(figure: Figure): string | undefined {
    return this.inCombat(figure) ? `${figure.name} is in combat.` : undefined;
  }

  /** A spell has put it under another's command. */
  isControlled({ marks }: Figure): boolean {
    return marks.some(({ id }) => this.effect(id).controls);
  }

  isCaster({ role }: Figure): boolean {
    return role === 'wizard' || role === 'apprentice';
  }

  treasureOf({ id }: Figure): Treasure | undefined {
    return this.field.treasures.find(({ carrier }) => carrier === id);
  }

  get looseTreasures(): Treasure[] {
    return this.field.treasures.filter(({ carrier }) => carrier === null);
  }

  sees(a: Body, b: Body): boolean {
    const veils: Screen[] = [];
    for (const mark of this.field.marks) {
      const { hides } = this.effect(mark.id);
      if (hides) veils.push({ shape: shapeOf(mark), height: (mark.at?.z ?? 0) + hides * INCH });
    }
    return sees(this.board, veils, a, b);
  }
}
