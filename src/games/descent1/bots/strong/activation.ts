import { must } from '../../../../kernel/lists';
import type { Monster } from '../../model/state';
import { heroesInDungeon } from '../../overlord/advice';
import { budgetOf } from '../../rules/paying';
import { currentTurn } from '../../rules/phases';
import { Scene } from '../../rules/scene';
import { called, chiefTarget, firstKeyOf, stepsOf, weightiest } from './course';
import { OverlordJudge } from './overlord-judge';
import { type Budget, type Course, type Means, TurnSearch } from './search';
import { Shots } from './shots';
import type { Thinking, Thought } from './thinking';
import type { OverlordWeights } from './weights';

const FOR_A_PLACE = {
  approach: 'From there it can close with the heroes next turn.',
  exposure: 'The heroes will find it harder to attack there.',
  crowding: 'That leaves room for the monsters that have yet to attack.',
  blocking: "There it stands in the heroes' way, and time is on your side.",
};

/** The rest of one monster's activation, as the search would play it. */
export class Activation {
  readonly scene: Scene;
  readonly monster: Monster;
  private readonly judge: OverlordJudge;
  private readonly search: TurnSearch;

  constructor(
    { content, view, decision }: Pick<Thinking, 'content' | 'view'> & Partial<Thinking>,
    id: string,
    weights: OverlordWeights,
    budget: Budget,
  ) {
    const monsters = view.monsters.map((monster) => (monster.id === id ? { ...monster } : monster));
    this.scene = new Scene(content, { ...view, monsters });
    this.monster = must(
      monsters.find((monster) => monster.id === id),
      'the monster',
    );
    const offered = decision?.options.flatMap(({ action }) =>
      action.type === 'attack' && !action.card ? action.plan : [],
    );
    this.judge = new OverlordJudge(this.scene, this.monster, weights);
    this.search = new TurnSearch(
      this.scene,
      this.monster,
      new Shots(this.scene, this.monster, offered),
      this.judge,
      budget,
    );
  }

  best(movement: number, attacks: number): Course {
    const means: Means = { movement, attacks, fatigue: 0, orders: 0 };
    return must(this.search.best(means), 'a plan');
  }

  hint(course: Course): ReturnType<Thought['hint']> {
    const steps = stepsOf(this.scene, this.monster, course);
    return { steps: steps.length > 0 ? steps : [{ text: 'End the activation' }], reason: this.reasonFor(course) };
  }

  private reasonFor({ line, last }: Course): string {
    const { scene, monster, judge } = this;
    const [now, then] = [judge.merits(monster.at ?? 0), judge.merits(last?.pose ?? 0)];
    const places = (Object.keys(FOR_A_PLACE) as (keyof typeof FOR_A_PLACE)[]).map(
      (merit) => [then[merit] - now[merit], FOR_A_PLACE[merit]] as const,
    );
    const shot = line.legs.find((leg) => leg.shot)?.shot;
    const chief = shot && chiefTarget(scene, monster, shot);
    if (!chief) return weightiest(places, 'It is well placed where it is.');
    const name = called(scene, chief.figure);
    const attack =
      chief.kill >= 0.25
        ? `This attack has a fair chance to kill ${name}.`
        : judge.helpersOn(chief.figure) > 0
          ? `Other monsters can attack ${name} too, and together they do the most toward a kill.`
          : `Wounds on ${name} are worth the most conquest.`;
    return weightiest([[line.gain, attack], ...places], attack);
  }
}

/** The best plan for the monster that is acting, unless the standard bot's answer is to stand. */
export function thinkForMonster(thinking: Thinking, weights: OverlordWeights): Thought | undefined {
  const { content, view, decision, lookahead } = thinking;
  const turn = currentTurn(view);
  const isMonster = view.monsters.some(({ id, at }) => id === turn?.figure && at !== null);
  const hasCard = decision.options.some(({ advised }) => advised);
  if (!turn || !isMonster || hasCard || heroesInDungeon(new Scene(content, view)).length === 0) return undefined;
  if (!decision.options.some(({ action }) => action.type === 'move' || action.type === 'attack')) return undefined;
  const activation = new Activation(thinking, turn.figure, weights, lookahead);
  const movement = budgetOf(activation.scene, activation.monster, turn);
  // A stunned master moves or attacks.
  const strike = turn.stunned ? activation.best(0, turn.attacks) : undefined;
  const course = strike?.line.legs.length ? strike : activation.best(movement, strike ? 0 : turn.attacks);
  const isIdle = course.line.legs.length === 0 && turn.spent.attacks === 0;
  const opens = isIdle && decision.options.some(({ action }) => action.type === 'door' && action.open);
  if (opens && String(thinking.standard()).startsWith('door:')) return undefined;
  const answer = firstKeyOf(course, activation.monster) ?? 'end';
  return decision.options.some(({ key }) => key === answer)
    ? { answer, hint: () => activation.hint(course) }
    : undefined;
}
