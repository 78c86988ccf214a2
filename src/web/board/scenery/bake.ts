import { boxOfCell, centreOf, middleOfDoorway, type Point } from '../geometry';
import { toward } from '../outline';
import { fade, newPen, type Pen, slab } from './brush';
import { paintClutter } from './clutter';
import { lampsOf, paintHangings, paintLamp } from './fittings';
import { paintBedrock, paintFloor } from './floor';
import { paintLight } from './lighting';
import type { Rgb } from './palettes';
import { LIGHT_REACH, type Sheet, Site } from './plan';
import { paintTerrain, terrainLights } from './terrain';
import { texture } from './textures';
import { paintWalls } from './walls';

/** The colour of nothing. The board's own background must match it. */
export const VOID = '#07080d';

/** No lamp hangs beside a door, so each door sheds a little light of its own. */
const DOOR_LIGHT: Rgb = [0.62, 0.44, 0.2];

function wash(pen: Pen, site: Site, mode: GlobalCompositeOperation, paint: string | CanvasPattern): void {
  pen.globalCompositeOperation = mode;
  slab(pen, site.box, paint);
  pen.globalCompositeOperation = 'source-over';
}

/** The passage beyond an unexplored door sinks into the dark. */
function paintUnknown(pen: Pen, site: Site): void {
  for (const { cell, onward } of site.shown) {
    if (onward === undefined) continue;
    const edge = (share: number): Point => toward(centreOf(cell), centreOf(cell + onward), share);
    slab(pen, boxOfCell(cell), fade(pen, edge(-0.5), edge(0.5), '#0000', '#0008', '#000'));
  }
}

export function bake({ box, plan }: Sheet): HTMLCanvasElement {
  const pen = newPen(box.width, box.height);
  const site = new Site(plan, box);
  const lamps = lampsOf(site);
  pen.translate(-box.x, -box.y);
  pen.lineCap = pen.lineJoin = 'round';
  slab(pen, box, '#000');
  paintBedrock(pen, site);
  paintFloor(pen, site);
  paintClutter(pen, site);
  paintWalls(pen, site);
  wash(pen, site, 'overlay', texture(pen, 'grain'));
  paintHangings(pen, site);
  paintTerrain(pen, site, 'paint');
  const lampLights = lamps.map(({ source, palette }) => ({ at: source, colour: palette.flame, reach: LIGHT_REACH }));
  const doorLights = plan.doorways.map((doorway) => ({ at: middleOfDoorway(doorway), colour: DOOR_LIGHT, reach: 5 }));
  paintLight(pen, site, [...lampLights, ...doorLights, ...terrainLights(site)]);
  paintTerrain(pen, site, 'shine');
  paintUnknown(pen, site);
  for (const lamp of lamps) paintLamp(pen, lamp);
  wash(pen, site, 'lighten', VOID);
  return pen.canvas;
}
