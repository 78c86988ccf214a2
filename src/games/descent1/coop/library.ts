import { must } from '../../../kernel/lists';
import type { Card } from '../model/cards';
import type { PowerResult } from '../rules/dice';
import type { Scene } from '../rules/scene';
import type { Effect, Group } from '../script/effect';
import type { ScriptContent } from '../script/library';
import type { Room } from './rooms/room';

/** An event card or a door card. */
export interface QuestCard extends Card {
  story: string;
  do: readonly Effect[];
  /** Paid when the last of the monsters that it brought is dead. */
  reward?: readonly Effect[];
  copies?: number;
}

export interface SpawnCard extends Card {
  story: string;
  /** Groups, or groups for each face of a power die. */
  monsters: readonly Group[] | Readonly<Record<PowerResult, readonly Group[]>>;
  /** What else happens, once they are placed. */
  do?: readonly Effect[];
}

/** Descent Quest's own components. Only flows need them, so the page can do without. */
export interface Library {
  rooms: Readonly<Record<string, Room>>;
  events: Readonly<Record<string, QuestCard>>;
  doors: Readonly<Record<string, QuestCard>>;
  spawns: Readonly<Record<string, SpawnCard>>;
}

export interface CoopContent extends ScriptContent {
  library: Library;
}

export function libraryOf(scene: Scene): Library {
  return must((scene.content as Partial<CoopContent>).library, "Descent Quest's library");
}

export function roomsOfKind(library: Library, kind: Room['kind']): Room[] {
  return Object.values(library.rooms).filter((room) => room.kind === kind);
}
