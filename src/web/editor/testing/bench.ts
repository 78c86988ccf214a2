import { vi } from 'vitest';
import { readScenarioFile } from '../../../games/catalog';
import { must } from '../../../kernel/lists';
import { CELL, type Point } from '../../board/geometry';
import { draftOf } from '../draft/read';
import type { Draft, Format, Outcome, Selection, Surface, Version } from '../format';
import { FORMATS, formatOf } from '../formats';
import { Frame } from '../grid/spaces';
import { type PlacedFault, placeFaults } from '../text/faults';

type Place = readonly [x: number, y: number];

/** The editor without its page. Places are the columns and rows that the map had when it was opened, or inches. */
export class TestBench {
  part = 0;

  private constructor(
    readonly format: Format,
    public version: Version,
  ) {}

  static async open(text: string): Promise<TestBench> {
    // The board listens to the window as it is loaded.
    vi.stubGlobal('addEventListener', () => undefined);
    const format = await formatOf(text).load();
    vi.unstubAllGlobals();
    return new TestBench(format, { text, shift: { x: 0, y: 0 } });
  }

  static blank(id: string): Promise<TestBench> {
    return TestBench.open(
      must(
        FORMATS.find((format) => format.id === id),
        id,
      ).blank,
    );
  }

  get text(): string {
    return this.version.text;
  }

  get draft(): Draft {
    return must(draftOf(this.version), 'a legible draft');
  }

  get surface(): Surface {
    return this.format.surface(this.draft, this.part);
  }

  point([x, y]: Place): Point {
    const corner = new Frame({ x: 0, y: 0 }).boxOf([{ x: 0, y: 0 }]);
    if (formatOf(this.text).id === 'table') return { x: x * CELL, y: y * CELL };
    return { x: corner.x + (x + 0.5) * CELL, y: corner.y + (y + 0.5) * CELL };
  }

  take({ text, shift }: Outcome): this {
    this.version = { text, shift };
    return this;
  }

  use(label: string, places: readonly [Place, ...Place[]], options: { mode?: string; name?: string } = {}): this {
    const tool = must(
      this.surface.tools.flatMap(({ tools }) => tools).find((each) => each.label === label),
      label,
    );
    const points = places.map((place) => this.point(place)) as [Point, ...Point[]];
    return this.take(tool.apply({ points, mode: tool.modes?.[0] ?? '', name: tool.asksName ?? '', ...options }));
  }

  pick(place: Place): Selection {
    return must(this.surface.pick(this.point(place)), 'something to select');
  }

  /** Sets some fields of what is at a place, as its form would. */
  change(place: Place, fields: object, all = false): this {
    const form = must(this.pick(place).form, 'a form');
    return this.take(form.change({ ...(form.value as object), ...fields }, all));
  }

  drag(place: Place, [across, down]: Place): this {
    return this.take(must(this.pick(place).move, 'a thing that moves')({ x: across * CELL, y: down * CELL }));
  }

  remove(place: Place): this {
    return this.take(must(this.pick(place).remove, 'a thing to remove')());
  }

  sees(from: Place, to: Place): string | undefined {
    return this.surface.sight(this.point(from))?.toward(this.point(to)).text;
  }

  async faults(): Promise<PlacedFault[]> {
    const read = await readScenarioFile(this.text);
    return 'faults' in read ? placeFaults(this.text, read.faults) : [];
  }
}
