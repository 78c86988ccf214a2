import type { Price } from '../../../../games/descent1/model/actions';
import type { Card } from '../../../../games/descent1/model/cards';
import type { Door, Marker, Task, View } from '../../../../games/descent1/model/state';
import { darkGlyphs } from '../../../../games/descent1/overlord/glyphs';
import { wayName } from '../../../../games/descent1/rules/movers';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { rulesText } from '../../../../games/descent1/text/cards';
import { the } from '../../../../games/descent1/text/names';
import { overlordTopics } from '../../../../games/descent1/text/overlord-topics';
import { coreTopics, questTopics } from '../../../../games/descent1/text/topics';
import type { Cell } from '../../../../grid/cell';
import { sumBy } from '../../../../kernel/lists';
import { capitalised, plural } from '../../../../kernel/words';
import { foreseenIn, markersIn } from './foresight';
import { isOutdoors } from './states';

export interface Note {
  name: string;
  text?: string | undefined;
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

export const numeralOf = (index: number): string => NUMERALS[index] ?? String(index + 1);

/** The party's progress if it is pooled, and otherwise the best hero's. */
export function progressOf({ progress, pooled }: Task): number {
  const amounts = Object.values(progress);
  return pooled ? sumBy(amounts, (amount) => amount) : Math.max(0, ...amounts);
}

export function dangerOf({ risk }: Price): string | undefined {
  if (risk <= 0) return undefined;
  return risk < 1 ? 'This way is risky.' : `This way costs about ${plural(Math.round(risk), 'wound')}.`;
}

export function describeCard({ content }: Scene, card: Card): Note {
  return { name: card.name, text: rulesText(content, card).join(' ') };
}

export function describeMarker(scene: Scene<View>, marker: Marker): Note {
  switch (marker.kind) {
    case 'glyph':
      if (marker.dead) return { name: 'Dead glyph', text: 'Its power is gone.' };
      if (marker.dark)
        return {
          ...darkGlyphs[marker.dark],
          name: `${marker.active ? 'Lit' : 'Unlit'} ${darkGlyphs[marker.dark].name}`,
        };
      return { name: marker.active ? 'Lit glyph' : 'Unlit glyph', text: coreTopics.glyph.lines[0] };
    case 'chest':
      if (!marker.chest) return { name: 'Chest', text: questTopics.chest.lines[0] };
      return {
        name: `${capitalised(marker.chest.tier)} chest`,
        text: scene.state.plot?.chests[marker.chest.id] ?? overlordTopics.chest.lines[0],
      };
    case 'coins':
      return { name: 'Coins', text: coreTopics.coins.lines[0] };
    case 'runekey':
      return { name: `${capitalised(marker.rune)} runekey`, text: overlordTopics.runes.lines[0] };
    case 'encounter':
      return { name: 'Encounter', text: overlordTopics.encounter.lines[0] };
    case 'portal':
      return { name: 'Portal', text: 'A hero who steps here leaves the level, and is safe until the next.' };
    case 'exit':
      return {
        name: 'Exit',
        text: 'A hero or a lieutenant here may flee for 1 movement. Reinforcements come in here.',
      };
    case 'watcher':
      return describeCard(scene, scene.item('eyes-of-thara'));
    case 'item':
      return describeCard(scene, scene.item(marker.item));
  }
}

export function describeDoor(scene: Scene, { open, unexplored, rune, locked, key, cells, facing }: Door): Note {
  const name = rune ? `${capitalised(rune)} rune door` : 'Door';
  if (key && !open)
    return { name: `${name}, locked`, text: `It opens only for the hero who has ${the(scene.item(key))}.` };
  if (locked && !open)
    return {
      name: `${name}, locked`,
      text: `The heroes need the ${rune ?? ''} runekey. ${overlordTopics.runes.lines[1] ?? ''}`,
    };
  if (rune && !open) return { name: `${name}, unlocked`, text: coreTopics.door.lines[0] };
  const isLaidOut = scene.board.grid.has(cells[0] + facing);
  if (unexplored)
    return { name: 'Unexplored door', text: (isLaidOut ? overlordTopics.areas : questTopics.exploring).lines[0] };
  return open ? { name: 'Open door' } : { name: 'Closed door', text: coreTopics.door.lines[0] };
}

/** What the overlord knows of a space in a hidden area. */
function describeForeseen(scene: Scene<View>, cell: Cell): Note[] {
  const area = scene.state.plot?.hiddenAreas.find((hidden) => hidden.area === scene.board.areaOf(cell));
  if (!area) return [];
  const { terrain, monsters, markers } = foreseenIn(scene);
  const ground = terrain.get(cell);
  return [
    { name: area.name, text: 'The heroes have not seen this area yet.' },
    ...monsters
      .filter((monster) => scene.cellsOf(monster).includes(cell))
      .map((monster) => ({ name: scene.nameOf(monster), text: 'It is placed when they do.' })),
    ...markers.filter((marker) => marker.cell === cell).map((marker) => describeMarker(scene, marker)),
    ...(ground ? [{ name: ground.name, text: ground.text }] : []),
  ];
}

function describeWind({ state, board }: Scene, cell: Cell): Note[] {
  const { wind } = state.story;
  if (wind?.area !== board.areaOf(cell)) return [];
  const text =
    "A small figure that moves and ends its turn here is blown that way by a yellow die's range. A wall deals 1 wound.";
  return [{ name: `Wind to the ${wayName(wind.toward)}`, text }];
}

const CAMP: Readonly<Record<string, Note>> = {
  watch: { name: 'The watch', text: 'In an ambush, the hero who is awake starts here. It hinders nobody.' },
  bedroll: { name: 'Bedroll', text: 'In an ambush, a hero starts here, asleep. It hinders nobody.' },
};

function describeCamp({ state }: Scene, cell: Cell): Note[] {
  const marks = isOutdoors(state) ? Object.entries(state.story.marks[0] ?? {}) : [];
  return marks.flatMap(([mark, cells]) => (cells.includes(cell) ? (CAMP[mark] ?? []) : []));
}

/** All that is on a space, but for figures. */
export function describeSpace(scene: Scene<View>, cell: Cell): Note[] {
  const foreseen = describeForeseen(scene, cell);
  if (foreseen.length > 0) return foreseen;
  const { tasks, map } = scene.state;
  const mover = map.movers?.find(({ cells }) => cells.includes(cell));
  const link = map.links.findIndex(({ ends }) => ends.some((end) => end.includes(cell)));
  const terrain = scene.board.terrainAt(cell);
  return [
    ...(mover ? [{ name: `Heading ${wayName(mover.heading)}` }] : []),
    ...markersIn(scene.state)
      .filter((marker) => marker.cell === cell)
      .map((marker) => describeMarker(scene, marker)),
    ...tasks
      .filter((task) => task.cells.includes(cell))
      .map((task) => ({
        name: task.name,
        text: `A prolonged action: ${progressOf(task)} of ${task.difficulty} done.`,
      })),
    ...(terrain ? [{ name: link < 0 ? terrain.name : `${terrain.name} ${numeralOf(link)}`, text: terrain.text }] : []),
    ...describeCamp(scene, cell),
    ...describeWind(scene, cell),
  ];
}
