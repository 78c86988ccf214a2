import { type Command, InvalidArgumentError } from 'commander';
import { browserLink, gameLink } from '../match/protocol';
import { didYouMean } from '../script/spelling';
import type { Store, StoredGame } from '../store/store';
import { type DataFlags, DEFAULT_PORT, storage, whereabouts, withDataFlags, withStore } from './data';
import { printJson } from './output';
import { examples, printable } from './run';

export interface LinkFlags extends DataFlags {
  url: string;
  json?: boolean;
}

export interface GameListing {
  id: string;
  scenario: string | null;
  title: string;
  headline: string;
  over: boolean;
  deleted: boolean;
  updatedAt: string;
  players: { name: string; host: boolean; seats: { id: string; name: string }[]; link: string }[];
  invite: string;
  watch: string;
}

function serverAddress(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text.replace(/\/+$/, '');
  throw new InvalidArgumentError('Write it like https://games.example.');
}

export function withLinkFlags(command: Command): Command {
  return withDataFlags(command)
    .option('--url <URL>', 'the address that links begin with', serverAddress, `http://127.0.0.1:${DEFAULT_PORT}`)
    .option('--json', 'print JSON');
}

export async function listingOf(store: Store, game: StoredGame, url: string): Promise<GameListing> {
  const { id, summary, deleted, updatedAt } = game;
  const passes = await store.keys.of(id);
  const link = (key = ''): string => url + gameLink(id, key);
  const named = (seat: string): { id: string; name: string } => ({
    id: seat,
    name: summary?.seats.find((each) => each.id === seat)?.name ?? seat,
  });
  return {
    id,
    scenario: summary?.scenario ?? null,
    title: summary?.title ?? 'Saved game',
    headline: summary?.outcome?.text ?? summary?.headline ?? 'Its summary is damaged.',
    over: Boolean(summary?.outcome),
    deleted,
    updatedAt,
    players: passes.flatMap(({ key, player }) => {
      const { name = 'A player', seats = [] } = summary?.players.find((each) => each.id === player) ?? {};
      return player === null ? [] : { name, host: player === summary?.host, seats: seats.map(named), link: link(key) };
    }),
    invite: link(passes.find(({ as }) => as === 'guest')?.key),
    watch: link(passes.find(({ as }) => as === 'spectator')?.key),
  };
}

export function printListing({ id, title, headline, updatedAt, players, invite, watch }: GameListing): void {
  const lines = [
    `${id}  ${title}: ${headline} (${updatedAt.slice(0, 16).replace('T', ' ')} UTC)`,
    ...players.map(({ name, seats, link }) => {
      const held = seats.map((seat) => seat.name).join(', ');
      return `  ${link}  ${name}${held && `: ${held}`}`;
    }),
    `  ${invite}  to join`,
    `  ${watch}  to watch`,
  ];
  console.log(printable(lines.join('\n')));
}

export async function gameNamed(store: Store, id: string): Promise<StoredGame> {
  const game = await store.find(id);
  if (game) return game;
  const ids = (await store.list()).map((each) => each.id).filter((each) => each.slice(0, 3) === id.slice(0, 3));
  const hint = ids.length > 0 ? didYouMean(id, ids) : '"torchfall games" lists them.';
  throw new Error(`There is no game "${id}". ${hint}`);
}

/** For commands that only make sense where there are games already. */
export async function withGames<T>(flags: DataFlags, use: (store: Store) => Promise<T>): Promise<T> {
  const where = whereabouts(flags);
  if (!(await storage()).holdsGames(where))
    throw new Error(`No games are kept in ${where.folder}. Name their folder with --data.`);
  return withStore(where, use);
}

async function printLibraries(store: Store, url: string): Promise<void> {
  const owners = await store.library.owners();
  if (owners.length > 0) console.log('\nLibraries. Open one’s link to have it in another browser:');
  for (const { owner, documents } of owners) console.log(`  ${url}${browserLink(owner)}  ${documents} kept`);
}

async function listGames({ url, json, deleted = false, ...flags }: LinkFlags & { deleted?: boolean }): Promise<void> {
  const where = whereabouts(flags);
  const { holdsGames, describePlace } = await storage();
  const print = (listings: readonly GameListing[]): void => {
    if (json) printJson(listings);
    else if (listings.length > 0) listings.forEach(printListing);
    else console.log(`There are no ${deleted ? 'deleted ' : ''}games in ${describePlace(where)}.`);
  };
  if (!holdsGames(where)) {
    print([]);
    return;
  }
  await withStore(where, async (store) => {
    const listings: GameListing[] = [];
    for (const game of await store.list())
      if (game.deleted === deleted) listings.push(await listingOf(store, game, url));
    print(listings);
    if (!json && !deleted) await printLibraries(store, url);
  });
}

export function addGames(program: Command): void {
  withLinkFlags(program.command('games').description('List the stored games, with their seat links.'))
    .option('--deleted', 'list those that were deleted instead')
    .addHelpText('after', examples('torchfall games --url https://games.example'))
    .action(listGames);

  withLinkFlags(program.command('restore').description('Bring back a deleted game.'))
    .argument('<id>', 'its id, from "torchfall games --deleted"')
    .addHelpText('after', examples('torchfall restore 3f9a1c0b7d2e4a65'))
    .action((id: string, flags: LinkFlags) =>
      withGames(flags, async (store) => {
        const game = await gameNamed(store, id);
        if (!(await store.setDeleted(id, false))) throw new Error(`The game "${id}" has not been deleted.`);
        (flags.json ? printJson : printListing)(await listingOf(store, { ...game, deleted: false }, flags.url));
      }),
    );
}
