import type { Box, Point } from './geometry';

const HALVINGS = 4;

/** Corners of a square of the lattice, clockwise from its top left. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

type Node = readonly [column: number, row: number];

/**
 * The loops round all of a box where `holds` is true, found on a lattice and then sharpened. Anything narrower than
 * `step` may be missed. It yields often, so that a slow test can be spread over several frames.
 */
export function* contoursOf(box: Box, step: number, holds: (point: Point) => boolean): Generator<void, Point[][]> {
  const [columns, rows] = [Math.ceil(box.width / step), Math.ceil(box.height / step)];
  const placeOf = ([column, row]: Node): Point => ({ x: box.x + column * step, y: box.y + row * step });
  const inside = new Set<string>();
  for (let row = 0; row <= rows; row++)
    for (let column = 0; column <= columns; column++) {
      if (holds(placeOf([column, row]))) inside.add([column, row].join());
      yield;
    }

  const crossing = (inner: Node, outer: Node): Point => {
    let [near, far] = [placeOf(inner), placeOf(outer)];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = { x: Math.round((near.x + far.x) / 2), y: Math.round((near.y + far.y) / 2) };
      if (holds(middle)) near = middle;
      else far = middle;
    }
    return near;
  };

  // Each side of a square by which the outline comes in leads to the side by which it goes out.
  const links = new Map<string, { at: Point; to: string }>();
  for (let row = -1; row <= rows; row++)
    for (let column = -1; column <= columns; column++) {
      const nodes = CORNERS.map(([right, down]): Node => [column + right, row + down]);
      const cuts = nodes.flatMap((node, index) => {
        const before = nodes.at(index - 1) ?? node;
        const enters = inside.has(node.join());
        if (enters === inside.has(before.join())) return [];
        const [inner, outer] = enters ? [node, before] : [before, node];
        return { enters, inner, outer, name: `${inner.join()} ${outer.join()}` };
      });
      for (const [index, { enters, inner, outer, name }] of cuts.entries()) {
        if (!enters) continue;
        links.set(name, { at: crossing(inner, outer), to: cuts[(index + 1) % cuts.length]?.name ?? name });
        yield;
      }
    }

  const loops: Point[][] = [];
  for (const start of links.keys()) {
    const loop: Point[] = [];
    for (let name = start, link = links.get(name); link; name = link.to, link = links.get(name)) {
      loop.push(link.at);
      links.delete(name);
    }
    loops.push(loop);
  }
  return loops;
}
