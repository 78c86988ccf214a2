import { type ReactElement, useState } from 'react';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import { plural } from '../../../../../kernel/words';
import { deleteKept } from '../../../../shell/api';
import { useStart } from '../../../../shell/front/use-start';
import { linkTo } from '../../../../shell/route';
import { toastError } from '../../../../shell/toasts';
import { Button } from '../../../../ui/Button';
import { SCHOOL_ICONS } from '../../cards';
import { Badge } from '../Badge';
import { MemberBadges } from '../MemberBadges';
import { summaryOf, unspentLevels } from '../words';
import { exportBand, keepCopy, skirmishWith, whyNotPlay } from './errands';
import { SHELF, type Shelved, shelfRoute } from './shelf';

function Likeness({ band, forked }: { band: Warband; forked: boolean }): ReactElement {
  const levels = unspentLevels(band);
  return (
    <>
      <header>
        <Badge icon={band.lost ? 'tombstone' : SCHOOL_ICONS[band.school]} hue={band.school} size={52} />
        <div>
          <h2>{band.name}</h2>
          <p className="faint">{summaryOf(band)}</p>
        </div>
      </header>
      <MemberBadges band={band} />
      {levels > 0 && <p className="due">{plural(levels, 'level')} to spend.</p>}
      {band.lost && <p className="problem">{whyNotPlay(band)}</p>}
      {forked && (
        <p className="faint">This came back from a game. The warband that went in was changed or deleted meanwhile.</p>
      )}
    </>
  );
}

export function BandTile({
  shelved: { kept, band, problem },
  onChanged,
}: {
  shelved: Shelved;
  onChanged: () => void;
}): ReactElement {
  const [doubting, setDoubting] = useState(false);
  const [start, starting] = useStart();
  const name = band?.name ?? 'A warband that cannot be read';
  return (
    <article className="panel band-tile" data-hue={band?.school} aria-label={name} aria-busy={starting}>
      {band ? <Likeness band={band} forked={kept.forked} /> : <p className="problem">{problem}</p>}
      {doubting ? (
        <footer className="row">
          <Button tone="primary" onClick={() => void deleteKept(SHELF, kept.id).then(onChanged, toastError)}>
            Delete for good
          </Button>
          <Button onClick={() => setDoubting(false)}>Keep</Button>
        </footer>
      ) : (
        <footer className="row">
          {band && (
            <>
              <Button
                tone="primary"
                tip="A skirmish against a bot. Any game’s setup can also borrow this warband."
                barred={whyNotPlay(band)}
                onClick={() => start(skirmishWith(kept.id, band))}
              >
                Play
              </Button>
              <a className="button" href={linkTo(shelfRoute(kept.id))}>
                Open
              </a>
              <a className="button" href={linkTo(shelfRoute(kept.id, 'roster'))}>
                Roster
              </a>
              <span className="spacer" />
              <Button tone="quiet" size="small" onClick={() => void keepCopy(band).then(onChanged, toastError)}>
                Copy
              </Button>
            </>
          )}
          <Button tone="quiet" size="small" tip="Export as a file" onClick={() => exportBand(name, kept.text)}>
            Export
          </Button>
          <Button tone="quiet" icon="trash-can" aria-label="Delete" tip="Delete" onClick={() => setDoubting(true)} />
        </footer>
      )}
    </article>
  );
}
