// Hints for the answers that come from a rule of thumb.
import type { Answer } from '../../../../kernel/decision';
import type { PlanStep } from '../../../planning';
import type { Action, Choice, DungeonDecision } from '../../model/actions';
import { currentTurn } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { centreOf, middleOf } from './course';
import type { Thought } from './thinking';

const REASONS: Partial<Record<Action['type'], string>> = {
  begin: 'Start the turn first, since equipment and cards come before the action.',
  declare: 'It suits what is left to do here.',
  use: 'It is likely to make a difference now.',
  die: 'A new roll is likely to suit you better.',
  attack: 'It is the best attack on the odds.',
  spend: 'It gets the most out of the roll.',
  'add-die': 'One more die could decide the attack.',
  drink: 'The potion does more good now than in your pack.',
  equip: 'It is better than what you have on.',
  give: 'Another hero can make better use of it.',
  shop: 'The market has something that you need.',
  buy: 'It is the best use of your coins.',
  sell: 'Nobody in the party needs it.',
  play: 'It is worth more now than its threat.',
  discard: 'It is the card that you will miss least.',
  move: 'It brings you nearer to where you are needed.',
  door: 'The way on is through this door.',
  pass: 'Nothing on offer is worth its cost now.',
  end: 'Nothing more is worth doing now.',
};
/** For options whose label is only a card's name. */
const VERBS: Partial<Record<Action['type'], string>> = { buy: 'Buy ', play: 'Play ', die: 'Roll again: ' };
const USUAL = 'It is the usual choice here.';

function stepFor(scene: Scene, { label, action }: Choice): PlanStep {
  const mover = scene.figure(currentTurn(scene.state)?.figure);
  const path = 'price' in action ? action.price?.path : undefined;
  const id = action.type === 'attack' ? action.plan.target : 'figure' in action ? action.figure : undefined;
  const figure = scene.figure(id);
  const cell =
    action.type === 'attack'
      ? action.plan.cell
      : action.type === 'spawn'
        ? action.to
        : 'cell' in action
          ? action.cell
          : undefined;
  const target =
    figure && figure.at !== null ? centreOf(scene, figure) : cell === undefined ? undefined : middleOf(cell);
  const walk =
    mover && mover.at !== null && path?.length
      ? [mover.at, ...path].map((pose) => centreOf(scene, mover, pose))
      : undefined;
  return { text: (VERBS[action.type] ?? '') + label, ...(walk && { walk }), ...(target && { target }) };
}

export function plainHint(scene: Scene, decision: DungeonDecision, answer: Answer): ReturnType<Thought['hint']> {
  if (decision.kind === 'amount') return { steps: [{ text: `Choose ${String(answer)}` }], reason: USUAL };
  const keys = [answer].flat();
  const chosen = decision.options.filter(({ key }) => keys.includes(key));
  const [first] = chosen;
  if (!first) return { steps: [{ text: 'Choose none' }], reason: 'None of them would be likely to help.' };
  return { steps: chosen.map((choice) => stepFor(scene, choice)), reason: REASONS[first.action.type] ?? USUAL };
}
