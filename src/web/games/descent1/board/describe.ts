import type { Price } from '../../../../games/descent1/model/actions';
import type { Card } from '../../../../games/descent1/model/cards';
import type { Door, Marker, Task } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { rulesText } from '../../../../games/descent1/text/cards';
import { capitalized } from '../../../../games/descent1/text/names';
import { overlordTopics } from '../../../../games/descent1/text/overlord-topics';
import { coreTopics, questTopics } from '../../../../games/descent1/text/topics';
import type { Cell } from '../../../../grid/cell';
import { plural, sumBy } from '../../../../kernel/lists';

export interface Note {
  name: string;
  text?: string | undefined;
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

export const numeralOf = (index: number): string => NUMERALS[index] ?? String(index + 1);

/** A chance as a percentage, which reads 0% or 100% only when it is certain. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}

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

export function describeMarker(scene: Scene, marker: Marker): Note {
  switch (marker.kind) {
    case 'glyph':
      if (marker.dead) return { name: 'Dead glyph', text: 'Its power is gone.' };
      return { name: marker.active ? 'Lit glyph' : 'Unlit glyph', text: coreTopics.glyph.lines[0] };
    case 'chest':
      return { name: 'Chest', text: questTopics.chest.lines[0] };
    case 'coins':
      return { name: 'Coins', text: coreTopics.coins.lines[0] };
    case 'runekey':
      return { name: `${capitalized(marker.rune)} runekey`, text: overlordTopics.runes.lines[0] };
    case 'encounter':
      return { name: 'Encounter', text: overlordTopics.encounter.lines[0] };
    case 'watcher':
      return describeCard(scene, scene.item('eyes-of-thara'));
    case 'item':
      return describeCard(scene, scene.item(marker.item));
  }
}

export function describeDoor({ open, unexplored }: Door): Note {
  if (unexplored) return { name: 'Unexplored door', text: questTopics.exploring.lines[0] };
  return open ? { name: 'Open door' } : { name: 'Closed door', text: coreTopics.door.lines[0] };
}

/** All that is on a space, but for figures. */
export function describeSpace(scene: Scene, cell: Cell): Note[] {
  const { markers, tasks, map } = scene.state;
  const link = map.links.findIndex(({ ends }) => ends.some((end) => end.includes(cell)));
  const terrain = scene.board.terrainAt(cell);
  return [
    ...markers.filter((marker) => marker.cell === cell).map((marker) => describeMarker(scene, marker)),
    ...tasks
      .filter((task) => task.cells.includes(cell))
      .map((task) => ({
        name: task.name,
        text: `A prolonged action: ${progressOf(task)} of ${task.difficulty} done.`,
      })),
    ...(terrain ? [{ name: link < 0 ? terrain.name : `${terrain.name} ${numeralOf(link)}`, text: terrain.text }] : []),
  ];
}
