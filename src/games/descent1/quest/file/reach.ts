import type { Cell } from '../../../../grid/cell';
import { type Distances, UNREACHABLE } from '../../../../grid/grid';
import type { Content } from '../../model/cards';
import type { Rune } from '../../model/keywords';
import type { Door } from '../../model/state';
import { Board } from '../../rules/board';
import { type Effect, everyEffect } from '../../script/effect';
import type { LegendEntry, MonsterEntry } from '../../script/legend';
import type { Trigger } from '../../script/trigger';
import type { Plan } from './plan';
import type { QuestArea } from './quest';

const SMALLEST_PARTY = 2;

export interface Reach {
  steps: Distances;
  areas: QuestArea[];
  shut: Door[];
  /** Those of the triggers that can be set off. */
  effects: Effect[];
}

interface Party {
  heroes?: number;
  /** The runekey that the leaders carry. */
  leadersHold?: Rune | undefined;
}

/** What the party has come upon so far. */
interface Finds {
  features: LegendEntry[];
  monsters: MonsterEntry[];
  effects: Effect[];
  fired: Trigger[];
}

const hasItem = ({ features, effects }: Finds, id: string): boolean =>
  features.some(({ item }) => item === id) || effects.some(({ item }) => item?.item === id);

/** Any kind of monster may be spawned and any common item bought, so only tags and a quest's own items can be missing. */
function canFire(content: Content, area: QuestArea, trigger: Trigger, finds: Finds): boolean {
  const { when, at, which, dead = [], carrying, after } = trigger;
  const isAboutMonster = which !== undefined && (when === 'monster-killed' || when === 'villager-saved');
  const tags = isAboutMonster && !Object.hasOwn(content.monsters, which) ? [which, ...dead] : dead;
  const isMet = (wanted: string): boolean =>
    finds.monsters.some(({ tag }) => tag === wanted) ||
    finds.effects.some(({ summon, muster }) => (summon ?? muster)?.tag === wanted);
  const items = [carrying ?? [], (when === 'item-taken' && which) || []].flat();
  return (
    tags.every(isMet) &&
    items.every((id) => content.items[id]?.deck !== 'quest' || hasItem(finds, id)) &&
    (at === undefined || at === 'start' || finds.features.some(({ mark }) => mark === at)) &&
    (after === undefined || finds.fired.some((other) => other.id === after && area.triggers?.includes(other)))
  );
}

function canOpen({ rune, key }: Door, finds: Finds, { leadersHold }: Party): boolean {
  if (rune && rune === leadersHold && finds.monsters.some(({ leader }) => leader)) return true;
  if (rune && finds.effects.some(({ removeDoors, unlock }) => removeDoors === rune || unlock === rune)) return true;
  return key ? hasItem(finds, key) : !rune || finds.features.some(({ runekey }) => runekey === rune);
}

/** Everywhere that the heroes could get to, using each key and trigger as they come upon it. */
export function reachOf(content: Content, plan: Plan, start: Cell, party: Party = {}): Reach {
  let opened: Door[] = [];
  let fired: Trigger[] = [];
  for (;;) {
    const effects = fired.flatMap((trigger) => [...everyEffect(trigger.do)].map(([effect]) => effect));
    const doors = plan.doors.map((door) => ({ ...door, open: opened.includes(door) }));
    const board = new Board({ areas: plan.areas.map(({ laid }) => laid), doors, links: plan.links }, content.terrain);
    const landings = plan.areas.flatMap(({ id, features }, index) =>
      effects.some(({ gather }) => gather === id)
        ? board.cellsIn(index)
        : features.flatMap(({ cell, entry: { mark } }) =>
            mark && effects.some(({ teleport }) => teleport?.to === mark) ? cell : [],
          ),
    );
    const steps = board.grid.flood(
      [start, ...landings.filter((cell) => board.isOpen(cell))],
      (cell) => board.isOpen(cell),
      (cell) => board.links.get(cell)?.ends,
    );
    const isReached = (cell: Cell): boolean => steps(cell) !== UNREACHABLE;
    const areas = plan.areas.filter((_, index) => board.cellsIn(index).some(isReached));
    const finds: Finds = {
      features: areas.flatMap(({ features }) => features.flatMap(({ cell, entry }) => (isReached(cell) ? entry : []))),
      monsters: areas.flatMap(({ residents }) =>
        residents.flatMap(({ entry }) => ((entry.heroes ?? 1) <= (party.heroes ?? SMALLEST_PARTY) ? entry : [])),
      ),
      effects,
      fired,
    };
    const open = plan.doors.filter((door) => canOpen(door, finds, party));
    const firing = areas.flatMap((area) => area.triggers?.filter((each) => canFire(content, area, each, finds)) ?? []);
    if (open.length === opened.length && firing.length === fired.length)
      return { steps, areas, effects, shut: plan.doors.filter((door) => !open.includes(door)) };
    [opened, fired] = [open, firing];
  }
}
