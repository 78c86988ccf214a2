import { expect, it } from 'vitest';
import { z } from 'zod';
import { readYaml } from './read';

const schema = z.object({
  format: z.literal(1),
  title: z.string().optional(),
  count: z.int().optional(),
  master: z.boolean().optional(),
});

it.each([
  ['format: 1\ncount: three', 2, 8, '"count" must be a number'],
  ['format: 1\ntitle: #1 Lair', 2, 8, '"title" has no value'],
  ['title: Lair', 1, 1, '"format" is missing'],
  ['format: 1\ntitle:\u00a0Lair\ncount: 3', 2, 7, 'no-break space'],
  ['```yaml\nformat: 1\n```', 1, 1, 'Markdown code fence'],
])('names the cause in %j', (text, line, column, cause) => {
  expect(readYaml(text, schema).faults[0]).toEqual({ line, column, message: expect.stringContaining(cause) });
});

it('leaves a no-break space within text alone', () => {
  expect(readYaml('format: 1\ntitle: Mr\u00a0Gust', schema).value.title).toBe('Mr\u00a0Gust');
});

it('reads numbers and switches in quotes as if they had none', () => {
  expect(readYaml(`format: "1"\ncount: "3"\nmaster: 'true'\ntitle: "4"`, schema).value).toEqual({
    format: 1,
    count: 3,
    master: true,
    title: '4',
  });
});
