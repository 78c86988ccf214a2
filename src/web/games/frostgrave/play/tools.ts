import type { Action, Choice, TableDecision } from '../../../../games/frostgrave/model/actions';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import type { Barred } from '../../../../kernel/decision';

export type Shelf = 'move' | 'attack' | 'arrows' | 'spells' | 'items' | 'other' | 'discards';

/** The options that are one deed aimed in different ways, such as a spell with each of its targets. */
export interface Tool {
  id: string;
  label: string;
  shelf: Shelf;
  /** What all of its options share. */
  action: Action;
  choices: Choice[];
  barred: Barred<Action>[];
  /** The choice that takes a point, if it is aimed at one. */
  aimed?: Choice;
}

function toolIdOf({ key, action: { type, spell, gear, target } }: Choice): string {
  if (type === 'cast') return ['cast', spell, gear].join(':');
  return target !== undefined && key.endsWith(`:${target}`) ? key.slice(0, -target.length - 1) : key;
}

function shelfOf({ type, gear, arrow, item, discards }: Action): Shelf {
  if (discards) return 'discards';
  if (type === 'move') return 'move';
  if (type === 'fight' || type === 'shoot') return arrow ? 'arrows' : 'attack';
  if (type === 'cast' && !gear) return 'spells';
  return gear || item ? 'items' : 'other';
}

function sharedWords(labels: readonly string[]): string {
  const [first = [], ...rest] = labels.map((label) => label.split(' '));
  const differs = first.findIndex((word, index) => rest.some((words) => words[index] !== word));
  return (differs > 0 ? first.slice(0, differs) : first).join(' ');
}

function labelOf(scene: Scene, id: string, options: readonly Choice[], { spell, gear, arrow, type }: Action): string {
  const item = scene.find(options[0]?.action.figure)?.gear.find(({ key }) => key === gear);
  const itemName = item && scene.gearCard(item).name;
  if (type === 'cast' && spell) return itemName ? `${itemName} (${scene.spell(spell).name})` : scene.spell(spell).name;
  if (arrow) return scene.gearCard({ id: arrow }).name;
  if (type === 'shoot' && itemName) return itemName;
  if (id === 'engage') return 'Charge';
  const shared = sharedWords(options.map(({ label }) => label));
  return options.length > 1 && shared !== options[0]?.label ? `${shared}…` : shared;
}

/** The options that a person is shown: not the points that are sampled for bots. */
export function shownOptions(decision: TableDecision): Choice[] {
  return decision.kind === 'amount' ? [] : decision.options.filter(({ action }) => !action.sampleOf);
}

/** An activation's options as tools. Any other question has a tool only for each choice that takes a point. */
export function toolsOf(scene: Scene, decision: TableDecision | undefined): Tool[] {
  if (decision?.kind !== 'one') return [];
  const { points = [], barred = [], topic } = decision;
  const listed = topic === 'act' ? [...points, ...shownOptions(decision), ...barred] : points;
  const groups = new Map<string, Choice[]>();
  for (const option of listed.filter(({ action }) => action.type !== 'end'))
    groups.set(toolIdOf(option), [...(groups.get(toolIdOf(option)) ?? []), option]);
  return [...groups].flatMap(([id, options]) => {
    const [first] = options;
    if (!first) return [];
    const action = { ...first.action, target: undefined };
    const open = options.filter((option) => !('reason' in option));
    return {
      id,
      label: labelOf(scene, id, options, action),
      shelf: shelfOf(action),
      action,
      choices: open.filter((option) => !option.action.aim),
      barred: options.filter((option): option is Barred<Action> => 'reason' in option),
      aimed: open.find((option) => option.action.aim),
    };
  });
}

const NARROWED = ' on ';

/** The id under which a tool is taken up for one target alone, where it has several ways with that target. */
export const narrowedId = ({ id }: Tool, target: string): string => `${id}${NARROWED}${target}`;

export function toolInHand(tools: readonly Tool[], inHand: string | undefined): Tool | undefined {
  const [id, target] = inHand?.split(NARROWED) ?? [];
  const tool = tools.find((other) => other.id === id);
  if (!tool || target === undefined) return tool;
  return { ...tool, aimed: undefined, choices: tool.choices.filter(({ action }) => action.target === target) };
}

/** Why a tool cannot be used at all. */
export function faultOf({ choices, aimed, barred }: Tool): string | undefined {
  if (aimed || choices.length > 0) return undefined;
  return barred.length > 1 && barred[0]?.action.target ? 'No target is in range and in sight.' : barred[0]?.reason;
}

/** The one option that a tool's button answers with at once. A shot, or a spell at anything but its caster, is aimed first. */
export function soleChoice({ choices, aimed }: Tool): Choice | undefined {
  const [only, other] = choices;
  if (aimed || other || !only) return undefined;
  const { type, target, figure, at } = only.action;
  const isAtAnother = target === undefined ? at !== undefined : target !== figure;
  return (type === 'shoot' || type === 'cast') && isAtAnother ? undefined : only;
}

/** The figure, treasure or marker on which a click stands for an option. */
export function subjectOf({ action: { type, target, figure } }: Choice): string | undefined {
  return target ?? (type === 'activate' || type === 'pick' ? figure : undefined);
}
