import { useSyncExternalStore } from 'react';

export type Route =
  | { page: 'front' }
  | { page: 'setup'; scenario: string }
  | { page: 'game'; id: string }
  | { page: 'odds' }
  | { page: 'workshop'; path?: readonly string[] }
  /** `path` leads to something on the shelf, and is the shelf's own affair. */
  | { page: 'library'; shelf: string; path?: readonly string[] };

export function linkTo(route: Route): string {
  if (route.page === 'setup') return `#/new/${route.scenario}`;
  if (route.page === 'library') return ['#/library', route.shelf, ...(route.path ?? [])].join('/');
  if (route.page === 'odds') return '#/odds';
  if (route.page === 'workshop') return ['#/workshop', ...(route.path ?? [])].join('/');
  return route.page === 'game' ? `#/game/${route.id}` : '#/';
}

export function goTo(route: Route): void {
  location.hash = linkTo(route);
}

function routeAt(hash: string): Route {
  const [, page, ...parts] = hash.split('/');
  const name = parts.join('/');
  if (page === 'library' && parts[0]) return { page: 'library', shelf: parts[0], path: parts.slice(1) };
  if (page === 'odds') return { page };
  if (page === 'workshop') return { page, path: parts };
  if (page === 'new' && name) return { page: 'setup', scenario: name };
  return page === 'game' && name ? { page: 'game', id: name } : { page: 'front' };
}

function onNavigation(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function useRoute(): Route {
  return routeAt(useSyncExternalStore(onNavigation, () => location.hash));
}
