import { type ComponentType, createContext, use, useCallback } from 'react';
import { type Loaded, useLoaded } from '../use-loaded';

/** All that the shell needs of one kind of kept document. */
export interface ShelfModule {
  Page: ComponentType<{ path: readonly string[] }>;
  /** What a document is called, for a shelf whose documents can be brought to a table. */
  nameOf?: (text: string) => string;
}

/** By `Shelf.id`. */
export type ShelfLoaders = Readonly<Record<string, () => Promise<ShelfModule>>>;

export const ShelfLoadersContext = createContext<ShelfLoaders>({});

export function useShelfModule(shelf: string): Loaded<ShelfModule> {
  const loaders = use(ShelfLoadersContext);
  return useLoaded(
    useCallback(() => {
      const load = Object.hasOwn(loaders, shelf) ? loaders[shelf] : undefined;
      return load?.() ?? Promise.reject(new Error(`The library has no shelf called “${shelf}”.`));
    }, [loaders, shelf]),
  );
}
