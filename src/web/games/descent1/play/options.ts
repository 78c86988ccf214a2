import type { Action, Choice, DungeonDecision } from '../../../../games/descent1/model/actions';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { Barred } from '../../../../kernel/decision';

/** An option as the page shows it: one that may be chosen, or one that is barred. */
export type Shown = Choice | Barred<Action>;

/** Options behind one button. Pressing it leaves only them on the board and in the bar. */
export interface Group {
  /** A card's id, or `ALLY_ORDERS`. */
  id: string;
  options: Shown[];
}

export interface Layout {
  board: Shown[];
  buttons: Shown[];
  groups: Group[];
  /** Options to show on the card that they are about. */
  cards: Group[];
  /** Options to show on the cards of the overlord's hand. */
  hand: Shown[];
  /** Ending, passing and declining. */
  closing: Shown[];
}

export const ALLY_ORDERS = 'ally-orders';
const MOST_UNGROUPED = 2;
/** A campaign's topics in which every hero is asked at once, and may see to its gear meanwhile. */
export const CAMP_TOPICS: readonly string[] = ['party-week', 'onward', 'halt', 'recovery', 'town'];
/** Topics in which a figure is free to do as it likes, rather than being asked one thing. */
const FREE_TOPICS = new Set(['next', 'turn', 'monster', 'outfit', ...CAMP_TOPICS]);
const WARES = new Set<Action['type']>(['buy', 'buy-treasure', 'buy-skill', 'train']);
const GEAR = new Set<Action['type']>(['equip', 'stow', 'drop', 'give', 'sell']);
const IN_HAND = new Set<Action['type']>(['play', 'discard', 'arm']);
/** These get a small button on the item or the glyph, as well as one in the bar. */
const ALSO_ON_BOARD = new Set<Action['type']>(['take', 'to-town']);

export const isBarred = (option: Shown): option is Barred<Action> => 'reason' in option;
export const isFree = (topic: string): boolean => FREE_TOPICS.has(topic);
export const isWare = ({ action }: Shown): boolean => WARES.has(action.type);

export function optionsOf(decision: DungeonDecision | undefined): Shown[] {
  if (!decision || decision.kind === 'amount') return [];
  return [...decision.options, ...(decision.kind === 'one' ? (decision.barred ?? []) : [])];
}

/** The answer that Enter gives. A journey that nothing advises is not one to set out on by a slip. */
export function suggestionIn(decision: DungeonDecision | undefined): string | undefined {
  if (decision?.kind !== 'one') return undefined;
  const option = decision.options.find(({ key }) => key === decision.suggested);
  return option?.action.type === 'overland' && option.action.does === 'travel' && !option.advised
    ? undefined
    : decision.suggested;
}

/** The item, skill, feat or other card that an option is about. */
export function cardOf({ action }: Shown): string | undefined {
  if ('item' in action) return action.item;
  return 'card' in action ? action.card : undefined;
}

export function hasPlace({ action }: Shown): boolean {
  if (action.type === 'use') return action.figure !== undefined || action.cell !== undefined;
  return ['move', 'attack', 'door', 'chest', 'from-town', 'cell', 'figure', 'activate', 'spawn'].includes(action.type);
}

/** It names a space, which a button's words cannot tell from the next. */
export const isOnSpace = ({ action }: Shown): boolean => 'cell' in action && action.cell !== undefined;

/** The option that shows where on the map a question is about, if no figure's turn does. */
export function subjectOf(decision: DungeonDecision | undefined): Choice | undefined {
  if (decision?.kind !== 'one' || decision.seat !== OVERLORD || isFree(decision.topic)) return undefined;
  const suggested = decision.options.find(({ key }) => key === decision.suggested);
  if (decision.topic === 'overlord-react') return suggested?.action.type === 'play' ? suggested : decision.options[0];
  return decision.topic === 'overlord'
    ? decision.options.find(({ action, advised }) => action.type === 'activate' && advised)
    : suggested;
}

function groupOf(option: Shown, seat: string): string | undefined {
  const { action } = option;
  if (action.type === 'order') return action.to === seat ? undefined : ALLY_ORDERS;
  return action.type === 'use' || action.type === 'attack' ? action.card : undefined;
}

function addTo(groups: Group[], id: string, option: Shown): void {
  const group = groups.find((other) => other.id === id);
  if (group) group.options.push(option);
  else groups.push({ id, options: [option] });
}

/**
 * Gives each option its place on the screen. In a free topic, wares are left to the town and gear to the
 * hero's sheet; dice are always left to the tray, and changes to the overlord's deck to their own screen.
 */
export function layOut(decision: DungeonDecision | undefined): Layout {
  const layout: Layout = { board: [], buttons: [], groups: [], cards: [], hand: [], closing: [] };
  if (!decision) return layout;
  const free = isFree(decision.topic);
  for (const option of optionsOf(decision)) {
    const { type } = option.action;
    const group = groupOf(option, decision.seat);
    const card = cardOf(option);
    if (type === 'die' || type === 'build' || (free && (isWare(option) || GEAR.has(type)))) continue;
    if (type === 'end' || type === 'pass') layout.closing.push(option);
    else if (type === 'overland') layout.buttons.push(option);
    else if (IN_HAND.has(type)) layout.hand.push(option);
    else if (group !== undefined) addTo(layout.groups, group, option);
    else if (hasPlace(option)) layout.board.push(option);
    else if (card !== undefined && (!free || type === 'card')) addTo(layout.cards, card, option);
    else layout.buttons.push(option);
    // A card that answers the moment is offered in the bar too, since the hand may be tucked away.
    if (type === 'play' && decision.topic !== 'overlord') layout.buttons.push(option);
    if (free && ALSO_ON_BOARD.has(type) && !isBarred(option)) layout.board.push(option);
  }
  // With nothing else on the board, a lone card's targets need no button pressed first.
  const aimed = layout.groups.filter(({ options }) => options.some(hasPlace));
  if (!free && layout.board.length === 0 && aimed.length === 1)
    layout.board = aimed.flatMap(({ options }) => options.filter(hasPlace));
  const isSmall = ({ options }: Group): boolean => options.length <= (options.some(isOnSpace) ? 1 : MOST_UNGROUPED);
  layout.buttons.push(...layout.groups.filter(isSmall).flatMap(({ options }) => options));
  layout.groups = layout.groups.filter((group) => !isSmall(group));
  return layout;
}
