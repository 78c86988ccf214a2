import type { Scenario } from '../../games/scenario';
import { HEROES, type Run, saveName } from '../balance/run';
import type { Row, Tally, Telling } from '../balance/tally';
import { capFor, STANDARD } from '../play';
import { type Html, html } from './html';
import { counted, partyName, type Words } from './words';

/** A word as a POSIX shell must be given it. */
const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The flags that set a run apart from the scenario's defaults. */
function flagsOf(scenario: Scenario, { config, levels, cap }: Run): string[][] {
  const changed = scenario.settings.filter(({ key, default: usual }) => key !== HEROES && config[key] !== usual);
  return [
    ...changed.map(({ key }) => ['--option', `${key}=${config[key]}`]),
    ...Object.entries(levels).flatMap(([side, level]) => (level === STANDARD ? [] : [['--bot', `${side}=${level}`]])),
    ...(cap === capFor(scenario) ? [] : [['--cap', `${cap}`]]),
  ];
}

/** A run's scenario and packs, as a command would name them. */
export interface Naming {
  named: string;
  packs?: readonly string[] | undefined;
}

/** The commands that play a game again into a save file, and take that in. */
export function commandsFor(
  scenario: Scenario,
  run: Run,
  { named, packs = [] }: Naming,
  { seed, heroes }: Row,
): string {
  const name = named.startsWith('-') ? `./${named}` : named;
  const party = heroes === 0 ? [] : ['--heroes', `${heroes}`];
  const flags = ['--games', '1', '--seed', `${seed}`, ...party, ...flagsOf(scenario, run).flat(), '--save', 'saves'];
  return [
    ['torchfall', 'simulate', name, ...packs.flatMap((pack) => ['--pack', pack]), ...flags],
    ['torchfall', 'import', `saves/${saveName(run, seed)}`],
  ]
    .map((words) => words.map(quoted).join(' '))
    .join('\n');
}

/** Each game once, under all the titles that it has. */
function tellingGames(tally: Tally): { titles: string[]; row: Row }[] {
  const wanted: [Telling, string][] = [
    ['closest', 'The closest'],
    ['shortest', 'The shortest'],
    ['longest', 'The longest'],
    ...tally.run.sides.map((side): [Telling, string] => [`won ${side}`, `A win for ${side}`]),
    ['drawn', 'A draw'],
    ['unfinished', 'Unfinished'],
  ];
  const games = new Map(tally.errors.map((row) => [row.game, { titles: ['An error'], row }]));
  for (const [title, text] of wanted) {
    const row = tally.pick(title);
    if (row) games.set(row.game, { titles: [...(games.get(row.game)?.titles ?? []), text], row });
  }
  return [...games.values()];
}

function storyOf({ ending, rounds, details }: Row, { round }: Pick<Words, 'round'>): string {
  if (ending.type === 'error') return ending.message;
  if (ending.type === 'unfinished') return `Stopped at the cap, after ${counted(rounds, round)}.`;
  const result = ending.type === 'won' ? `Won by ${ending.side}` : 'Drawn';
  return `${result} after ${counted(rounds, round)}. ${details?.margin?.text ?? ''}`;
}

/** `opener` makes what opens one game. */
export function tellingSection(
  tally: Tally,
  words: Pick<Words, 'round'>,
  aside: string,
  opener: (row: Row) => Html,
): Html {
  return html`<section><h2>Games to watch</h2><p class="aside">${aside}</p><ul class="games">
    ${tellingGames(tally).map(
      ({ titles, row }) => html`<li><div><strong>${titles.join(' · ')}</strong>
        <small>Seed ${row.seed}${row.heroes > 0 && `, ${partyName(row.heroes)}`}</small>
        <p>${storyOf(row, words)}</p></div>${opener(row)}</li>`,
    )}</ul></section>`;
}
