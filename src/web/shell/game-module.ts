import { type ComponentType, createContext, use, useCallback } from 'react';
import type { ScenarioInfo } from '../../games/scenario';
import type { Seat } from '../../kernel/decision';
import type { Config } from '../../kernel/rule-set';
import type { Holder, ScenarioListing } from '../../match/protocol';
import type { Guide } from './guides/guide';
import { type Loaded, useLoaded } from './use-loaded';

export interface ReferenceEntry {
  id: string;
  name: string;
  section: string;
  origin?: string;
  lines: readonly string[];
}

/** A game that is being set up. */
export interface Draft {
  config: Config;
  holders: Record<Seat, Holder>;
  /** Text settings to fill from the library, each with a document's id. */
  kept?: Record<string, string>;
}

export interface PartyPickerProps {
  scenario: ScenarioListing;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** How a rule set's dice look, for tapping in real ones. */
export interface DiceLooks {
  nameOf: (die: string) => string;
  /** Faces that read the same are offered once. */
  wordsFor: (die: string, face: number) => string;
  Face: ComponentType<{ die: string; face: number }>;
}

/** All that the shell needs of one rule set. */
export interface GameModule {
  /** The game screen. It is mounted inside a session that has a view. */
  Table: ComponentType;
  /** People who share a screen need no curtain: `useScreen` passes from side to side by itself. */
  openHanded?: boolean;
  /** The pixels to a unit of a hint's points, if that is not a space. */
  pointScale?: number;
  dice: DiceLooks;
  PartyPicker: ComponentType<PartyPickerProps>;
  /** The settings that `PartyPicker` takes care of. */
  partySettings: readonly string[];
  /** Who holds each seat when the person plays one side, and bots all others. */
  seating: (scenario: ScenarioListing, side: string) => Draft['holders'];
  /** Reads some packs' cards. The result puts them in use, and returns what puts them away again. */
  loadPacks: (packs: readonly string[]) => Promise<() => () => void>;
  reference: () => Promise<readonly ReferenceEntry[]>;
  /** The first-time guide for one side of a game. A spectator has no side. */
  guide: (game: { scenario: ScenarioInfo; side: string | undefined; hasOverlord: boolean }) => Guide | undefined;
}

/** By `ScenarioInfo.game`. */
export type GameLoaders = Readonly<Record<string, () => Promise<GameModule>>>;

export const GameLoadersContext = createContext<GameLoaders>({});

export function useGameLoader(game: string): () => Promise<GameModule> {
  const loaders = use(GameLoadersContext);
  return useCallback(
    () => loaders[game]?.() ?? Promise.reject(new Error(`This page cannot show games of “${game}”.`)),
    [loaders, game],
  );
}

export function useGameModule(game: string): Loaded<GameModule> {
  return useLoaded(useGameLoader(game));
}
