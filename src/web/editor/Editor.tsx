import './editor.css';
import { type ReactElement, useMemo, useState } from 'react';
import { Interlude } from '../shell/Interlude';
import { useLoaded } from '../shell/use-loaded';
import { useShortcuts } from '../ui/use-key';
import { Bench } from './Bench';
import { changed, type History, redone, undone } from './draft/history';
import { draftOf } from './draft/read';
import { type Desk, keepHistory } from './draft/shelf';
import { useVerdict } from './draft/use-verdict';
import { Fallback } from './Fallback';
import { formatOf } from './formats';
import { Header } from './Header';
import { SaveTrouble } from './SaveState';
import { YamlPane } from './YamlPane';

/** A text box's own undo knows nothing of the map, so the editor's takes its place everywhere. */
function useUndoKeys(onHistory: (step: (history: History) => History) => void): void {
  const claims = (): boolean => !document.querySelector('[role="dialog"]');
  useShortcuts([
    { keys: ['ctrl+z'], does: 'Undo', run: () => onHistory(undone), claims, repeats: true },
    { keys: ['ctrl+y', 'ctrl+shift+z'], does: 'Redo', run: () => onHistory(redone), claims, repeats: true },
  ]);
}

export function Editor({ desk }: { desk: Desk }): ReactElement {
  const [history, setHistory] = useState(desk.history);
  const { present } = history;
  const draft = useMemo(() => draftOf(present), [present]);
  const verdict = useVerdict(present.text);
  // While the YAML cannot be read, the map stays as it last was.
  const [legible, setLegible] = useState(draft);
  if (draft && draft !== legible) setLegible(draft);
  const { value: format, error } = useLoaded(formatOf((legible ?? present).text).load);

  function onHistory(step: (history: History) => History): void {
    keepHistory(desk, step(desk.history));
    setHistory(desk.history);
  }
  useUndoKeys(onHistory);

  if (!format) return <Interlude problem={error} />;
  return (
    <div className="editor">
      <Header desk={desk} history={history} format={format} draft={draft} verdict={verdict} onHistory={onHistory} />
      <SaveTrouble
        desk={desk}
        text={present.text}
        onTake={(text) => onHistory((now) => changed(now, { ...present, text }))}
      />
      <Fallback
        yaml={
          <YamlPane
            text={present.text}
            faults={verdict?.faults ?? []}
            sought={undefined}
            onChange={(text) => onHistory((now) => changed(now, { ...present, text }, 'YAML'))}
          />
        }
      >
        <Bench
          format={format}
          version={present}
          draft={draft ?? legible ?? { ...present, data: {} }}
          isLegible={draft !== undefined}
          verdict={verdict}
          onChange={(version, source) => onHistory((now) => changed(now, version, source))}
        />
      </Fallback>
    </div>
  );
}
