// A beginner: it knows where to go and how to shop, but fights whatever is in front of it and sits on its cards.
import type { PickOne } from '../../../kernel/decision';
import { maxBy } from '../../../kernel/lists';
import type { Bot } from '../../scenario';
import type { Action, Choice, DungeonDecision } from '../model/actions';
import type { Content } from '../model/cards';
import { OVERLORD } from '../model/overlord';
import type { View } from '../model/state';
import { HAND_LIMIT } from '../overlord/hand';
import { promiseOf } from '../rules/forecast';
import { currentTurn } from '../rules/phases';
import { Scene } from '../rules/scene';

/** A hero remembers its feats once it has so many wounds. */
const BADLY_HURT = 7;
/** The overlord plays cards in one round of so many, and when its hand is about to overflow. */
const ROUNDS_A_CARD = 2;
/** Even a beginner sees that an attack worth less will do nothing. */
const HOPELESS = 0.75;

function isHeldBack(content: Content, view: View, seat: string, { action }: Choice): boolean {
  if (seat === OVERLORD)
    return action.type === 'play' && view.round % ROUNDS_A_CARD !== 0 && (view.overlord?.handSize ?? 0) < HAND_LIMIT;
  const isFeat = (action.type === 'use' || action.type === 'attack') && (action.card ?? '') in content.feats;
  const isHurt = view.heroes.some(({ id, wounds }) => id === seat && wounds >= BADLY_HURT);
  // It will not give up its move for a second attack.
  const isBattle = action.type === 'declare' && action.action === 'battle';
  return action.type === 'add-die' || isBattle || (isFeat && !isHurt);
}

/** The decision as a beginner reads it, with what it holds back left out. */
function narrowed(content: Content, view: View, decision: PickOne<Action>): PickOne<Action> {
  const options = decision.options.filter((option) => !isHeldBack(content, view, decision.seat, option));
  if (options.length === 0 || options.length === decision.options.length) return decision;
  const suggestion =
    options.find(({ key }) => key === decision.suggested) ??
    options.find(({ advised }) => advised) ??
    options.find(({ action }) => ['declare', 'pass', 'end'].includes(action.type)) ??
    options[0];
  return { ...decision, options, suggested: suggestion?.key ?? decision.suggested };
}

/** An attack from where it stands, on whoever is least hurt. */
function nearestBlow(content: Content, view: View, { options }: PickOne<Action>): string | undefined {
  const scene = new Scene(content, view);
  const attacker = scene.figure(currentTurn(view)?.figure);
  const blows = options.flatMap(({ key, action }) => {
    if (!attacker || action.type !== 'attack' || action.card) return [];
    const promise = promiseOf(scene, attacker, action.plan);
    return promise > HOPELESS ? { key, promise, wounds: scene.figure(action.plan.target)?.wounds ?? 0 } : [];
  });
  return maxBy(blows, ({ promise, wounds }) => promise / 100 - wounds)?.key;
}

export function easyBot(content: Content, standard: Bot<View>): Bot<View> {
  return (view, asked, random) => {
    const whole = asked as DungeonDecision;
    if (whole.kind !== 'one') return standard(view, whole, random);
    const decision = narrowed(content, view, whole);
    const answer = standard(view, decision, random);
    if (decision.topic !== 'turn' && decision.topic !== 'monster') return answer;
    const action = decision.options.find(({ key }) => key === answer)?.action;
    if (action?.type !== 'move' && (action?.type !== 'attack' || action.card)) return answer;
    // Its monsters stay where they struck.
    const hasStruck = decision.seat === OVERLORD && action.type === 'move' && currentTurn(view)?.spent.attacks;
    return nearestBlow(content, view, decision) ?? (hasStruck ? 'end' : answer);
  };
}
