import { z } from 'zod';
import { mapsIn, packsIn } from '../games/packs/files';
import { packFrom, withPacks } from '../games/packs/pack';
import { BadRequest, type Scenario } from '../games/scenario';
import type { Position } from '../kernel/position';
import { readYaml } from '../script/read';
import * as changes from './changes';
import type { Deed } from './commands';
import { messageOf } from './errors';
import type { Ledger } from './ledger';
import { reopen } from './reopen';
import type { Setup } from './save';
import { completeConfig } from './setup';

const drawn = z.object({ map: z.string().optional() });
const drawings = drawn.extend({ encounters: z.array(drawn).optional() });

function drawingIn(file = ''): string {
  const { map, encounters = [] } = readYaml(file, drawings).value ?? {};
  return JSON.stringify(
    [map, ...encounters.map((each) => each.map)].map((rows) => rows?.replace(/ +$/gm, '').trimEnd()),
  );
}

/** Throws unless the game would open, and show, under other cards and maps. */
function tryOut(scenario: Scenario, setup: Setup, played: Position): void {
  // A copy, so that nothing that is remembered about the game in play is reckoned by the new rules.
  const position = JSON.parse(JSON.stringify(played)) as Position;
  const { rules } = scenario;
  completeConfig(scenario.settings, setup.config);
  const redrawn = scenario
    .mapsInPlay?.(position.checkpoint)
    .find((name) => drawingIn(scenario.files[name]) !== drawingIn(setup.files[name]));
  if (redrawn !== undefined)
    throw new Error(`The map of "${redrawn}" is on the table, so it cannot be redrawn. Leave its rows as they are.`);
  rules.check(position.checkpoint);
  const { state } = reopen(rules, position);
  for (const { id } of rules.seats(state)) rules.view(state, [id]);
}

/** Lays a pack over a game in play. The game is opened again under it, so nothing before can be gone back to. */
export async function amend(ledger: Ledger, setup: Setup, by: string, text: string): Promise<Deed & { what: string }> {
  const { engine, snapshot, table } = ledger;
  if (!engine.betweenSteps) throw new BadRequest('Finish or undo the action under way before you bring in a pack.');
  const pack = await packFrom([{ name: 'pack', text }], () => packsIn(setup.files));
  const { scenario, unused } = await withPacks(setup, [pack]);
  const { files } = scenario;
  if (Object.entries(files).every(([name, file]) => setup.files[name] === file))
    throw new BadRequest(`The game has the pack "${pack.title}" already, just as it is.`);
  try {
    tryOut(scenario, setup, snapshot.position);
  } catch (cause) {
    throw new BadRequest(`The game cannot go on from here under "${pack.title}": ${messageOf(cause)}`, { cause });
  }
  const what = `the pack "${pack.title}"${unused.length > 0 ? `, but for the maps that this game does not play (${unused.join(', ')})` : ''}.`;
  const isRemapped = Object.entries(mapsIn(files)).some(([name, file]) => setup.files[name] !== file);
  const change = changes.refereed(ledger, by, snapshot.position.checkpoint, `The referee brings in ${what}`);
  return {
    ...change,
    what,
    cause: { type: 'setup' },
    from: table.stepBegan,
    table: { ...change.table, undo: null, landmarks: [], ...(isRemapped && { remappedAt: ledger.sequence + 1 }) },
    enclosures: { setup: { ...setup, files } },
  };
}
