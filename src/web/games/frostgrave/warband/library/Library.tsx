import { type ReactElement, useState } from 'react';
import { Icon } from '../../../../art/Icon';
import { Interlude } from '../../../../shell/Interlude';
import { linkTo } from '../../../../shell/route';
import { useLoaded } from '../../../../shell/use-loaded';
import { Button } from '../../../../ui/Button';
import { Screen } from '../Screen';
import { BandTile } from './BandTile';
import { Import } from './Import';
import { NewBand } from './NewBand';
import { listBands } from './shelf';

export function Library(): ReactElement {
  const { value: bands, error, reload } = useLoaded(listBands);
  const [founding, setFounding] = useState(false);
  if (!bands) return <Interlude problem={error} />;
  const header = (
    <>
      <a className="button quiet" href={linkTo({ page: 'front' })}>
        ‹ Front page
      </a>
      <h1 className="spacer">Your warbands</h1>
      <Import onImported={reload} />
      <Button tone="primary" onClick={() => setFounding(true)}>
        New warband
      </Button>
    </>
  );
  return (
    <Screen label="Your warbands" header={header}>
      <main className="band-page">
        {bands.length === 0 && (
          <div className="band-welcome">
            <Icon name="vertical-banner" size={96} />
            <h2>No banner flies here yet</h2>
            <p>
              A warband that you keep here goes from game to game, with its wizard’s levels, its scars and its gold.
            </p>
            <Button tone="primary" size="large" onClick={() => setFounding(true)}>
              Found a warband
            </Button>
          </div>
        )}
        <div className="band-tiles">
          {bands.map((shelved) => (
            <BandTile key={shelved.kept.id} shelved={shelved} onChanged={reload} />
          ))}
        </div>
      </main>
      {founding && <NewBand onClose={() => setFounding(false)} />}
    </Screen>
  );
}
