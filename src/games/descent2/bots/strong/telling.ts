import { type BaseSize, cornerOf, extentOf, type Pose } from '../../../../grid/base';
import { xOf, yOf } from '../../../../grid/cell';
import type { Answer, Decision, Point } from '../../../../kernel/decision';
import { maxBy } from '../../../../kernel/lists';
import { percent, plural } from '../../../../kernel/words';
import type { Plan, PlanStep } from '../../../planning';
import type { Action } from '../../model/action';
import type { Figure } from '../../model/state';
import { cellsOf } from '../../rules/figures';
import { pathTo } from '../../rules/routes';
import type { Goal } from './prospects';
import type { Searched, Thought } from './thinking';
import type { Use } from './uses';

function middleOf(size: BaseSize, pose: Pose): Point {
  const { width, height } = extentOf(size, pose);
  return { x: xOf(cornerOf(pose)) + width / 2, y: yOf(cornerOf(pose)) + height / 2 };
}

function attackText({ offer: { deed, aim }, finishes, damage }: Use, victim: Figure, me: Figure): string {
  const arm = me.kind === 'hero' && aim.weapon ? ` with ${aim.weapon.name}` : '';
  const how = deed.card ? `Use ${deed.label} on ${victim.name}` : `Attack ${victim.name}${arm}`;
  if (finishes < 0.05) return `${how}: ${damage.toFixed(1)} damage on average`;
  return `${how}: ${percent(finishes)} to ${victim.kind === 'hero' ? 'knock out' : 'defeat it'}`;
}

function useStep(use: Use, me: Figure): PlanStep {
  const { victim, offer, objective, finishes } = use;
  const { deed, aim } = offer;
  if (victim) return { text: attackText(use, victim, me), target: middleOf(victim.size, victim.pose) };
  const subject = aim.figure?.name ?? aim.label;
  const what =
    aim.door !== undefined && !deed.card && subject ? subject : `${deed.label}${subject ? `: ${subject}` : ''}`;
  const text = objective && finishes < 1 ? `${what}, ${percent(finishes)} to pass` : what;
  if (aim.figure) return { text, target: middleOf(aim.figure.size, aim.figure.pose) };
  return aim.cell === undefined ? { text } : { text, target: middleOf('1x1', aim.cell) };
}

function stepsOf({ search, plan }: Searched): PlanStep[] {
  const { me } = search;
  const { stop, moves, fatigue } = plan.walk;
  const steps = plan.uses.filter((use) => search.isFirst(plan, use)).map((use) => useStep(use, me));
  if (stop) {
    const entered = pathTo(stop).slice(1);
    const means = [...(moves > 1 ? [`${moves} move actions`] : []), ...(fatigue > 0 ? [`${fatigue} fatigue`] : [])];
    steps.push({
      text: `Move ${plural(entered.length, 'space')}${means.length > 0 ? `, for ${means.join(' and ')}` : ''}`,
      walk: [
        middleOf(me.size, me.pose),
        ...entered.slice(0, -1).map((cell) => middleOf('1x1', cell)),
        middleOf(me.size, stop.pose),
      ],
    });
  }
  steps.push(...plan.uses.filter((use) => !search.isFirst(plan, use)).map((use) => useStep(use, me)));
  return steps.length > 0 ? steps : [{ text: 'End the turn' }];
}

const nameOf = ({ quarry, token, type }: Goal): string =>
  quarry?.name ??
  (token
    ? `the ${token.name.toLowerCase().replace(/^the /, '')}`
    : type === 'run'
      ? 'the way out'
      : 'the place that scores');

function useReason({ search: { appraisal } }: Searched, { victim, objective, offer, finishes, clears }: Use): string {
  if (objective) return 'This is what the quest asks for, and the clock is running.';
  if (offer.aim.door !== undefined) return 'The door is in the way.';
  if (offer.deed.id === 'revive') return 'A friend who is revived loses no turn in standing up.';
  if (offer.deed.id === 'rest') return 'Nothing in reach is worth more than getting the fatigue back.';
  if (!victim) return `${offer.deed.label} gains more than anything else in reach.`;
  const { bounty, victory } = appraisal.priceOf(victim);
  if (victory > 0 && finishes >= 0.05) return `Defeating ${victim.name} wins the encounter.`;
  if (bounty > 0) return `Every wound on ${victim.name} counts toward the quest’s goal.`;
  if (clears) return `${victim.name} is in the way.`;
  if (victim.kind === 'hero') return `Knocking ${victim.name} out would cost the heroes a turn, and draw a card.`;
  const cells = cellsOf(victim);
  const aim = maxBy(appraisal.goalsOf(victim), (goal) => appraisal.reached(goal, appraisal.gap(goal, cells)));
  if (!aim) return `${victim.name} is the best target in reach.`;
  return `${victim.name} is best stopped now, since it ${aim.quarry ? 'threatens' : 'is after'} ${nameOf(aim)}.`;
}

/** Of all that the plan gains over doing nothing, the largest part. */
function reasonFor(turn: Searched): string {
  const { search, plan } = turn;
  const { appraisal, me, goals } = search;
  const { footing, walk, uses } = plan;
  const staying = search.footing(me.pose);
  const cells = cellsOf({ ...me, pose: walk.pose });
  const goal = maxBy(goals, (each) => appraisal.reached(each, appraisal.gap(each, cells)));
  const { hindrance } = footing;
  const parts = [
    { worth: 0, text: 'Nothing that is left to do would gain anything.' },
    ...uses.map((use) => ({ worth: Math.max(0.1, use.worth), text: useReason(turn, use) })),
    { worth: staying.danger - footing.danger, text: `It takes ${me.name} out of the worst of the danger.` },
    { worth: footing.arrival, text: `Standing there is what the quest asks for.` },
    ...(goal
      ? [{ worth: footing.prospect - staying.prospect, text: `It brings ${me.name} nearer to ${nameOf(goal)}.` }]
      : []),
    ...(hindrance
      ? [
          {
            worth: hindrance.worth,
            text: `Standing there keeps ${hindrance.enemy.name} from ${nameOf(hindrance.goal)}.`,
          },
        ]
      : []),
  ];
  return maxBy(parts, ({ worth }) => worth)?.text ?? '';
}

function answerStep(decision: Decision, answer: Answer): PlanStep {
  if (decision.kind === 'amount') return { text: `Choose ${answer as number}` };
  const chosen = decision.options.filter(({ key }) => [answer].flat().includes(key));
  const labels = chosen.map(({ label }) => label).join(', ') || 'Choose none';
  const text =
    decision.topic === 'next' || chosen[0]?.key.startsWith('activate:')
      ? `Begin with ${labels.replace(/^Activate /, '')}`
      : labels;
  const { pose, size = '1x1', cell } = (chosen[0]?.action ?? {}) as Partial<Action>;
  const at = pose ?? cell;
  return at === undefined ? { text } : { text, target: middleOf(size, at) };
}

const REASONS: Readonly<Record<Thought['basis'], string>> = {
  plan: '',
  need: 'Little else can be done until this has been.',
  free: 'It takes no action, and is worth what it costs.',
  order: 'Of those still to act, this monster has the most to gain.',
  card: 'The card adds more to this turn than it is likely to add to a later one.',
  saving: 'No card adds enough to this turn, so they are better kept.',
  group: 'These monsters should do the most harm before they fall.',
  wounds: 'Only damage to this target counts toward the quest’s goal.',
  advice: 'By the odds and the usual rules of thumb, nothing else here is better.',
};

export function planOf(decision: Decision, { answer, basis, turn }: Thought): Plan {
  const later = turn ? stepsOf(turn) : [];
  const steps = basis === 'plan' ? later : [answerStep(decision, answer), ...later];
  const isForTurn = basis === 'plan' || decision.topic === 'next';
  return { answer, steps, reason: turn && isForTurn ? reasonFor(turn) : REASONS[basis] };
}
