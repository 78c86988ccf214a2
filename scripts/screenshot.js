// Takes the README's picture: `npm run build`, then `node scripts/screenshot.js [SEED] [FILE]`.
// Bots play a game until it comes to a big fight, and the page is shown aiming the next attack.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { findChromium } from './chromium.js';
import { root } from './shell.js';

const [seed = '9', path = join(root, 'docs/images/fight.jpg')] = process.argv.slice(2);
const PARTY = 'sir-valadir,runewitch-astarra,grey-ker,nanok-of-the-blade';
const FEWEST = { monsters: 5, kinds: 2, areas: 3, engaged: 3 };
const CLOSE = 4;
const SHOT = { shortest: 2, longest: 5 };

const load = async (file) => (await runnerImport(join(root, file))).module;
const { spacesBetween } = await load('src/grid/cell.ts');
const { TestServer } = await load('e2e/support/server.ts');
const { Remote } = await load('e2e/support/remote.ts');

function isBigFight({ monsters, map, heroes }) {
  const isEngaged = ({ at }) => at !== null && monsters.some((monster) => spacesBetween(monster.at, at) <= CLOSE);
  return (
    monsters.length >= FEWEST.monsters &&
    new Set(monsters.map(({ card }) => card)).size >= FEWEST.kinds &&
    map.areas.length >= FEWEST.areas &&
    heroes.filter(isEngaged).length >= FEWEST.engaged
  );
}

const isClearShot = ({ action: { type, plan } }) =>
  type === 'attack' && plan.distance >= SHOT.shortest && plan.distance <= SHOT.longest;

const hand = (remote, holder) =>
  Promise.all(remote.latest.seats.map(({ id }) => remote.send({ type: 'hold', seat: id, holder })));

/** Leaves the game at a hero's turn, and returns the attack on offer that has the longest line of sight. */
async function playToAnAttack(remote) {
  for (;;) {
    const before = remote.view;
    await hand(remote, 'standard');
    await remote.until(() => remote.latest.outcome || (remote.view !== before && isBigFight(remote.view)));
    await hand(remote, 'person');
    if (remote.latest.outcome) throw new Error(`Seed ${seed} has no fight that big. Try another.`);
    const { topic, options = [] } = await remote.asked();
    const shots = options.filter(isClearShot);
    if (topic === 'turn' && shots.length > 0 && isBigFight(remote.view))
      return shots.sort((a, b) => b.action.plan.distance - a.action.plan.distance)[0].action.plan;
  }
}

const server = new TestServer(['--pace', '15']);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await server.start();
  const remote = await Remote.start(server.url, { config: { party: PARTY }, seed: Number(seed) });
  const { target } = await playToAnAttack(remote);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(remote.pageUrl);
  await page.getByRole('button', { name: 'Log', exact: true }).click();
  await page.locator('[data-baked=true]').first().waitFor({ state: 'attached' });
  await page.locator(`[data-spot="figure:${target}"][data-choice]`).hover();
  await page.locator('.dungeon-odds').first().waitFor();
  await page.screenshot({ path, animations: 'disabled', ...(path.endsWith('.jpg') && { quality: 90 }) });
  console.log(path);
} finally {
  await browser.close();
  await server.dispose();
}
