import { z } from 'zod';
import type { Fault } from '../../../script/fault';
import { fields } from '../../../script/fields';
import { readYaml } from '../../../script/read';
import { BadRequest } from '../../scenario';
import { SCHOOLS, STATS, type Warband } from '../model/warband';
import { type Cards, EVERYTHING, type Switches } from './band';
import { faultsIn } from './faults';

export const WARBAND_FORMAT = 'torchfall-warband';
/** A veteran with a deep vault takes about a tenth of this. */
export const LONGEST_FILE = 60_000;

type Migration = (file: Record<string, unknown>) => Record<string, unknown>;

/** The first takes version 1 to version 2, and so on. Add to the end; never change or delete one. */
const MIGRATIONS: readonly Migration[] = [];

const count = z.int().min(0).max(1_000_000);
const id = z.string().min(1).max(80);
const ids = z.array(id).default(() => []);
const flag = z.boolean().optional();

const item = fields({
  id,
  spell: id.optional(),
  charges: count.optional(),
  upgrades: z.array(id).optional(),
  arrows: z.array(id).optional(),
  blooded: flag,
  lame: flag,
});
const items = z.array(item).default(() => []);

const member = fields({
  id: z.string().regex(/^[\w-]{1,20}$/, 'A member\'s "id" is up to 20 letters, digits and hyphens.'),
  name: z.string(),
  role: z.enum(['wizard', 'apprentice', 'captain', 'soldier']),
  profile: id,
  items,
  gains: fields(Object.fromEntries(STATS.map((stat) => [stat, count.optional()]))).default(() => ({})),
  effects: ids,
  experience: count.optional(),
  level: count.optional(),
  absent: flag,
  master: id.optional(),
});

const warband = fields({
  name: z.string(),
  school: z.enum(SCHOOLS),
  gold: z.int().max(1_000_000),
  experience: count.default(0),
  level: count.default(0),
  games: count.default(0),
  spells: z.record(id, count),
  members: z.array(member),
  vault: items,
  base: id.nullable().default(null),
  resources: ids,
  serial: count.optional(),
  improved: z.array(id).optional(),
  lost: flag,
});

const refusal = (lead: string, faults: readonly string[]): BadRequest => new BadRequest([lead, ...faults].join('\n'));

const placed = ({ line, column, message }: Fault): string => `Line ${line}, column ${column}: ${message}`;

/** It opens more braces than it closes, outside its strings. The parser would complain of each in turn. */
function isCutShort(text: string): boolean {
  const bare = text.replace(/"(?:[^"\\\n]|\\.)*"/g, '').trim();
  return bare.startsWith('{') && bare.split('{').length > bare.split('}').length && !/\n}$/.test(bare);
}

function upToDate(data: unknown, migrations: readonly Migration[]): unknown {
  const { format, version, ...rest } = data as Record<string, unknown>;
  const latest = migrations.length + 1;
  if (format !== WARBAND_FORMAT) throw new BadRequest(`This is not a warband: it lacks "format": "${WARBAND_FORMAT}".`);
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new BadRequest('The warband has no valid "version". It is a whole number, without quotes.');
  if (version > latest)
    throw new BadRequest(
      `The warband is version ${version}, and this Torchfall reads up to ${latest}. Update Torchfall.`,
    );
  return migrations.slice(version - 1).reduce((file, migrate) => migrate(file), rest);
}

/** A warband's shape, whatever rules it breaks. The file is read as YAML, which takes JSON and forgives its slips. */
export function parseWarband(text: string, migrations = MIGRATIONS): Warband {
  if (text.length > LONGEST_FILE) throw new BadRequest(`A warband's file has at most ${LONGEST_FILE} characters.`);
  if (!text.includes(WARBAND_FORMAT))
    throw new BadRequest(`This is not a warband: it lacks "format": "${WARBAND_FORMAT}".`);
  const { value, faults } = readYaml(
    text,
    z.preprocess((data) => upToDate(data, migrations), warband),
    'warband',
  );
  if (!value && isCutShort(text))
    throw new BadRequest(
      'The warband cannot be read: its file stops before the closing "}". It may have been cut short.',
    );
  const comment = value ? -1 : text.split('\n').findIndex((line) => /^\s*\/[/*]/.test(line));
  if (comment >= 0) throw refusal('The warband cannot be read.', [`Line ${comment + 1} is a comment. Remove it.`]);
  if (!value) throw refusal('The warband cannot be read.', faults.map(placed));
  return value;
}

/**
 * Throws `BadRequest`, with a line for each broken rule. With `switches` the warband is to be played under them;
 * without, it is only to be kept.
 */
export function readWarband(cards: Cards, text: string, switches?: Switches): Warband {
  const band = parseWarband(text);
  const faults = faultsIn(cards, band, switches ?? EVERYTHING);
  if (band.lost && switches) faults.push('Its wizard is dead, so it can play no more.');
  if (faults.length > 0)
    throw refusal(`“${band.name}” breaks ${faults.length === 1 ? 'a rule' : `${faults.length} rules`}.`, faults);
  return band;
}

/** The same warband always gives the same text, whatever order its fields were set in. */
export function writeWarband(band: Warband): string {
  const kept = { ...band };
  delete kept.captured;
  const file = { format: WARBAND_FORMAT, version: MIGRATIONS.length + 1, ...(warband.safeParse(kept).data ?? kept) };
  return `${JSON.stringify(file, null, 2)}\n`;
}
