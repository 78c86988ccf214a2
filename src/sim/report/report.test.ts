import { expect, it } from 'vitest';
import { completeConfig } from '../../match/setup';
import { toy } from '../../match/testing/toy';
import { playObserved } from '../balance/observe';
import { newRun, planOf } from '../balance/run';
import { rowOf, Tally } from '../balance/tally';
import { allSides, playRollout } from '../play';
import { reportFragment, reportPage } from './report';

/** The toy, with `name` wherever a user's text can stand. Each dig costs a wound, and each charm found a life. */
function toyCalled(name) {
  const features = [
    { id: 'dug', kind: 'trigger', name: `${name} often` },
    { id: 'flood', kind: 'trigger', name: `${name} never` },
    { id: 'vault', kind: 'room', name: `${name} vault` },
  ];
  const ground = { kind: 'rough', name };
  const sketch = () => ({
    squares: [
      { x: 0, y: 0, ground },
      { x: 1, y: 0 },
    ],
    labels: [{ text: name, squares: [{ x: 0, y: 0 }] }],
  });
  const observer = {
    words: {
      round: 'shift',
      score: 'gold',
      victims: 'diggers',
      wounds: 'wounds',
      deaths: 'deaths',
      monsters: 'monsters',
    },
    watch: (state, notebook) => ({
      see({ type }) {
        notebook.played('__proto__');
        notebook.reached('__proto__', type);
        const where = { map: '__proto__', x: 1, y: 0 };
        if (type === 'dug') notebook.hurt({ where, by: { kind: 'monster', name: 'Bat' }, wounds: 1, deaths: 0 });
        if (type === 'found') notebook.hurt({ where, by: { kind: 'monster', name }, wounds: 0, deaths: 1 });
      },
      scores: () => ({ heroes: state.diggers[0].gold }),
      margin: () => ({ amount: 1, text: name }),
    }),
    maps: () => [
      { id: '__proto__', name, features, sketch },
      { id: 'other', name: `${name} unplayed`, features, sketch },
    ],
  };
  return { ...toy(), info: { ...toy().info, title: name }, observer };
}

function tallyOf(scenario, { games = 30, played = games, given = {}, level = 'standard', cap = 20_000 } = {}) {
  const [config, levels] = [completeConfig(scenario.settings, given), allSides(scenario, level)];
  const run = newRun(scenario, { source: { scenario: 'toy' }, config, levels, sizes: [2, 3], seed: 1, cap, games });
  const tally = new Tally(run);
  for (let game = 0; game < played; game++) {
    const result = playObserved(scenario, planOf(run, game), playRollout);
    tally.add(rowOf(run, game, result), result.observed?.counts);
  }
  return tally;
}

const textOf = (markup) =>
  markup
    .replace(/<style>[^]*<\/style>/, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
const tagsOf = (markup) => markup.match(/<\/?\w+|="/g);

it('tells who won, what hurt most and what never happened', () => {
  const scenario = toyCalled('Pit');
  const tally = tallyOf(scenario);
  const text = textOf(reportPage(scenario, tally, { named: 'toy' }));
  const wins = tally.counts.of('games', [2, 'won', 'heroes']);
  expect(text).toMatch(new RegExp(`2 heroes 15 ${Math.round((100 * wins) / 15)}% \\d+–\\d+%`));
  expect(text).toMatch(/Median \d+ shifts.*Gold over time.*The deadliest monsters.* Pit \d+ .* Bat 0 /);
  expect(text).toContain('Triggers that never fired: 1 Pit never (30 games) Rooms never entered: 1 Pit vault');
  expect(text).toContain('Maps that never came into play: 1 Pit unplayed');
  expect(text).toContain(`Wounds ${tally.observations.of('woundsBy', ['monster', 'Bat'])}, deaths`);
});

it('keeps a user’s text as text', () => {
  const name = `</title><img src=x onerror="alert('&')">`;
  for (const render of [reportPage, reportFragment]) {
    const [plain, hostile] = ['Pit', name].map((each) =>
      render(toyCalled(each), tallyOf(toyCalled(each)), { named: each }),
    );
    expect(tagsOf(hostile)).toEqual(tagsOf(plain));
    expect(hostile).toContain('&lt;img src=x onerror=&quot;alert(&#39;&amp;&#39;)&quot;&gt;');
  }
});

it('is one page that fetches and runs nothing', () => {
  const page = reportPage(toyCalled('Pit'), tallyOf(toyCalled('Pit')), { named: 'toy' });
  expect(page).not.toMatch(/<script|<link|src=|href=|url\(|@import|NaN|undefined|Infinity/);
});

it('gives the commands that bring back a game that threw', () => {
  const tally = tallyOf(toy(), { given: { cursed: true }, level: 'random' });
  const text = textOf(reportPage(toy(), tally, { named: "Ann's mine.yaml", packs: ['my pack'] })).replaceAll(
    '&#39;',
    "'",
  );
  expect(text).toContain(
    "An error Seed 1, 2 heroes The tomb is cursed torchfall simulate 'Ann'\\''s mine.yaml' --pack 'my pack' --games 1 --seed 1 --heroes 2 " +
      '--option cursed=true --bot heroes=random --bot mine=random --save saves torchfall import saves/toy-1.json',
  );
});

it('says so when it was stopped, or no game ended', () => {
  const page = reportPage(toyCalled('Pit'), tallyOf(toyCalled('Pit'), { played: 1, cap: 3 }), { named: 'toy' });
  expect(textOf(page)).toMatch(/stopped after 1 of 30 games.*1 game did not end within 3 answers/);
  expect(page).not.toMatch(/NaN|undefined|Infinity/);
});
