import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { unique } from '../../src/kernel/lists';
import { Served } from '../server/served';
import { timeMoves, type Walk } from './clicks';
import { fetchedFor } from './loading';

export interface PageFigures {
  frontScriptKb: number;
  /** By game: all the script of its table, the front page's included. */
  tableScriptKb: Record<string, number>;
  otherHosts: string[];
  /** Of every game's clicks together. */
  clickP95Ms: number;
  clicks: Record<string, { count: number; p50Ms: number; p95Ms: number }>;
  browser: string;
}

const WALKS: Readonly<Record<string, Walk>> = {
  descent1: {
    game: { scenario: 'tomb-of-ice/cauldron-of-tears', holders: { overlord: 'standard' } },
    topic: 'turn',
    token: '.dungeon-figure:has([aria-current])',
    spaces: '[data-choice^="move:"]',
    card: /^Move here/i,
  },
  descent2: {
    game: { scenario: 'nerekhall/a-demonstration', holders: { overlord: 'standard' } },
    topic: 'act',
    token: '.d2-figure:has(.d2-acting)',
    spaces: '[data-spot^="cell:"][data-choice^="go:"]',
    card: /^Move here/i,
  },
  frostgrave: {
    game: { scenario: 'frostgrave/skirmish', holders: { blue: 'standard' } },
    topic: 'act',
    token: '.battle-figure:has([aria-current])',
    card: /It takes [\d.]+″/,
  },
};
const WINDOW = { width: 1440, height: 900 };
const MOST_GAMES = 10;

const kilobytes = (bytes: number): number => Math.round(bytes / 100) / 10;

function percentile(times: readonly number[], share: number): number {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN);
}

async function newGame(server: Served, { game }: Walk, seed: number): Promise<string> {
  const { id, key } = (await server.post('/api/games', { ...game, seed })) as { id: string; key: string };
  return `${server.url}/#/game/${id}/${key}`;
}

async function timeGames(browser: Browser, server: Served, walk: Walk, clicks: number): Promise<number[]> {
  const times: number[] = [];
  for (let seed = 1; times.length < clicks; seed++) {
    if (seed > MOST_GAMES) throw new Error(`${MOST_GAMES} games of ${walk.game.scenario} gave too few moves to time.`);
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(await newGame(server, walk, seed));
    await page.locator('[data-baked=true]').first().waitFor({ state: 'attached' });
    times.push(...(await timeMoves(page, walk, clicks - times.length)));
    await page.close();
  }
  return times;
}

async function figuresOf(browser: Browser, server: Served, clicks: number): Promise<PageFigures> {
  const front = await fetchedFor(browser, server.url, 'main button');
  const games = [];
  for (const [game, walk] of Object.entries(WALKS))
    games.push({
      game,
      ...(await fetchedFor(browser, await newGame(server, walk, 1), '.prompt-bar')),
      times: await timeGames(browser, server, walk, clicks),
    });
  return {
    frontScriptKb: kilobytes(front.scriptBytes),
    tableScriptKb: Object.fromEntries(games.map(({ game, scriptBytes }) => [game, kilobytes(scriptBytes)])),
    otherHosts: unique([front, ...games].flatMap(({ otherHosts }) => otherHosts)),
    clickP95Ms: percentile(
      games.flatMap(({ times }) => times),
      0.95,
    ),
    clicks: Object.fromEntries(
      games.map(({ game, times }) => [
        game,
        { count: times.length, p50Ms: percentile(times, 0.5), p95Ms: percentile(times, 0.95) },
      ]),
    ),
    browser: `Chromium ${browser.version()}`,
  };
}

/** Serves the page with the built `command`, and plays it in the browser at `chromiumPath`. */
export async function measurePage(command: string, chromiumPath: string, clicks: number): Promise<PageFigures> {
  const { chromium } = await import('@playwright/test');
  const data = mkdtempSync(join(tmpdir(), 'torchfall-page-'));
  const server = new Served(command, ['--data', data]);
  let browser: Browser | undefined;
  try {
    await server.start();
    browser = await chromium.launch({ executablePath: chromiumPath });
    return await figuresOf(browser, server, clicks);
  } finally {
    await browser?.close();
    await server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}
