import type { Scenario } from '../../games/scenario';
import { unique } from '../../kernel/lists';
import type { Row, Tally } from '../balance/tally';
import { mapsSection, monstersSection } from './harm';
import { Html, html } from './html';
import { lengthSection, scoreSection, winsSection } from './outcomes';
import styles from './report.css?raw';
import { commandsFor, type Naming, tellingSection } from './telling';
import { unseenSection } from './unseen';
import { counted, whole } from './words';

const LONGEST_SETTING = 40;

function settingsIn({ settings }: Scenario, { run }: Tally): string[] {
  return settings.flatMap((setting) => {
    const value = run.config[setting.key];
    if (setting.key === 'heroes' || value === setting.default) return [];
    if (setting.kind === 'switch') return `${setting.label}: ${value ? 'yes' : 'no'}`;
    const text = ('choices' in setting && setting.choices.find((each) => each.value === value)?.label) || `${value}`;
    return `${setting.label}: ${text.length > LONGEST_SETTING ? `${text.slice(0, LONGEST_SETTING)}…` : text}`;
  });
}

function headingOf(scenario: Scenario, tally: Tally): Html {
  const { run, games, failures, unfinishedSeeds } = tally;
  const levels = unique(run.sides.flatMap((side) => run.levels[side] ?? []));
  const bots =
    levels.length === 1 ? `${levels.join()} bots` : run.sides.map((side) => `${run.levels[side]} ${side}`).join(', ');
  const warnings = [
    games < run.games && `The run was stopped after ${whole(games)} of ${counted(run.games, 'game')}.`,
    failures.length > 0 && `${counted(failures.length, 'game')} ended in an error.`,
    unfinishedSeeds.length > 0 &&
      `${counted(unfinishedSeeds.length, 'game')} did not end within ${counted(run.cap, 'answer')}.`,
  ];
  return html`<p class="aside">${[`${counted(games, 'game')} from seed ${run.seed}`, bots, ...settingsIn(scenario, tally)].join(' · ')}.
    Bots are a yardstick: people will play otherwise.</p>
    ${warnings.map((warning) => warning && html`<p class="warning">⚠ ${warning}</p>`)}`;
}

function bodyOf(scenario: Scenario, tally: Tally, aside: string, opener: (row: Row) => Html): Html {
  const { observer } = scenario;
  const words = observer?.words;
  const played = tally.observations.rows('played').map(({ key: [map] }) => map);
  const maps = observer?.maps(tally.run.config, played) ?? [];
  const overTime = [lengthSection(tally, words ?? { round: 'round' }), words && scoreSection(tally, words)];
  return html`${headingOf(scenario, tally)}${[
    winsSection(tally),
    tally.run.sizes.length > 1 ? overTime : html`<div class="pair">${overTime}</div>`,
    words && [mapsSection(tally, maps, words), monstersSection(tally, words)],
    unseenSection(tally, maps),
    tellingSection(tally, words ?? { round: 'round' }, aside, opener),
  ]}`;
}

const STYLE = html`<style>${new Html(styles)}</style>`;

/** The report, to stand inside a page. Each game to watch has a button, with the game's number in `data-game`. */
export function reportFragment(scenario: Scenario, tally: Tally): string {
  const button = ({ game, seed }: Row): Html =>
    html`<button type="button" data-game="${game}" aria-label="Watch the game with seed ${seed}">Watch</button>`;
  const aside = 'The bots play it again on the board, move for move.';
  return html`${STYLE}<div class="report">${bodyOf(scenario, tally, aside, button)}</div>`.markup;
}

/** The report as one page that fetches nothing and runs nothing. With no `naming`, no command can play its games again. */
export function reportPage(scenario: Scenario, tally: Tally, naming: Naming | undefined): string {
  const commands = (row: Row): Html =>
    html`${naming && html`<pre>${commandsFor(scenario, tally.run, naming, row)}</pre>`}`;
  const aside = naming
    ? 'The first command plays the game again and saves it. The second puts it among your saved games.'
    : 'The editor made these games from more than one file. To watch one, run the report there with the same settings.';
  const { title } = scenario.info;
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>${title}: balance report</title>${STYLE}</head>
    <body class="report-page"><main class="report"><p class="eyebrow">Torchfall balance report</p><h1>${title}</h1>
    ${bodyOf(scenario, tally, aside, commands)}</main></body></html>
  `.markup;
}
