import { files as builtIn } from '../../../../content/road-to-legend';
import { listed } from '../../../kernel/words';
import type { Fault } from '../../../script/fault';
import { headingIn } from '../../../script/heading';
import { packs } from '../pack/cards';
import { roadToLegendInfo } from './info';
import type { LevelDeck } from './levels/level';
import { readLevel } from './levels/read-level';
import type { Shelf } from './library';

const SHELVES: Readonly<Record<LevelDeck, Shelf>> = {
  dungeon: 'levels',
  rumor: 'rumors',
  legendary: 'legendary',
  lair: 'lairs',
  outdoors: 'locations',
};

export function isLevel(text: string): boolean {
  return headingIn(text).kind === 'level';
}

function idFault(deck: LevelDeck, id: string): string | undefined {
  const shelf = `${SHELVES[deck]}/`;
  const names = Object.keys(builtIn);
  const clash = names.find((name) => name.endsWith(`/${id}`) && name !== shelf + id);
  if (clash) return `The id "${id}" belongs to the built-in ${clash}. Choose another.`;
  // These two decks are never drawn from: each level is looked up by its place or its Avatar.
  if ((deck !== 'lair' && deck !== 'legendary') || names.includes(shelf + id)) return undefined;
  const ids = names.flatMap((name) => (name.startsWith(shelf) ? `"${name.slice(shelf.length)}"` : []));
  return `No campaign would come to this level. Give it the id ${listed(ids, 'or')}.`;
}

/** A user's level in the built-in campaign. It joins its deck, in the place of one with its id. */
export function withUserLevel(
  text: string,
  under: readonly string[] = [],
): { faults: Fault[] } | { id: string; files: Record<string, string> } {
  const { level, faults } = readLevel(packs.under(under).campaign, text);
  if (!level) return { faults };
  const message = idFault(level.deck, level.id);
  const line = text.split('\n').findIndex((row) => row.startsWith('id:')) + 1 || 1;
  if (message) return { faults: [{ line, column: 1, message }] };
  return { id: roadToLegendInfo.id, files: { ...builtIn, [`${SHELVES[level.deck]}/${level.id}`]: text } };
}
