import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { type Distances, UNREACHABLE } from '../../../grid/grid';
import type { PickOne } from '../../../kernel/decision';
import { must } from '../../../kernel/lists';
import type { Action, Choice } from '../model/actions';
import type { Content } from '../model/cards';
import type { Hero, Monster, Turn, View } from '../model/state';
import { currentTurn } from '../rules/phases';
import { Scene } from '../rules/scene';
import { woundsLeft } from '../rules/stats';

type Of<Type extends Action['type']> = Choice & { action: Action & { type: Type } };

/** The furthest that a boulder is likely to roll. */
const BOULDER_RUN = 5;

/** A hero's turn as a bot sees it. The hero is a copy, so it can be stood in other places to try them. */
export class Outlook {
  readonly scene: Scene<View>;
  readonly hero: Hero;
  readonly turn: Turn;
  private lanes: Map<Cell, number> | undefined;
  private foes: Monster[] | undefined;

  constructor(
    content: Content,
    view: View,
    readonly decision: PickOne<Action>,
  ) {
    const heroes = view.heroes.map((hero) => (hero.id === decision.seat ? { ...hero } : hero));
    this.scene = new Scene(content, { ...view, heroes });
    this.hero = this.scene.hero(decision.seat);
    this.turn = must(currentTurn(view), 'a turn');
  }

  get woundsLeft(): number {
    return woundsLeft(this.scene, this.hero);
  }

  /** The monsters that fight, and any thing that the quest wants broken. */
  get hostiles(): Monster[] {
    const { scene } = this;
    return (this.foes ??= scene.state.monsters.filter(
      (monster) => !monster.owner && (monster.leader ?? !scene.isInert(monster)),
    ));
  }

  get shoots(): boolean {
    return this.hero.equipped.some((id) => (this.scene.item(id).weapon?.type ?? 'melee') !== 'melee');
  }

  /** The first of some actions that can be declared. */
  declaring(...actions: string[]): string {
    return actions.map((action) => this.offered(`declare:${action}`)).find(Boolean) ?? this.decision.suggested;
  }

  /** The key, if it is on offer for no more than so much fatigue. */
  offeredWithin(key: string, fatigue = 0): string | undefined {
    const action = this.decision.options.find((option) => option.key === key)?.action;
    return action && (!('price' in action) || (action.price?.fatigue ?? 0) <= fatigue) ? key : undefined;
  }

  /** The key, if it is on offer. */
  offered(key: string): string | undefined {
    return this.decision.options.some((option) => option.key === key) ? key : undefined;
  }

  optionsOf<Type extends Action['type']>(type: Type): Of<Type>[] {
    return this.decision.options.filter((option): option is Of<Type> => option.action.type === type);
  }

  from<Answer>(pose: Pose, ask: () => Answer): Answer {
    const real = this.hero.at;
    this.hero.at = pose;
    const answer = ask();
    this.hero.at = real;
    return answer;
  }

  /** Steps to a space. Where obstacles close every way, as in a room that turns, it counts as if they did not. */
  wayTo(cell: Cell): Distances {
    const { board } = this.scene;
    const way = board.wayTo(cell);
    return (from) => {
      const steps = way(from);
      return steps < UNREACHABLE ? steps : 100 + Math.min(board.grid.distancesFrom(cell)(from), 150);
    };
  }

  /** The wounds to fear from ending the turn where a boulder or a crushing wall is about to be. */
  crushAt(cell: Cell): number {
    const { board, state } = this.scene;
    if (!state.map.movers?.length) return 0;
    this.lanes ??= new Map(
      state.map.movers.flatMap(({ kind, cells, heading }) => {
        const lane: [Cell, number][] = [];
        for (let front = cells, steps = 1; steps <= (kind === 'boulder' ? BOULDER_RUN : 1); steps++) {
          if (!front.every((each) => board.grid.touches(each, each + heading))) break;
          front = front.map((each) => each + heading);
          const isFatal = (each: Cell): boolean => kind === 'boulder' || !board.grid.touches(each, each + heading);
          lane.push(...front.map((each): [Cell, number] => [each, isFatal(each) ? 2 * (BOULDER_RUN + 1 - steps) : 1]));
        }
        return lane.reverse();
      }),
    );
    return this.lanes.get(cell) ?? 0;
  }

  stepsTo(monster: Monster, from = this.hero.at): number {
    return from === null ? UNREACHABLE : this.wayTo(this.scene.cellsOf(monster)[0] ?? 0)(from);
  }
}
