import { cellsUnder, posesAt } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import { Grid, UNREACHABLE } from '../../../../grid/grid';
import type { Spot } from '../../../../grid/notation';
import type { Content } from '../../model/cards';
import { TIERS } from '../../model/keywords';
import { Board, spacesOf } from '../../rules/board';
import { fits } from '../../rules/footing';
import type { Drawing } from '../../script/drawing';
import { type Effect, everyEffect } from '../../script/effect';
import type { MonsterEntry } from '../../script/legend';
import { type Complain, cellOf, type Plan } from './plan';
import { type QuestArea, type QuestFile, START } from './quest';
import { type Reach, reachOf } from './reach';

const effectsOf = ({ triggers = [] }: QuestArea): [Effect, PropertyKey[]][] =>
  triggers.flatMap((trigger, index) => [...everyEffect(trigger.do, ['triggers', index, 'do'])]);

export function checkSummons(
  content: Content,
  file: Pick<QuestFile, 'reserves'>,
  plan: Plan,
  complain: Complain,
): void {
  const board = new Board({ areas: plan.areas.map(({ laid }) => laid), doors: plan.doors, links: [] }, content.terrain);
  const tagged: MonsterEntry[] = [
    ...(file.reserves ?? []),
    ...plan.areas.flatMap(({ residents }) => residents.map(({ entry }) => entry)),
  ];
  for (const area of plan.areas)
    for (const [{ summon }, path] of effectsOf(area)) {
      const card = content.monsters[tagged.find(({ tag }) => tag === summon?.tag)?.monster ?? ''];
      if (!summon || !card) continue;
      const marked = plan.areas.flatMap(({ features }) =>
        features.flatMap(({ cell, entry }) => (entry.mark === summon.at ? cell : [])),
      );
      const cells = summon.at ? marked : board.cellsIn(plan.areas.findIndex(({ id }) => id === summon.area));
      const isRoom = (pose: number): boolean =>
        fits(board, card.size, pose) &&
        cellsUnder(card.size, pose).every((cell) => cells.includes(cell) && board.isOpen(cell));
      if (cells.length > 0 && !cells.flatMap((cell) => posesAt(card.size, cell)).some(isRoom))
        complain(
          ['areas', area.id, ...path, 'summon'],
          `The ${card.name} does not fit there: its base is ${card.size}. Give it more room.`,
        );
    }
}

/** Complains of whatever would keep a quest from being played to a win. */
export function checkWinnable(
  content: Content,
  file: Pick<QuestFile, 'reserves' | 'chests'>,
  drawing: Drawing,
  plan: Plan,
  complain: Complain,
): void {
  const { spots, meanings } = drawing;
  checkSummons(content, file, plan, complain);
  for (const tier of TIERS) {
    const listed = file.chests?.[tier]?.length ?? 0;
    const extra = spots.filter(({ letter }) => meanings[letter]?.chest === tier)[listed];
    if (extra)
      complain(
        extra,
        `The map has more ${tier} chests than the ${listed} under "chests". List another, or remove this one.`,
      );
  }
  if (!plan.areas.flatMap(effectsOf).some(([{ win }]) => win))
    complain(['areas'], 'Nothing wins this quest. Give a trigger a "win".');

  const glyph = spots.find(({ letter }) => letter === START);
  if (!glyph) return;
  const reach = reachOf(content, plan, cellOf(glyph));
  const { areas, effects } = reach;
  checkReach(drawing, plan, reach, complain);
  if (areas.length === plan.areas.length && !effects.some(({ win }) => win))
    for (const area of areas)
      for (const [{ win }, path] of effectsOf(area))
        if (win)
          complain(
            ['areas', area.id, ...path.slice(0, 2)],
            'This trigger wins the quest, but waits for something that a party of two can never bring about. Check its monsters, items, marks and "after".',
          );
}

/** Complains of each door that stays shut, and of each area, room and prize that is cut off. */
export function checkReach(
  { spots, meanings }: Drawing,
  plan: Plan,
  { steps, areas, shut }: Reach,
  complain: Complain,
): void {
  const spotAt = (cell: Cell): Spot | string[] => spots.find((spot) => cellOf(spot) === cell) ?? ['map'];
  const isReached = (cell: Cell): boolean => steps(cell) !== UNREACHABLE;
  const barriers = shut.filter(({ cells, facing }) =>
    cells.some((cell) => isReached(cell) !== isReached(cell + facing)),
  );
  for (const { cells, rune = '', key } of barriers) {
    const keySpot = spots.find(({ letter }) =>
      key ? meanings[letter]?.item === key : meanings[letter]?.runekey === rune,
    );
    const name = key ? `The item "${key}"` : `The ${rune} runekey`;
    if (keySpot)
      complain(
        keySpot,
        `${name} cannot be reached without the door that it opens, or another that stays shut. Move it.`,
      );
    else
      complain(
        spotAt(cells[0]),
        `Nothing opens this door. ${name} must lie, or be given, where the heroes can get to first.`,
      );
  }
  for (const area of plan.areas) {
    const label = spots.find(({ letter }) => meanings[letter]?.area === area.id);
    if (!areas.includes(area)) {
      if (label)
        complain(
          label,
          `Nobody can get to the area "${area.id}". Join it to the rest by a door that can be opened, or by stairs.`,
        );
      continue;
    }
    for (const { cell, entry } of area.features)
      if (!isReached(cell) && (entry.marker ?? entry.item ?? entry.chest ?? entry.runekey))
        complain(spotAt(cell), 'Nobody can walk to this space. Clear a way to it, or move what lies on it.');
  }
  // An area may be in several pieces, so one that is entered can still have a room that is walled off.
  const entered = new Set(areas.flatMap(({ laid }) => spacesOf(laid).map(({ cell }) => cell)));
  const floor = spots.map(cellOf);
  const joined = new Grid(floor, []).flood(floor.filter(isReached));
  const sealed = spots.find((spot) => entered.has(cellOf(spot)) && joined(cellOf(spot)) === UNREACHABLE);
  if (sealed)
    complain(sealed, 'This part of the map is walled off. Join it to the rest by a door or by stairs, or remove it.');
}
