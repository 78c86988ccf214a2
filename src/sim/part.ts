import { createHash } from 'node:crypto';
import { z } from 'zod';
import { BadRequest, type Scenario } from '../games/scenario';
import type { CountEntry } from './balance/counts';
import { type Run, type Shard, spanOf } from './balance/run';
import type { Summary } from './balance/summary';
import type { Row, Tally } from './balance/tally';
import type { Naming } from './report/telling';

const FORMAT = 'torchfall-part-1';

/** So that every part can be read again, one at a time. */
export const MOST_GAMES_IN_A_PART = 250_000;
export const PART_BYTES = 256 * 2 ** 20;

export interface PartHeading extends Naming {
  /** The release that played it, and a digest of the scenario's files. */
  release: string;
  content: string;
  run: Run;
  shard: Shard;
}

/** What one shard prints: its own summary, and all that `merge` needs. */
export interface Part extends PartHeading {
  rows: Row[];
  observations: CountEntry[];
  seconds: number;
}

export const digestOf = ({ files }: Scenario): string =>
  createHash('sha256').update(JSON.stringify(files)).digest('hex');

/** Writes a part as one JSON value, a row at a time, so that none is kept. */
export class PartWriter {
  private readonly hash = createHash('sha256');
  private rows = 0;

  constructor(
    heading: PartHeading,
    private readonly write: (text: string) => void,
  ) {
    write(`{"format":"${FORMAT}","heading":${this.summed(heading)},"rows":[`);
  }

  add(row: Row): void {
    this.write(`${this.rows++ > 0 ? ',' : ''}\n${this.summed(row)}`);
  }

  end({ observations }: Tally, summary: Summary): void {
    const counts = this.summed(observations.entries());
    this.summed(summary.seconds);
    const rest = JSON.stringify({ checksum: this.hash.digest('hex'), ...summary }).slice(1);
    this.write(`\n],\n"observations":${counts},\n${rest}\n`);
  }

  private summed(value: unknown): string {
    const text = JSON.stringify(value);
    this.hash.update(text);
    return text;
  }
}

/** The checksum vouches for the rest. */
const shape = z.looseObject({
  heading: z.looseObject({}),
  rows: z.array(z.unknown()),
  observations: z.array(z.unknown()),
  seconds: z.number(),
  checksum: z.string(),
});

const AGAIN = 'Run that shard again.';

function parse(name: string, text: string): z.infer<typeof shape> {
  const notOne = new BadRequest(`${name} is no part of a run. A part is what \`simulate --shard I/N\` prints.`);
  const damaged = new BadRequest(`${name} is damaged or cut short. ${AGAIN}`);
  if (!text.slice(0, 200).includes(FORMAT)) throw notOne;
  try {
    const data: unknown = JSON.parse(text);
    shape.parse(data);
    // Not zod's copy, whose fields may come in another order.
    return data as z.infer<typeof shape>;
  } catch {
    throw damaged;
  }
}

/** Throws `BadRequest`, naming the file. */
export function readPart(name: string, text: string): Part {
  const { heading, rows, observations, seconds, checksum } = parse(name, text);
  const hash = createHash('sha256');
  for (const value of [heading, ...rows, observations, seconds]) hash.update(JSON.stringify(value));
  if (hash.digest('hex') !== checksum) throw new BadRequest(`${name} was changed after it was written. ${AGAIN}`);
  const part = { ...heading, rows, observations, seconds } as unknown as Part;
  const { first, end } = spanOf(part.run, part.shard);
  if (rows.length !== end - first)
    throw new BadRequest(`${name} was stopped after ${rows.length} of its ${end - first} games. ${AGAIN}`);
  return part;
}

/** What two parts of one run agree on, each under its name for a person. */
function factsOf({ release, content, run, shard }: PartHeading): [string, unknown][] {
  return [
    ['the release', release],
    ['the scenario', run.source.scenario],
    ["the scenario's files", content],
    ['--games', run.games],
    ['--seed', run.seed],
    ['--heroes', run.sizes.join()],
    ['--cap', run.cap],
    ['the number of shards', shard.of],
    ...Object.entries(run.config).map(([key, value]): [string, unknown] => [`the setting "${key}"`, value]),
    ...Object.entries(run.levels).map(([side, level]): [string, unknown] => [`the bot for "${side}"`, level]),
  ];
}

const LONGEST_SHOWN = 30;
const MISSING_SHOWN = 10;

/** Puts the parts in order. Throws `BadRequest` unless they are all the parts of one run, once each. */
export function inOrder<Named extends PartHeading & { name: string }>(parts: readonly Named[]): Named[] {
  const [first] = parts;
  if (!first) return [];
  const byNumber = new Map<number, Named>();
  for (const part of parts) {
    const own = new Map(factsOf(part));
    for (const [what, value] of factsOf(first)) {
      if (own.get(what) === value) continue;
      const both = `${String(value)} and ${String(own.get(what))}`;
      const detail = both.length > 2 * LONGEST_SHOWN ? '' : ` (${both})`;
      throw new BadRequest(`${first.name} and ${part.name} are from different runs: they differ in ${what}${detail}.`);
    }
    const { number, of } = part.shard;
    const twin = byNumber.get(number);
    if (twin) throw new BadRequest(`${twin.name} and ${part.name} are both shard ${number}/${of}. Give each once.`);
    byNumber.set(number, part);
  }
  const { of } = first.shard;
  const missing = Array.from({ length: of }, (_, index) => index + 1).filter((number) => !byNumber.has(number));
  if (missing.length === 0) return parts.toSorted((a, b) => a.shard.number - b.shard.number);
  const listed = missing.slice(0, MISSING_SHOWN).map((number) => `${number}/${of}`);
  const more = missing.length > MISSING_SHOWN ? ` and ${missing.length - MISSING_SHOWN} more` : '';
  throw new BadRequest(`Missing from the run: shard${missing.length > 1 ? 's' : ''} ${listed.join(', ')}${more}.`);
}
