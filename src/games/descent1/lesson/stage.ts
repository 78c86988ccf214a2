import type { Cell } from '../../../grid/cell';
import type { Door, Monster } from '../model/state';
import { currentTurn } from '../rules/phases';
import type { Scene } from '../rules/scene';
import { hostiles } from '../rules/spawn';

export const CHAPTERS = ['Moving', 'Doors', 'Attacking', 'Chests', 'Glyphs', 'Orders', 'Surges'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** What the party has to do next. */
export type Stage = { chapter: Chapter } & (
  | { task: 'fight'; foes: Monster[] }
  | { task: 'door'; door: Door }
  | { task: 'chest' | 'glyph'; cell: Cell }
);

/** It reads only the table, so it is right after a reload, an undo or any detour. */
export function stageOf(scene: Scene): Stage {
  const { map, markers, heroes } = scene.state;
  const foes = hostiles(scene);
  const ogre = foes.find(({ leader }) => leader);
  if (ogre) return { task: 'fight', foes, chapter: ogre.wounds > 0 ? 'Surges' : 'Orders' };
  const door = map.doors.find(({ unexplored }) => unexplored);
  if (foes.length > 0 || !door) return { task: 'fight', foes, chapter: door ? 'Attacking' : 'Surges' };
  if (!door.rune) {
    const isThere = heroes.some(({ at }) => at !== null && scene.board.beside(door).includes(at));
    const hasWalked = (currentTurn(scene.state)?.spent.movement ?? 0) > 0;
    return { task: 'door', door, chapter: isThere || hasWalked ? 'Doors' : 'Moving' };
  }
  const chest = markers.find(({ kind }) => kind === 'chest');
  if (chest) return { task: 'chest', cell: chest.cell, chapter: 'Chests' };
  const glyph = markers.find((marker) => marker.kind === 'glyph' && !marker.active);
  return glyph ? { task: 'glyph', cell: glyph.cell, chapter: 'Glyphs' } : { task: 'door', door, chapter: 'Orders' };
}
