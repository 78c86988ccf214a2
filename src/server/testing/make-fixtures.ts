// The program behind `npm run fixtures`. It records what this version stores, for later ones to open.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { version } from '../../../package.json';
import { catalog } from '../../games/catalog';
import { writeWarband } from '../../games/frostgrave/campaign/file';
import type { State } from '../../games/frostgrave/model/state';
import type { Scenario } from '../../games/scenario';
import { must } from '../../kernel/lists';
import { Random } from '../../kernel/random';

import { begin } from '../../match/begin';
import { botFor } from '../../match/bots';
import * as changes from '../../match/changes';
import type { Chunk } from '../../match/history';
import type { Ledger } from '../../match/ledger';
import type { Kept, MadeGame } from '../../match/protocol';
import { saveOf } from '../../match/save';
import { Scenarios } from '../../match/scenarios';
import { packSave, saveText } from '../../sim/save-file';
import { backUp } from '../../store/open';
import { connect, DATABASE_FILE } from '../../store/sqlite';
import { FIXTURE_COOKIES, Sites } from './site';

const QUEST = 'tomb-of-ice/cauldron-of-tears';
const MODES = [
  'descent-quest',
  QUEST,
  'road-to-legend',
  'nerekhall',
  'nerekhall/civil-war',
  'frostgrave/skirmish',
  'frostgrave/alone-in-the-crypt',
  'frostgrave/evrenbright',
  'frostgrave/league',
];
const MOST_SEEDS = 12;
const scenarios = new Scenarios(catalog);

/** Within a step, a seat is asked to react to another's move or to the rules' own. A lone seat can only interrupt itself. */
function isInterrupted(ledger: Ledger): boolean {
  const { open, betweenSteps } = ledger.engine;
  const isAlone = Object.keys(ledger.table.holders).length === 1;
  return !betweenSteps && open.some(({ seat, standing }) => isAlone || (standing && seat !== ledger.table.acting));
}

/** Bots play for people up to an interruption: past a whole chunk of history, if games last that long. */
function interruptedSave(scenario: Scenario, seed = 1): string {
  const [setup, ledger] = begin(scenario, { seed });
  const random = Random.seeded(seed);
  const earlier: Chunk[] = [];
  while (ledger.sequence < (seed > MOST_SEEDS / 2 ? 10 : 110) || !isInterrupted(ledger)) {
    const [decision] = ledger.engine.open;
    if (seed > MOST_SEEDS) throw new Error(`No game of ${scenario.info.id} was interrupted.`);
    if (!decision) return interruptedSave(scenario, seed + 1);
    const view = scenario.rules.view(ledger.engine.state, [decision.seat]);
    const draft = ledger.draft(
      changes.answer(ledger, decision, botFor(scenario, 'standard')(view, decision, random), 'person'),
    );
    if (draft.rollover) earlier.push(draft.rollover.full);
    ledger.keep(draft);
  }
  return saveText(packSave(saveOf(setup, ledger, earlier)));
}

/** A quest between two people with chat and an open request, a skirmish with a lent warband and real dice, and a deleted game. */
async function writeDatabase(folder: string, quest: string): Promise<void> {
  const sites = new Sites();
  const site = await sites.start({ catalog });
  const [host, friend] = [site.browser(), site.browser()];
  [host.cookie, friend.cookie] = FIXTURE_COOKIES;
  const game = (await host.call('POST', 'games/import', { file: quest })).body as MadeGame;
  const tab = await host.enter(game);
  await tab.send({ type: 'hold', seat: 'overlord', holder: 'empty' });
  await friend.join(await host.linkTo(game, 'invite'), 'Overlord', ['overlord']);
  await tab.send({ type: 'chat', text: 'Good luck' });
  await tab.send({ type: 'ask-export' });

  const [, ledger] = begin(await scenarios.load({ scenario: 'frostgrave/skirmish' }), { seed: 1 });
  const text = writeWarband(must((ledger.engine.state as State).bands.red, 'a warband'));
  const kept = (await host.call('POST', 'library/warband', { json: { text } })).body as Kept;
  await host.create({ scenario: 'frostgrave/skirmish', kept: { redBand: kept.id }, realDice: 'own' });
  await host.call('DELETE', `games/${(await host.create({ scenario: 'nerekhall/civil-war' })).id}`);

  const copy = { folder: join(sites.folder, 'copy') };
  await backUp({ folder: sites.folder }, copy);
  const database = connect(join(copy.folder, DATABASE_FILE));
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  writeFileSync(join(folder, `${DATABASE_FILE}.gz`), gzipSync(readFileSync(join(copy.folder, DATABASE_FILE))));
  await sites.clear();
}

const folder = join(must(process.argv[2], 'a folder'), version);
if (existsSync(folder))
  throw new Error(`${folder} is there already. A released version's fixtures are never replaced.`);
mkdirSync(folder, { recursive: true });
for (const mode of MODES) {
  const text = interruptedSave(await scenarios.load({ scenario: mode }));
  writeFileSync(join(folder, `${mode.replace('/', '-')}.json.gz`), gzipSync(text));
  if (mode === QUEST) await writeDatabase(folder, text);
}
