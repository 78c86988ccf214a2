import type { TerrainCard } from '../../../../games/descent1/model/cards';
import type { Marker, Monster, View } from '../../../../games/descent1/model/state';
import { spacesOf } from '../../../../games/descent1/rules/board';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { newMonster } from '../../../../games/descent1/rules/spawn';
import type { Cell } from '../../../../grid/cell';

/** What the hidden areas will hold. For anyone but the overlord, it is empty. */
export interface Foreseen {
  terrain: Map<Cell, TerrainCard>;
  monsters: Monster[];
  markers: Marker[];
}

export function foreseenIn({ state, content }: Scene<View>): Foreseen {
  const foreseen: Foreseen = { terrain: new Map(), monsters: [], markers: [] };
  const byLetter = new Map(Object.values(content.terrain).map((card) => [card.letter, card]));
  for (const { area: index, rows, monsters, markers } of state.plot?.hiddenAreas ?? []) {
    // While a frame is played, the map runs ahead of the overlord's notes.
    const area = state.map.areas[index];
    if (!area?.hidden) continue;
    for (const { cell, letter } of spacesOf({ corner: area.corner, rows })) {
      const card = byLetter.get(letter);
      if (card) foreseen.terrain.set(cell, card);
    }
    foreseen.monsters.push(...monsters.map(({ at, ...spec }) => ({ ...newMonster(spec), at })));
    foreseen.markers.push(...markers);
  }
  return foreseen;
}

/** The markers on the map, with the dark glyphs that only the overlord knows of. */
export function markersIn({ markers, plot }: View): Marker[] {
  return markers.map((marker) => {
    const dark = plot?.darkGlyphs[marker.cell];
    return dark && marker.kind === 'glyph' ? { ...marker, dark } : marker;
  });
}
