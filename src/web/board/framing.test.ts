import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filling, MOST_ZOOM, onMap, onScreen, showing, zoomed } from './framing';

const clear = { x: 200, y: 50, width: 800, height: 600 };
const place = fc.integer({ min: -3000, max: 3000 });
const framing = fc.record({ x: place, y: place, zoom: fc.constantFrom(0.3, 0.62, 1, 1.5) });
const boxUpTo = (max) =>
  fc.record({ x: place, y: place, width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });

test('a box that fits ends up clear of the panels', () => {
  fc.assert(
    fc.property(framing, boxUpTo(390), (before, box) => {
      const seen = onScreen(showing(before, box, clear), box);
      expect(Math.min(seen.x - clear.x, seen.y - clear.y)).toBeGreaterThan(-1);
      expect(seen.x + seen.width).toBeLessThan(clear.x + clear.width + 1);
      expect(seen.y + seen.height).toBeLessThan(clear.y + clear.height + 1);
    }),
    { seed: 1 },
  );
});

test('showing the same box again never moves the camera, however large the box', () => {
  fc.assert(
    fc.property(framing, boxUpTo(4000), (before, box) => {
      const after = showing(before, box, clear);
      expect(showing(after, box, clear)).toBe(after);
    }),
    { seed: 1 },
  );
});

test('zooming keeps the point under the pointer, and stops at its limit', () => {
  const [before, pointer] = [
    { x: 40, y: -90, zoom: 0.8 },
    { x: 300, y: 200 },
  ];
  const after = zoomed(before, pointer, 50);
  expect(after.zoom).toBe(MOST_ZOOM);
  expect(onMap(after, pointer).x).toBeCloseTo(onMap(before, pointer).x);
  expect(onMap(after, pointer).y).toBeCloseTo(onMap(before, pointer).y);
});

test('a map is pulled back to fill the screen where it is large enough, and centred where it is not', () => {
  const map = { x: 0, y: 0, width: 2000, height: 400 };
  expect(onScreen(filling({ x: 700, y: -900, zoom: 1 }, map, clear), map)).toMatchObject({ x: 200, y: 150 });
  expect(filling({ x: -3000, y: 0, zoom: 1 }, map, clear).x).toBe(-1000);
  expect(filling({ x: -300, y: 0, zoom: 1 }, map, clear).x).toBe(-300);
});
