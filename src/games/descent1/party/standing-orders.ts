import type { StandingOrder } from '../../scenario';

export const ASK = { id: 'ask', label: 'Always ask' };
export const NEVER = { id: 'never', label: 'Never' };
export const sensible = (label = 'Ask when it looks useful'): { id: string; label: string } => ({
  id: 'sensible',
  label,
});
export const auto = (label = 'Decide for me'): { id: string; label: string } => ({ id: 'auto', label });

export const heroOrders: readonly StandingOrder[] = [
  {
    id: 'guard',
    reaction: true,
    side: 'heroes',
    label: 'Guard',
    default: 'sensible',
    modes: [ASK, sensible('Hold it until a monster stops or attacks'), auto(), NEVER],
  },
  {
    id: 'shield',
    reaction: true,
    side: 'heroes',
    label: 'Shields',
    default: 'auto',
    modes: [ASK, auto('Always use them'), NEVER],
  },
  {
    id: 'reroll',
    reaction: true,
    label: 'Dodge and other re-rolls',
    default: 'auto',
    modes: [ASK, auto('Pick the dice for me')],
  },
  {
    id: 'aim',
    reaction: true,
    side: 'heroes',
    label: 'Aim',
    default: 'auto',
    modes: [ASK, auto('Use it on the next attack'), NEVER],
  },
  {
    id: 'feats',
    reaction: true,
    side: 'heroes',
    label: 'Feats',
    default: 'sensible',
    modes: [ASK, sensible(), auto(), NEVER],
  },
  {
    id: 'skills',
    reaction: true,
    label: 'Skills, abilities and items',
    default: 'sensible',
    modes: [ASK, sensible(), auto(), NEVER],
  },
  {
    id: 'spend',
    label: 'Spending a roll',
    default: 'ask',
    modes: [{ id: 'ask', label: 'Ask when there is a real choice' }, auto()],
  },
  {
    id: 'fatigue',
    side: 'heroes',
    label: 'Fatigue before a roll',
    default: 'never',
    modes: [ASK, sensible(), auto(), { id: 'never', label: 'Wait until I see the dice' }],
  },
  {
    id: 'followers',
    side: 'heroes',
    label: 'Familiars and raised monsters',
    default: 'auto',
    modes: [{ id: 'ask', label: 'I move them' }, auto('They move themselves')],
  },
  {
    id: 'effect-order',
    label: 'Order of start-of-turn effects',
    default: 'auto',
    modes: [ASK, auto('Helpful ones first')],
  },
  {
    id: 'strain',
    side: 'heroes',
    label: 'Losing fatigue or a wound',
    default: 'auto',
    modes: [ASK, auto('Fatigue first')],
  },
  {
    id: 'feat-deck',
    side: 'heroes',
    label: 'Which feat deck to draw from',
    default: 'auto',
    modes: [ASK, auto("The hero's strongest")],
  },
  {
    id: 'redraw',
    side: 'heroes',
    label: 'Cards with no use in this game',
    default: 'auto',
    modes: [ASK, auto('Draw again')],
  },
];
