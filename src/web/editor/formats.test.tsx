import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { readScenarioFile } from '../../games/catalog';
import { spotsOf } from '../../grid/notation';
import { TipProvider } from '../ui/Tip';
import { asTyped } from './draft/read';
import { FormContext } from './form/context';
import { FORMATS, formatOf } from './formats';
import { Inspector, SectionForm } from './Panels';
import { TestBench } from './testing/bench';
import { valueAt } from './text/data';
import { withValue } from './text/edit';
import { titleOf } from './text/heading';

const builtIn = (
  await Promise.all(
    FORMATS.map(async ({ id, builtIn: files }) =>
      Object.entries(await files()).map(([name, text]) => [name, id, text]),
    ),
  )
).flat();

const partsOf = ({ format, draft }) => (format.parts?.(draft).names ?? ['']).map((_, part) => part);
const mapOf = ({ draft, part }) => String(draft.data.map ?? valueAt(draft.data, ['encounters', part, 'map']));

/** Every panel, the map, and the form of whatever is at these places. */
function screenOf(bench, places = []) {
  const { format, draft, part, surface } = bench;
  const editing = { format, draft, onEdit: () => undefined };
  return renderToStaticMarkup(
    <TipProvider>
      <FormContext value={{ vocabulary: format.vocabulary, data: draft.data, faults: [] }}>
        {surface.picture}
        {format
          .panels(draft, part)
          .flatMap(({ sections }) => sections)
          .map((section, index) => (
            <SectionForm key={index} {...editing} section={section} />
          ))}
        {places.map((place, index) => (
          <Inspector key={index} {...editing} selection={surface.pick(bench.point(place))} />
        ))}
      </FormContext>
    </TipProvider>,
  );
}

describe.each(builtIn)('the built-in %s', (_, id, text) => {
  it('goes through the editor and back unchanged', async () => {
    expect(formatOf(text).id).toBe(id);
    const bench = await TestBench.open(asTyped(`\uFEFF${text.replaceAll('\n', '\r\n')}`));
    const { data } = bench.draft;
    expect(titleOf(text)).toBe(data.title ?? data.name);
    const thereAndBack = (there, back) => {
      there();
      expect(bench.text).not.toBe(text);
      back();
      expect(bench.text).toBe(text);
    };
    const write = (value) => () => bench.take({ ...bench.version, text: withValue(bench.text, [], value) });
    thereAndBack(write({ ...data, id: 'another' }), write(data));
    if (id === 'table')
      return thereAndBack(
        () => bench.use('Pillar', [[9, 1]]).change([9, 1], { height: 19 }),
        () => bench.remove([9, 1]),
      );
    for (bench.part of partsOf(bench)) {
      const { x, y } = spotsOf(mapOf(bench)).find(({ letter }) => letter === '.');
      const [tool, name] = id === 'second-edition' ? ['New place', 'test'] : ['New mark', 'test'];
      thereAndBack(
        () => bench.use('Water', [[x, y]]).use(tool, [[x, y]], { name }),
        () => bench.use('Clear', [[x, y]]),
      );
      thereAndBack(
        () => bench.use('Wall', [[x, y]]),
        () => bench.use('Room', [[x, y]]),
      );
    }
  });

  it('has all its fields in the menus, and a sheet', async () => {
    const bench = await TestBench.open(text);
    const { format, draft } = bench;
    for (bench.part of partsOf(bench)) {
      const sections = format.panels(draft, bench.part).flatMap((panel) => panel.sections);
      const drawn = ['format', 'game', 'kind', 'map', 'legend', 'areas', 'encounters', 'pieces', 'places'];
      for (const { path } of sections.filter(({ fields }) => fields.length > 0)) {
        const offered = sections.flatMap((section) => (section.path.join() === path.join() ? section.fields : []));
        expect(
          Object.keys(valueAt(draft.data, path)).filter((field) => ![...offered, ...drawn].includes(field)),
        ).toEqual([]);
      }
      expect(screenOf(bench)).not.toMatch(/means nothing|Not finished|undefined|NaN/);
    }
    const sheet = renderToStaticMarkup(format.sheet(format.schema.parse(draft.data)));
    expect(sheet).toContain('aria-label="The map"');
    expect(sheet).not.toMatch(/undefined|NaN|\[object/);
  });
});

describe.each(FORMATS)('a new $name', ({ id, blank }) => {
  it('has no fault but that of not being won yet', async () => {
    const { faults = [] } = await readScenarioFile(blank);
    expect([formatOf(blank).id, faults.map(({ message }) => message)]).toEqual([
      id,
      id === 'quest' ? [expect.stringContaining('Nothing wins')] : [],
    ]);
  });

  it('is still drawn whatever is typed in the place of any value', async () => {
    const sample = builtIn.filter((file) => file[1] === id).at(1)[2];
    const bench = await TestBench.open(sample);
    const pathsIn = (value, path = []) =>
      Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, part]) => {
        const here = [...path, Array.isArray(value) ? Number(key) : key];
        return [here, ...pathsIn(part, here)];
      });
    const paths = pathsIn(bench.draft.data);
    const places =
      id === 'table'
        ? [[18, 18]]
        : [...new Map(spotsOf(mapOf(bench)).map(({ x, y, letter }) => [letter, [x, y]])).values()];
    const odd = fc.constantFrom(
      null,
      0,
      -1e9,
      true,
      '',
      'constructor',
      '__proto__',
      [],
      [null],
      [[1]],
      {},
      { toString: 1 },
      undefined,
    );
    fc.assert(
      fc.property(fc.constantFrom(...paths), odd, (path, value) => {
        bench.take({ ...bench.version, text: withValue(sample, path, value) });
        expect(screenOf(bench, places)).toContain('editor-section');
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});

it('has a sound quest in its guide', async () => {
  const [, text] = /```yaml\r?\n([^`]*)```/.exec(readFileSync('docs/making-quests.md', 'utf8'));
  expect(await readScenarioFile(text)).toMatchObject({ id: 'own-quest' });
});
