import type { Place, Realm } from '../../../../../games/descent1/campaign/realm';
import { minBy, must } from '../../../../../kernel/lists';
import { distanceBetween, type Point } from '../../../../board/geometry';
import {
  around,
  disc,
  fill,
  newPen,
  type Pen,
  scattered,
  shifted,
  slab,
  stroke,
  TURN,
  trace,
} from '../../../../board/scenery/brush';
import { chanceAt, spread } from '../../../../board/scenery/chance';
import { edgeShape, inside } from '../../../../board/scenery/terrain/look';
import { texture } from '../../../../board/scenery/textures';
import { COUNTRY } from './relief';
import { COAST, courseOf, curveThrough, EXTENT, meander, pointOf, SHEET } from './survey';

/** The colour at the sheet's edge. The map's own background must match it. */
const DEEP = '#17323c';
/** Map pixels to one sample of the ground's colour, and between the spots where something may stand. */
const GROUND_STEP = 20;
const SPOT_STEP = 23;

/** The countries' borders wander, where plain distances would draw them straight. */
const warped = ({ x, y }: Point): Point => ({
  x: x + 34 * Math.sin(y / 61) + 16 * Math.sin((x + y) / 29),
  y: y + 34 * Math.sin(x / 73) + 16 * Math.sin((x - y) / 31),
});

function paintSea(pen: Pen, coast: Path2D): void {
  slab(pen, SHEET, DEEP);
  edgeShape(pen, coast, '#5aa0a413', 440, 380, 320, 265, 215, 170, 130, 95, 64, 40);
  edgeShape(pen, coast, '#cfeee422', 46, 26, 12);
  const chance = chanceAt(0, 0, 'waves');
  for (let wave = 0; wave < 900; wave++) {
    const [x, y] = [SHEET.x + 30 + chance() * (SHEET.width - 90), SHEET.y + 30 + chance() * (SHEET.height - 60)];
    edgeShape(pen, new Path2D(`M${x} ${y}q6 5 12-3q6 8 12 0q6 8 12 3`), '#bfe6e022', 1.8);
  }
}

function paintGround(pen: Pen, places: readonly Place[]): void {
  const small = newPen(Math.ceil(SHEET.width / GROUND_STEP), Math.ceil(SHEET.height / GROUND_STEP));
  const image = small.createImageData(small.canvas.width, small.canvas.height);
  const sources = places.map((place) => ({ at: pointOf(place), ground: COUNTRY[place.land].ground }));
  const chance = chanceAt(0, 0, 'ground');
  for (let index = 0; index < image.width * image.height; index++) {
    const spot = warped(
      shifted(SHEET, (index % image.width) * GROUND_STEP, Math.floor(index / image.width) * GROUND_STEP),
    );
    let [red, green, blue, total] = [0, 0, 0, 0];
    for (const { at, ground } of sources) {
      const weight = 1 / ((at.x - spot.x) ** 2 + (at.y - spot.y) ** 2 + 3000) ** 3;
      red += ground[0] * weight;
      green += ground[1] * weight;
      blue += ground[2] * weight;
      total += weight;
    }
    const mottle = spread(chance, 5);
    image.data.set([red / total + mottle, green / total + mottle, blue / total + mottle, 255], index * 4);
  }
  small.putImageData(image, 0, 0);
  pen.drawImage(small.canvas, SHEET.x, SHEET.y, image.width * GROUND_STEP, image.height * GROUND_STEP);
}

/** Water runs under each river trail, and from each place in river country to the nearest shore. */
function riversOf(realm: Realm): Point[][] {
  const mouths = Object.values(realm.places)
    .filter(({ land }) => land === 'river')
    .map(pointOf)
    .map((source) => meander([source, minBy(COAST, (shore) => distanceBetween(source, shore)) ?? source], 4, 0.22));
  return [...mouths, ...realm.trails.filter(({ kind }) => kind === 'river').map((trail) => courseOf(realm, trail))];
}

function paintRelief(pen: Pen, places: readonly Place[], lines: readonly Point[], coast: Path2D): void {
  const sites = places.map((place) => ({ ...pointOf(place), land: place.land }));
  const isAshore = ({ x, y }: Point): boolean => pen.isPointInPath(coast, x - SHEET.x, y - SHEET.y);
  for (let y = -SPOT_STEP; y < EXTENT.y + EXTENT.height; y += SPOT_STEP)
    for (let x = 0; x < EXTENT.x + EXTENT.width; x += SPOT_STEP) {
      const chance = chanceAt(x, y, 'relief');
      const at = scattered({ x, y }, chance, SPOT_STEP / 2.4);
      const blurred = scattered(warped(at), chance, 26);
      const { land } = must(
        minBy(sites, (site) => distanceBetween(site, blurred)),
        'a place',
      );
      let roll = chance();
      const feature = COUNTRY[land].features.find(({ share }) => (roll -= share) < 0);
      if (!feature) continue;
      const middle = shifted(at, 0, -feature.berth / 2);
      const isNear =
        (reach: number) =>
        (other: Point): boolean =>
          distanceBetween(other, middle) < reach;
      const isClear = !lines.some(isNear(feature.berth)) && !sites.some(isNear(feature.berth + 30));
      if (isClear && [-1, 1].every((side) => isAshore(shifted(at, side * feature.berth, side * 12))))
        feature.draw(pen, at, chance);
    }
}

function paintCompass(pen: Pen, at: Point): void {
  for (const radius of [46, 52]) {
    disc(pen, at, radius, '#0000');
    stroke(pen, '#e6d6a888', 1.5);
  }
  for (const point of [1, 3, 5, 7, 0, 2, 4, 6])
    for (const side of [-1, 1]) {
      const angle = (point * TURN) / 8;
      trace(pen, [at, around(at, angle, point % 2 ? 44 : 78), around(at, angle + (side * TURN) / 8, 15)]);
      fill(pen, side < 0 ? '#efdfb0' : '#9a7c44');
    }
}

function paint(realm: Realm): HTMLCanvasElement {
  const pen = newPen(SHEET.width, SHEET.height);
  const [places, rivers] = [Object.values(realm.places), riversOf(realm)];
  const coast = new Path2D(`M${COAST.map(({ x, y }) => `${x} ${y}`).join('L')}Z`);
  pen.translate(-SHEET.x, -SHEET.y);
  pen.lineCap = pen.lineJoin = 'round';
  paintSea(pen, coast);
  inside(pen, coast, () => {
    paintGround(pen, places);
    edgeShape(pen, coast, '#f2e2b040', 60, 36, 18);
    pen.globalCompositeOperation = 'soft-light';
    slab(pen, SHEET, texture(pen, 'grain'));
    pen.globalCompositeOperation = 'source-over';
    edgeShape(pen, coast, '#33291b', 6);
    for (const [colour, width] of [
      ['#35504c', 17],
      ['#5f9ea6', 13],
      ['#8cc2c2', 5],
    ] as const)
      for (const river of rivers) edgeShape(pen, new Path2D(curveThrough(river)), colour, width);
  });
  const lines = [...rivers, ...realm.trails.map((trail) => courseOf(realm, trail))];
  paintRelief(
    pen,
    places,
    lines.flatMap((points) => meander(points, 1, 0)),
    coast,
  );
  paintCompass(pen, { x: -170, y: 1160 });
  return pen.canvas;
}

const painted = new WeakMap<Realm, HTMLCanvasElement>();

/** The land never changes, so it is painted once however often a fight comes between. */
export function landOf(realm: Realm): HTMLCanvasElement {
  const canvas = painted.get(realm) ?? paint(realm);
  painted.set(realm, canvas);
  return canvas;
}
