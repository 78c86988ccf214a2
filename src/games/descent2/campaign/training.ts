import type { Barred } from '../../../kernel/decision';
import { askAny, type Flow } from '../../../kernel/flow';
import { countOf, countWhere, maxBy, must } from '../../../kernel/lists';
import type { Action, Choice, QuestDecision } from '../model/action';
import type { Power, Quest, Scene } from '../model/powers';
import type { Figure, Phase } from '../model/state';
import { DONE, outfit, outfitChoices } from './shopping';
import { CAMPAIGN_LENGTH } from './story';

type Train = Extract<Phase, { kind: 'train' }>;

export const UNIVERSAL = 'universal';
export const TOP_XP = 3;
export const CARDS_BEFORE_TOP = 3;

function forSale(game: Scene, learner: Figure): Power[] {
  const { owned } = game.state.overlord;
  return Object.values(game.content.powers).filter(({ id, kind, calling, xp = 0, copies = 1 }) => {
    if (xp === 0) return false;
    return learner.kind === 'hero'
      ? kind === 'skill' && calling === learner.calling && !learner.cards.includes(id)
      : kind === 'overlord' && countOf(owned, id) < copies;
  });
}

function whyNot(game: Scene, learner: Figure, { kind, calling, xp = 0 }: Power): string | undefined {
  if (kind === 'overlord' && calling !== UNIVERSAL) {
    const own = game.state.overlord.owned.map((id) => game.power(id)).filter((card) => card.calling === calling);
    if (xp === 2 && countWhere(own, (card) => card.xp === 1) < 2) return 'It needs two 1 XP cards of its class.';
    if (xp === TOP_XP && own.length < CARDS_BEFORE_TOP) return 'It needs three cards of its class.';
  }
  return xp > learner.xp ? `It costs ${xp} XP.` : undefined;
}

/** Of the cards that are worth having, the dearest. After a first skill or two, a hero saves for a better one. */
function advice(game: Scene, learner: Figure, open: readonly Power[]): Power | undefined {
  const { campaign, log, overlord } = game.state;
  const isLastChance = !campaign || log.length >= CAMPAIGN_LENGTH - 1;
  const kin = ({ calling }: Power): number =>
    countWhere(overlord.owned, (id) => game.power(id).calling === calling) * (calling === UNIVERSAL ? 0 : 0.1);
  const best = maxBy(open, (card) => (card.xp ?? 0) + (card.favoured ? 1.5 : 0) + kin(card));
  return best && (isLastChance || best.favoured || learner.xp >= 3) ? best : undefined;
}

function decisionFor(game: Scene, learner: Figure): QuestDecision {
  const open: Power[] = [];
  const barred: Barred<Action>[] = [];
  const choiceOf = ({ id, name, xp = 0 }: Power): Choice => ({
    key: `learn:${id}`,
    label: `Learn ${name}`,
    action: { type: 'learn', card: id, cost: xp },
  });
  for (const card of forSale(game, learner)) {
    const reason = whyNot(game, learner, card);
    if (reason) barred.push({ ...choiceOf(card), reason });
    else open.push(card);
  }
  const advised = advice(game, learner, open);
  const options = [...open.map(choiceOf), ...outfitChoices(game, learner), DONE];
  return {
    kind: 'one',
    seat: learner.id,
    topic: 'train',
    prompt: `${learner.name} has ${learner.xp} XP.`,
    sideBySide: true,
    options,
    barred,
    suggested: advised ? choiceOf(advised).key : DONE.key,
  };
}

export function* spendXp(game: Quest, { done }: Train): Flow {
  const { overlord, phases } = game.state;
  const learners = [...game.heroes, overlord.self].filter(({ id }) => !done.includes(id));
  if (learners.length === 0) {
    phases.pop();
    return;
  }
  const decisions = learners.map((learner) => decisionFor(game, learner));
  const { seat, answer } = yield* askAny(decisions);
  const learner = must(
    learners.find(({ id }) => id === seat),
    'the seat',
  );
  const decision = decisions[learners.indexOf(learner)];
  const { action } = must(
    decision?.kind === 'one' ? decision.options.find(({ key }) => key === answer) : undefined,
    'the choice',
  );
  if (action.type === 'end') {
    done.push(seat);
    return;
  }
  if (action.type !== 'learn') {
    outfit(game, learner, action);
    return;
  }
  const { id, name, xp = 0 } = game.power(action.card ?? '');
  learner.xp -= xp;
  game.state.log.at(-1)?.learnt.push({ seat, card: id, xp });
  (learner.kind === 'hero' ? learner.cards : overlord.owned).push(id);
  game.changed();
  game.say(`${learner.name} learns ${name}.`, { card: id });
}
