import { expect, it } from 'vitest';
import { files as nerekhall } from '../../../../content/nerekhall';
import { files as tombOfIce } from '../../../../content/tomb-of-ice';
import { BLANK_QUEST } from '../../games/descent1/editor/blanks';
import { TestBench } from '../testing/bench';
import { valueAt } from '../text/data';
import { withValue } from '../text/edit';
import { Renamer, typingIn } from './renaming';

/** Types each text in turn into one box. */
function type(bench, path, ...texts) {
  const renamer = new Renamer();
  for (const text of texts) {
    const { draft, format } = bench;
    const outcome = { ...draft, text: withValue(draft.text, path, text) };
    bench.take(renamer.follow(format.vocabulary, draft, outcome, typingIn('box', [], valueAt(draft.data, path), text)));
  }
  return bench;
}

const quest = (legend) =>
  TestBench.open(`${BLANK_QUEST.replace('.....', 'ab...')}    triggers:
      - { when: hero-enters, at: hall-2, do: [{ win: hall-2 }] } # far
      - { when: hero-enters, at: hall, do: [{ summon: { tag: imp, at: hall-2 } }] }
legend: ${legend}
reserves: [{ monster: skeleton, tag: imp }]
`);
const TWO_MARKS = '{ a: { mark: hall-2 }, b: { mark: hall } }';

it('follows a name that is typed through another one and through none, and leaves prose alone', async () => {
  const bench = await quest(TWO_MARKS);
  const wanted = bench.text.replace(/(at|mark): hall-2/g, '$1: up');
  expect(type(bench, ['legend', 'a', 'mark'], 'hall-', 'hall', 'h', '', 'u', 'up').text).toBe(wanted);
});

it('follows the tag of a reserve', async () => {
  const bench = await quest(TWO_MARKS);
  const wanted = bench.text.replaceAll('imp', 'bones');
  expect(type(bench, ['reserves', 0, 'tag'], 'bones').text).toBe(wanted);
});

it('leaves the uses of a name that other spaces still have', async () => {
  const bench = await quest('{ a: { mark: hall }, b: { mark: hall } }');
  const wanted = bench.text.replace('mark: hall', 'mark: up');
  expect(type(bench, ['legend', 'a', 'mark'], 'u', 'up').text).toBe(wanted);
});

function definitions(value, path = []) {
  if (typeof value === 'object')
    return Object.entries(value).flatMap(([key, part]) =>
      definitions(part, [...path, Array.isArray(value) ? Number(key) : key]),
    );
  const names = path.filter((key) => typeof key === 'string');
  const defines =
    /(legend\..\.(mark|tag|place)|(reserves|groups|figures|tokens)\.(tag|masterTag)|(triggers|task)\.id)$/;
  return defines.test(names.join('.')) ? [path] : [];
}

it.each([
  ['cousin-durnog', tombOfIce],
  ['tomb-of-ice', tombOfIce],
  ['prey', nerekhall],
  ['civil-war', nerekhall],
])('leaves %s sound when all its names are changed', async (id, files) => {
  const bench = await TestBench.open(files[id]);
  const { data } = bench.draft;
  // The rules themselves look for the last two.
  const paths = definitions(data).filter((path) => !['entrance', 'exit'].includes(valueAt(data, path)));
  expect(paths.length).toBeGreaterThan(1);
  for (const path of paths) type(bench, path, `new-${valueAt(data, path)}`);
  expect(await bench.faults()).toEqual([]);
});
