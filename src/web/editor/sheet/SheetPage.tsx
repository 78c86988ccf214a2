import './sheet.css';
import { type ReactElement, useCallback, useMemo } from 'react';
import { plural } from '../../../kernel/words';
import { readYaml } from '../../../script/read';
import { Interlude } from '../../shell/Interlude';
import { linkTo } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { Button } from '../../ui/Button';
import type { Desk } from '../draft/shelf';
import { verdictOn } from '../draft/use-verdict';
import { formatOf } from '../formats';

/** A draft on paper, for the real table. */
export function SheetPage({ desk }: { desk: Desk }): ReactElement {
  const { text } = desk.history.present;
  const { value: loaded, error } = useLoaded(
    useCallback(() => Promise.all([formatOf(text).load(), verdictOn(text)]), [text]),
  );
  const value = useMemo(() => loaded && readYaml(text, loaded[0].schema).value, [loaded, text]);
  if (!loaded) return <Interlude problem={error} />;
  const [format, { faults }] = loaded;
  return (
    <div className="print-page">
      <nav className="row">
        <a className="button quiet" href={linkTo({ page: 'workshop', path: [desk.id] })}>
          ‹ Back to the editor
        </a>
        <p className="spacer problem">
          {faults.length > 0 &&
            `It has ${plural(faults.length, 'fault')}${value === undefined ? ' to mend before there is a sheet' : ''}. The first: ${faults[0]?.message}`}
        </p>
        {value !== undefined && (
          <Button tone="primary" icon="scroll-unfurled" onClick={() => print()}>
            Print
          </Button>
        )}
      </nav>
      {value !== undefined && <article className="print-sheet">{format.sheet(value)}</article>}
    </div>
  );
}
