import './library.css';
import { type ReactElement, useCallback } from 'react';
import { parseWarband } from '../../../../../games/frostgrave/campaign/file';
import { Interlude } from '../../../../shell/Interlude';
import type { ShelfModule } from '../../../../shell/library/shelf-module';
import { useLoaded } from '../../../../shell/use-loaded';
import { Builder } from './Builder';
import { Library } from './Library';
import { Roster } from './Roster';
import { openBand } from './shelf';

function OneBand({ id, asRoster }: { id: string; asRoster: boolean }): ReactElement {
  const { value, error } = useLoaded(useCallback(() => openBand(id), [id]));
  if (!value?.band) return <Interlude problem={value?.problem ?? error} />;
  return asRoster ? <Roster band={value.band} /> : <Builder kept={value.kept} />;
}

function Page({ path: [id, page] }: { path: readonly string[] }): ReactElement {
  return id ? <OneBand id={id} asRoster={page === 'roster'} /> : <Library />;
}

export const warbandShelf: ShelfModule = { Page, nameOf: (text) => parseWarband(text).name };
