import type { ReactElement } from 'react';
import { Icon } from '../../art/Icon';
import { listShelves } from '../api';
import { linkTo } from '../route';
import { useLoaded } from '../use-loaded';

/** A link to each of one game's shelves. */
export function ShelfLinks({ game }: { game: string }): ReactElement[] {
  const { value: shelves = [] } = useLoaded(listShelves);
  return shelves
    .filter((shelf) => shelf.game === game)
    .map(({ id, title }) => (
      <a key={id} className="button" href={linkTo({ page: 'library', shelf: id })}>
        <Icon name="vertical-banner" />
        Your {title.toLowerCase()}
      </a>
    ));
}
