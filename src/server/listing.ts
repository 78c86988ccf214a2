import { createHash } from 'node:crypto';
import { FOUNDER } from '../match/company';
import type { GameSummary, MadeGame } from '../match/protocol';
import type { Founding, Pass, Store, StoredGame } from '../store/store';
import { LIMITS, refusal } from './limits';

const DAY_MS = 24 * 60 * 60 * 1000;

export const isHostOf = ({ summary }: StoredGame, { player }: Pass): boolean => player === (summary?.host ?? FOUNDER);

/** A game as the holder of one pass finds it listed. */
export function listed(game: StoredGame, pass: Pass): GameSummary {
  const { id, summary, deleted, updatedAt } = game;
  return {
    id,
    scenario: summary?.scenario ?? '',
    title: summary?.title ?? 'Saved game',
    headline: summary?.headline ?? 'Its summary is damaged.',
    seats: summary?.seats ?? [],
    outcome: summary?.outcome ?? null,
    others: summary?.players.flatMap((player) => (player.id === pass.player ? [] : player.name)) ?? [],
    isHost: isHostOf(game, pass),
    yourTurn: summary?.asking.some((player) => player === pass.player) ?? false,
    deleted,
    // To the minute, or it would show each time that somebody passes in secret.
    updatedAt: `${updatedAt.slice(0, 17)}00Z`,
  };
}

/** Stores the game that `prepare` makes, unless the client has made too many. */
export async function makeGame(store: Store, client: string, prepare: () => Promise<Founding>): Promise<MadeGame> {
  const maker = createHash('sha256').update(client).digest('hex').slice(0, 16);
  if ((await store.countMadeBy(maker, new Date(Date.now() - DAY_MS))) >= LIMITS.gamesADay)
    throw refusal(429, `Your address has made its limit of ${LIMITS.gamesADay} games in a day. Try again tomorrow.`);
  const { game, host } = await store.create({ ...(await prepare()), maker });
  return { ...listed(game, host), key: host.key };
}
