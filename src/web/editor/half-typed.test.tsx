import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { readYaml } from '../../script/read';
import { draftOf } from './draft/read';
import { FORMATS } from './formats';
import { TestBench } from './testing/bench';

it.each(FORMATS)(
  'draws and prints a $id file with any word mistyped or line cut short',
  async ({ builtIn }) => {
    const files = Object.values(await builtIn());
    const { format } = await TestBench.open(files[0]);
    const mistakes = [
      (line) => line.replace(/(: [a-z][\w-]*)([^:]*)$/, '$1x$2'),
      (line) => line.replace(/: [a-z][\w-]*/, ': constructor'),
      (line) => line.replace(/:.*/, ':'),
      (line) => line.slice(0, line.length / 2),
      () => '',
    ];
    let drawn = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...files),
        fc.noBias(fc.nat()),
        fc.constantFrom(...mistakes),
        (file, choice, mistake) => {
          const lines = file.split('\n');
          const text = lines.with(choice % lines.length, mistake(lines[choice % lines.length])).join('\n');
          const draft = draftOf({ text, shift: { x: 0, y: 0 } });
          if (!draft) return;
          format.surface(draft, 0);
          format.panels(draft, 0);
          const { value } = readYaml(text, format.schema);
          if (value) renderToStaticMarkup(format.sheet(value));
          drawn++;
        },
      ),
      { seed: 1, numRuns: 30, endOnFailure: true },
    );
    expect(drawn).toBeGreaterThan(0);
  },
  60000,
);
