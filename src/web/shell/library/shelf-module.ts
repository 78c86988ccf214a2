import { type ComponentType, createContext, use, useCallback } from 'react';
import { listShelves } from '../api';
import type { PartyPickerProps } from '../game-module';
import { type Loaded, useLoaded } from '../use-loaded';

/** All that the shell needs of one kind of kept document. */
export interface ShelfModule {
  Page: ComponentType<{ path: readonly string[] }>;
  /** On the setup page, it lends documents to a new game. */
  Picker: ComponentType<PartyPickerProps>;
  /** The settings that `Picker` takes care of. */
  pickerSettings: readonly string[];
}

/** By `Shelf.id`. */
export type ShelfLoaders = Readonly<Record<string, () => Promise<ShelfModule>>>;

export const ShelfLoadersContext = createContext<ShelfLoaders>({});

function loadShelf(loaders: ShelfLoaders, shelf: string): Promise<ShelfModule> {
  const load = Object.hasOwn(loaders, shelf) ? loaders[shelf] : undefined;
  return load?.() ?? Promise.reject(new Error(`The library has no shelf called “${shelf}”.`));
}

export function useShelfModule(shelf: string): Loaded<ShelfModule> {
  const loaders = use(ShelfLoadersContext);
  return useLoaded(useCallback(() => loadShelf(loaders, shelf), [loaders, shelf]));
}

export function useShelvesOf(game: string): Loaded<ShelfModule[]> {
  const loaders = use(ShelfLoadersContext);
  return useLoaded(
    useCallback(async () => {
      const shelves = (await listShelves()).filter((shelf) => shelf.game === game);
      return Promise.all(shelves.map(({ id }) => loadShelf(loaders, id)));
    }, [loaders, game]),
  );
}
