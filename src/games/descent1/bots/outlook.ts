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

/** A hero's turn as a bot sees it. The hero is a copy, so it can be stood in other places to try them. */
export class Outlook {
  readonly scene: Scene<View>;
  readonly hero: Hero;
  readonly turn: Turn;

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

  get hostiles(): Monster[] {
    return this.scene.state.monsters.filter((monster) => !monster.owner && !this.scene.isInert(monster));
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

  stepsTo(monster: Monster, from = this.hero.at): number {
    return from === null ? UNREACHABLE : this.wayTo(this.scene.cellsOf(monster)[0] ?? 0)(from);
  }
}
