import type { Pose } from '../../../grid/base';
import { spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import type { PickOne } from '../../../kernel/decision';
import { maxBy, minBy, must } from '../../../kernel/lists';
import type { Bot } from '../../scenario';
import type { Action, Choice, DungeonDecision } from '../model/actions';
import type { Content } from '../model/cards';
import type { AttackPlan, Figure, Monster, Turn, View } from '../model/state';
import { attackWorth, harmWorth, strikingRange } from '../overlord/advice';
import { litGlyphs } from '../rules/footing';
import { currentTurn } from '../rules/phases';
import { Scene } from '../rules/scene';
import { woundsLeft } from '../rules/stats';
import { plansFor } from '../rules/targets';

type Move = Choice & { action: Extract<Action, { type: 'move' }> };

const PLACES_FOR_EACH_HERO = 5;
const PLACES_FOR_AN_AREA = 14;
const LONGEST_SHOT = 7;
/** An attack worth less is not worth standing still for. */
const TRIFLE = 0.15;

/** One monster's activation as the overlord sees it. The monster is a copy, so it can be stood in other places to try them. */
class Activation {
  private readonly scene: Scene<View>;
  private readonly monster: Monster;
  private readonly turn: Turn;
  private readonly here: Pose;
  private readonly foes: Figure[];
  private readonly moves: Move[];
  private readonly known = new Map<string, number>();

  constructor(
    content: Content,
    view: View,
    private readonly decision: PickOne<Action>,
  ) {
    this.turn = must(currentTurn(view), 'a turn');
    const monsters = view.monsters.map((monster) => (monster.id === this.turn.figure ? { ...monster } : monster));
    this.scene = new Scene(content, { ...view, monsters });
    this.monster = must(
      monsters.find(({ id }) => id === this.turn.figure),
      'the monster',
    );
    this.here = this.monster.at ?? 0;
    this.foes = this.scene.enemiesOf(this.monster);
    const left = woundsLeft(this.scene, this.monster);
    this.moves = decision.options.filter(
      (option): option is Move => option.action.type === 'move' && option.action.price.risk < left,
    );
  }

  answer(): string {
    const { turn } = this;
    const card = this.decision.options.find(({ advised, action }) => advised && action.type === 'play');
    return (
      card?.key ??
      (turn.attacks > 0 ? this.strike() : undefined) ??
      (turn.spent.attacks > 0 ? this.withdraw() : this.advance()) ??
      'end'
    );
  }

  private gap(pose: Pose, foe: Figure): number {
    let least = UNREACHABLE;
    for (const cell of this.scene.cellsOf(this.monster, pose))
      least = Math.min(least, spacesBetween(cell, foe.at ?? 0));
    return least;
  }

  private worthOf(plan: AttackPlan): number {
    const key = plan.area ? `${plan.from} ${plan.cell}` : `${plan.weapon} ${plan.target ?? ''} ${plan.distance}`;
    let worth = this.known.get(key);
    if (worth === undefined) this.known.set(key, (worth = attackWorth(this.scene, this.monster, plan)));
    return worth;
  }

  private worthFrom(pose: Pose): number {
    this.monster.at = pose;
    const worth = Math.max(0, ...plansFor(this.scene, this.monster).map((plan) => this.worthOf(plan)));
    this.monster.at = this.here;
    return worth;
  }

  /** A few promising places for each hero: near enough to hit, and cheap to reach. */
  private firingPlaces(): Set<Move> {
    const { scene, monster } = this;
    const range = strikingRange(scene, monster);
    const isMelee = range <= 2;
    const spreads = scene.has(monster, 'breath') || scene.has(monster, 'sweep');
    const ideal = isMelee ? range : 2;
    const places = new Set<Move>(this.moves.filter(({ action }) => scene.board.links.has(action.to)));
    for (const foe of this.foes) {
      const near = this.moves
        .map((move) => ({ move, gap: this.gap(move.action.to, foe) }))
        .filter(({ gap }) => gap <= (isMelee ? range : LONGEST_SHOT))
        .map(({ move, gap }) => ({
          move,
          price: Math.max(gap, ideal) + move.action.price.risk + move.action.price.movement / 8,
        }))
        .sort((a, b) => a.price - b.price);
      for (const { move } of near.slice(0, spreads ? PLACES_FOR_AN_AREA : isMelee ? 2 : PLACES_FOR_EACH_HERO))
        places.add(move);
    }
    return places;
  }

  private strike(): string | undefined {
    const attacks = this.decision.options.flatMap(({ key, action }) =>
      action.type === 'attack' ? { key, worth: this.worthOf(action.plan) } : [],
    );
    const now = maxBy(attacks, ({ worth }) => worth);
    const places = this.turn.stunned && now ? [] : [...this.firingPlaces()];
    const moved = places.map(({ key, action: { to, price } }) => ({
      key,
      worth: this.worthFrom(to) * this.turn.attacks - price.risk * 0.8 - price.movement * 0.03,
    }));
    const best = maxBy(moved, ({ worth }) => worth);
    const standing = (now?.worth ?? 0) * this.turn.attacks;
    if (best && best.worth > Math.max(standing, TRIFLE)) return best.key;
    // A hopeless attack is made last, from wherever the advance ends.
    return now && now.worth > 0 && (standing > TRIFLE || !this.advance()) ? now.key : undefined;
  }

  /** Toward the hero who is worth most for the walk, through any door that is in the way. */
  private advance(): string | undefined {
    const { scene, monster } = this;
    const flying = scene.has(monster, 'fly');
    const stepsTo = (cell: number, pose: Pose): number =>
      Math.min(...scene.cellsOf(monster, pose).map(scene.board.wayTo(cell, flying)));
    const prey = minBy(this.foes, (foe) => stepsTo(foe.at ?? 0, this.here) - harmWorth(scene, foe, 2));
    const goal = prey ? (prey.at ?? 0) : minBy(litGlyphs(scene), (cell) => stepsTo(cell, this.here));
    // A leader waits in its own hall until the heroes come near.
    if (goal === undefined || (monster.leader && !prey)) return undefined;
    const distance = stepsTo(goal, this.here);
    if (distance === UNREACHABLE) return undefined;
    const score = ({ action: { to, price } }: Move): number =>
      Math.max(1, stepsTo(goal, to)) + price.risk * 2 + price.movement * 0.01;
    const best = minBy(this.moves, score);
    const door = this.decision.options.find(({ action }) => {
      const shut =
        action.type === 'door' && action.open ? scene.state.map.doors.find(({ id }) => id === action.door) : undefined;
      const way = scene.board.wayTo(goal, flying);
      return (
        shut &&
        Math.min(way(shut.cells[0]), way(shut.cells[0] + shut.facing)) <
          (best ? Math.min(distance, score(best)) : distance)
      );
    });
    return door?.key ?? (best && score(best) < distance ? best.key : undefined);
  }

  /** What is left of its movement takes a shooter out of reach, and lets another monster have its place. */
  private withdraw(): string | undefined {
    const { scene, monster } = this;
    if (strikingRange(scene, monster) <= 2 || scene.has(monster, 'grapple') || scene.has(monster, 'aura'))
      return undefined;
    const room = (pose: Pose): number => Math.min(5, ...this.foes.map((foe) => this.gap(pose, foe)));
    const gain = ({ action: { to, price } }: Move): number =>
      room(to) - room(this.here) - price.risk * 3 - price.movement * 0.01;
    const best = maxBy(this.moves, gain);
    return best && gain(best) > 0 ? best.key : undefined;
  }
}

/**
 * Each monster goes where its attack is worth most, on exact odds, counting a wound for more on a hero who is worth
 * much or nearly dead. The cards are played as `overlord/advice.ts` suggests.
 */
export function overlordBot(content: Content): Bot<View> {
  return (view, asked) => {
    const decision = asked as DungeonDecision;
    return decision.kind === 'one' && decision.topic === 'monster'
      ? new Activation(content, view, decision).answer()
      : decision.suggested;
  };
}
