import './odds/odds.css';
import { type ReactElement, useCallback, useState } from 'react';
import type { Armoury } from '../../games/armoury';
import { linkTo } from '../shell/route';
import { useLoaded } from '../shell/use-loaded';
import { Button } from '../ui/Button';
import { Comparison } from './odds/Comparison';

interface Edition {
  name: string;
  load: () => Promise<{ armoury: Armoury }>;
}

const FIRST: Edition = { name: 'First edition', load: () => import('../../games/descent1/armoury') };
const SECOND: Edition = { name: 'Second edition', load: () => import('../../games/descent2/armoury') };

function EditionOdds({ edition }: { edition: Edition }): ReactElement {
  const { value, error } = useLoaded(useCallback(() => edition.load(), [edition]));
  if (value) return <Comparison armoury={value.armoury} />;
  return <p className={error ? 'odds-notice problem' : 'odds-notice faint'}>{error ?? 'Loading the cards…'}</p>;
}

export function OddsPage(): ReactElement {
  const [edition, setEdition] = useState(FIRST);
  return (
    <div className="odds-page">
      <header className="row">
        <a className="button quiet" href={linkTo({ page: 'front' })}>
          ‹ Back
        </a>
        <h1>Weapon odds</h1>
        <span className="spacer" />
        {[FIRST, SECOND].map((each) => (
          <Button
            key={each.name}
            tone={each === edition ? 'primary' : 'plain'}
            aria-pressed={each === edition}
            onClick={() => setEdition(each)}
          >
            {each.name}
          </Button>
        ))}
      </header>
      <EditionOdds key={edition.name} edition={edition} />
    </div>
  );
}
