import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { catalog } from '../../games/catalog';
import { partOf } from './testing/conforms';

it('every scenario in the catalog is in a part of the conformance suite that runs', () => {
  const isRun = (part) => {
    const file = new URL(`${part}.test.ts`, import.meta.url);
    return existsSync(file) && readFileSync(file, 'utf8').includes(`describeConformance('${part}')`);
  };
  expect(catalog.filter(({ info }) => !isRun(partOf(info))).map(({ info }) => info.id)).toEqual([]);
});
