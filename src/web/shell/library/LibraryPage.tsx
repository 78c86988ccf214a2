import type { ReactElement } from 'react';
import { Interlude } from '../Interlude';
import { useShelfModule } from './shelf-module';

export function LibraryPage({ shelf, path }: { shelf: string; path: readonly string[] }): ReactElement {
  const { value: module, error } = useShelfModule(shelf);
  return module ? <module.Page path={path} /> : <Interlude problem={error} />;
}
