import { pointIn, type Seat } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Choice, TableDecision } from '../model/actions';
import type { Offer } from '../model/hooks';
import type { Activation, Figure, Phase } from '../model/state';
import { sampleOf, samplesOf } from './aiming';
import type { Battle } from './battle';
import { hasDeedLeft, offersFor } from './offers';
import type { Scene } from './scene';
import { limitOn } from './stats';

const ACTIONS = 2;

export interface Acting extends Phase {
  kind: 'activation';
  figure: string;
  /** The first half of a group activation: one move, and the figure then waits for the others. */
  moveOnly?: boolean;
}

export const acting = (figure: Figure, moveOnly = false): Acting => ({
  kind: 'activation',
  figure: figure.id,
  ...(moveOnly && { moveOnly }),
});

export function* beginActivation(battle: Battle, figure: Figure): Flow<Activation> {
  const activation = { actions: ACTIONS, spent: 0, moves: 0, deeds: 0 };
  figure.activated = true;
  figure.activation = activation;
  battle.emit({ type: 'activated', figure: figure.id });
  yield* battle.open('activating', figure, { activation });
  activation.actions = Math.min(activation.actions, limitOn(battle, figure, 'actions')?.amount ?? activation.actions);
  return activation;
}

export function* endActivation(battle: Battle, figure: Figure): Flow {
  if (!battle.isHere(figure)) return;
  delete figure.activation;
  yield* battle.open('activated', figure, {});
}

/** Ends what is left of an activation, as some spells do. */
export function forfeitActions({ activation }: Figure): void {
  if (activation) activation.actions = 0;
}

export function pay(activation: Activation, cost: Offer['cost']): void {
  if (cost !== 'free') activation.spent++;
  if (cost === 'move') activation.moves++;
  if (cost === 'action') activation.deeds++;
}

function promptFor({ name }: Figure, activation: Activation, moveOnly: boolean): string {
  if (moveOnly) return `${name} moves with the group.`;
  const left = activation.actions - activation.spent;
  if (left > 1) return `${name} has ${left} actions: a move, and ${left - 1} of any kind.`;
  return hasDeedLeft(activation) ? `${name} has 1 action left.` : `${name} may still move.`;
}

function decisionFor(
  scene: Scene,
  seat: Seat,
  prompt: string,
  offers: readonly Offer[],
): TableDecision & { kind: 'one' } {
  const choiceOf = ({ key, label, action }: Offer): Choice => ({ key, label, action });
  const open = offers.filter(({ barred }) => !barred).map(choiceOf);
  const points = open.filter(({ action }) => action.aim);
  const samples = points.flatMap((choice) =>
    samplesOf(scene, must(choice.action.aim, 'an aim')).map((point) => sampleOf(scene, choice, point)),
  );
  return {
    kind: 'one',
    seat,
    topic: 'act',
    prompt,
    options: [
      ...open.filter(({ action }) => !action.aim),
      ...samples,
      { key: 'end', label: 'Done', action: { type: 'end' } },
    ],
    points,
    barred: offers.flatMap((offer) => (offer.barred ? { ...choiceOf(offer), reason: offer.barred } : [])),
    suggested: 'end',
  };
}

/** One step of a commanded figure's activation: its beginning, one action, or its end. */
export function* runActivation(battle: Battle, phase: Acting): Flow {
  const figure = battle.find(phase.figure);
  if (!figure) {
    battle.finish(phase);
    return;
  }
  const { activation, side } = figure;
  if (!activation) {
    // A spell may have taken its turn while it waited on the stack.
    if (figure.activated) {
      battle.finish(phase);
      return;
    }
    const begun = yield* beginActivation(battle, figure);
    if (begun.actions > 0 && battle.isHere(figure)) yield* battle.open('readied', figure, { activation: begun });
    return;
  }
  const { moveOnly = false } = phase;
  if (side !== null && activation.spent < (moveOnly ? Math.min(1, activation.actions) : activation.actions)) {
    const offers = battle.whileStill(() => offersFor(battle, figure, activation, moveOnly));
    const prompt = promptFor(figure, activation, moveOnly);
    const decision = battle.whileStill(() => decisionFor(battle, side, prompt, offers));
    const answer = yield* ask(decision);
    const aimed = pointIn(decision, answer);
    const offer = offers.find(({ key, barred }) => !barred && key === (aimed?.option.key ?? answer));
    if (offer) {
      if ((yield* offer.run(battle, aimed?.point ?? figure.at) ?? []) !== false) pay(activation, offer.cost);
      yield* battle.open('acted', figure, {});
      return;
    }
    // A figure that does not move with its group has let that action go.
    if (moveOnly && activation.actions > 1) pay(activation, 'stand-in');
  }
  battle.finish(phase);
  if (!moveOnly) yield* endActivation(battle, figure);
}
