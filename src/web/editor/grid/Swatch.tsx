import { type ReactElement, useEffect, useState } from 'react';
import { cellAt } from '../../../grid/cell';
import { boxOfCell } from '../../board/geometry';
import { newPen } from '../../board/scenery/brush';
import { paintFloor } from '../../board/scenery/floor';
import { Site } from '../../board/scenery/plan';
import { paintTerrain } from '../../board/scenery/terrain';

const swatches = new Map<string, string>();

function paint(terrain: string): string {
  const cell = cellAt(8, 8);
  const box = boxOfCell(cell);
  const site = new Site({ areas: [{ setting: 'dungeon', spaces: [{ cell, terrain }] }], doorways: [] }, box);
  const pen = newPen(box.width, box.height);
  pen.translate(-box.x, -box.y);
  pen.lineCap = pen.lineJoin = 'round';
  paintFloor(pen, site);
  paintTerrain(pen, site, 'paint');
  paintTerrain(pen, site, 'shine');
  return pen.canvas.toDataURL();
}

/** One space of a terrain, as the board paints it. */
export function Swatch({ terrain }: { terrain: string }): ReactElement {
  const [picture, setPicture] = useState(swatches.get(terrain));
  useEffect(() => {
    const timer = setTimeout(() => {
      if (!swatches.has(terrain)) swatches.set(terrain, paint(terrain));
      setPicture(swatches.get(terrain));
    });
    return () => clearTimeout(timer);
  }, [terrain]);
  return <image href={picture} x="-32" y="-32" width="64" height="64" />;
}
