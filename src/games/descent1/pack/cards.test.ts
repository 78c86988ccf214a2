import { expect, it } from 'vitest';
import { packText } from '../../packs/testing/packs';
import { attackArea, woundsOn } from '../testing/probes';
import { dummy, tester } from '../testing/sparring';
import { table } from '../testing/table';

const under = (body) => ({ files: { 'pack:1:mine': packText('descent1', body) } });

it("breathes as far as a pack's template", () => {
  const hurt = (options) => {
    const legend = { A: tester({ equipped: ['immolation'], gives: { breath: 1 } }), m: dummy(), n: dummy() };
    const play = table('A1m..n', legend, options).declare('battle', 'A').roll({ white: '1/3~', green: '0/3' });
    return woundsOn(attackArea(play, '1'), 'mn').map(Boolean);
  };
  expect(hurt({})).toEqual([true, true]);
  expect(hurt(under('templates: { breath: { widths: [1, 3] } }'))).toEqual([true, false]);
});

it('lets a new card be used, and spent, by the rule that it borrows', () => {
  const legend = { A: tester({ equipped: ['balm'], wounds: 5 }) };
  const play = table('A..', legend, under('items: { Balm: { like: amulet-of-healing } }')).answer('begin');
  expect(play.options.find(({ key }) => key === 'use:balm').label).toContain('Balm');
  play.answer('use:balm');
  expect(play.hero('A').equipped).toEqual([]);
  expect(play.hero('A').wounds).toBe(0);
});
