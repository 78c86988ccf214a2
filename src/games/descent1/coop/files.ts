import { files } from '../../../../content/descent-quest';
import { memoized } from '../../../kernel/memo';
import { describeFault } from '../../../script/fault';
import { mapsIn, packsIn } from '../../packs/files';
import { BadRequest } from '../../scenario';
import { byId } from '../cards';
import type { Content } from '../model/cards';
import { packs } from '../pack/cards';
import type { CoopContent } from './library';
import { readRoom } from './rooms/read-room';
import type { Room } from './rooms/room';
import { coopVerbs } from './verbs';

export const builtInFiles: Readonly<Record<string, string>> = files;

const MOST_REMEMBERED = 500;
const roomsUnder = memoized<Content, Map<string, Room>>(() => new Map());

function roomIn(content: Content, name: string, text: string): Room {
  const rooms = roomsUnder(content);
  const known = rooms.get(text);
  if (known) return known;
  const { room, faults } = readRoom(content, text);
  if (!room) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
  if (rooms.size >= MOST_REMEMBERED) rooms.clear();
  rooms.set(text, room);
  return room;
}

/** The content, under the packs among these files, and with their rooms in its library. */
export function contentFor(texts: Readonly<Record<string, string>> = builtInFiles): CoopContent {
  const { content, decks } = packs.under(packsIn(texts));
  const read = Object.entries(mapsIn(texts)).map(([name, text]) => roomIn(content, name, text));
  return {
    ...content,
    scripts: byId(read),
    verbs: coopVerbs,
    library: { rooms: byId(read), ...decks },
  };
}
