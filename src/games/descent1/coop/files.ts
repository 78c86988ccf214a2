import { files } from '../../../../content/descent-quest';
import { describeFault } from '../../../script/fault';
import { BadRequest } from '../../scenario';
import { byId } from '../cards';
import { content } from '../content';
import { doorCards } from './decks/doors';
import { eventCards } from './decks/events';
import { spawnCards } from './decks/spawns';
import type { CoopContent } from './library';
import { readRoom } from './rooms/read-room';
import type { Room } from './rooms/room';
import { coopVerbs } from './verbs';

export const builtInFiles: Readonly<Record<string, string>> = files;

const MOST_REMEMBERED = 500;
const rooms = new Map<string, Room>();

function roomIn(name: string, text: string): Room {
  const known = rooms.get(text);
  if (known) return known;
  const { room, faults } = readRoom(content, text);
  if (!room) throw new BadRequest(faults.map((fault) => describeFault(name, fault)).join('\n'));
  if (rooms.size >= MOST_REMEMBERED) rooms.clear();
  rooms.set(text, room);
  return room;
}

/** The content, with the rooms of these files in its library. */
export function contentFor(texts: Readonly<Record<string, string>> = builtInFiles): CoopContent {
  const read = Object.entries(texts).map(([name, text]) => roomIn(name, text));
  return {
    ...content,
    scripts: byId(read),
    verbs: coopVerbs,
    library: { rooms: byId(read), events: byId(eventCards), doors: byId(doorCards), spawns: byId(spawnCards) },
  };
}
