import { type ReactElement, useState } from 'react';
import { Icon } from '../art/Icon';
import { useStart } from '../shell/front/use-start';
import { linkTo } from '../shell/route';
import { Button } from '../ui/Button';
import { withWorkshopPacks } from '../workshop/packs';
import { Balance } from './Balance';
import { type History, redone, undone } from './draft/history';
import { type Desk, exportDraft } from './draft/shelf';
import { type Verdict, verdictOn } from './draft/use-verdict';
import type { Draft, Format } from './format';
import { formatOf } from './formats';
import { SaveSign } from './SaveState';
import { titleOf } from './text/heading';

interface HeaderProps {
  desk: Desk;
  history: History;
  format: Format;
  draft: Draft | undefined;
  verdict: Verdict | undefined;
  onHistory: (step: (history: History) => History) => void;
}

const MEND_FIRST = 'Mend the faults that are listed under the map first.';

export function Header({ desk, history, format, draft, verdict, onHistory }: HeaderProps): ReactElement {
  const [start, starting] = useStart();
  const [isWeighing, setWeighing] = useState(false);
  const { text } = history.present;
  const barred = verdict?.text === text && !verdict.playable ? MEND_FIRST : undefined;
  // The latest change may not have been checked yet.
  const game = async (): Promise<Awaited<ReturnType<Format['game']>>> => {
    const { playable } = await verdictOn(text);
    if (!playable || !draft) throw new Error(MEND_FIRST);
    await desk.autosave.flush();
    return withWorkshopPacks(await format.game(playable, draft));
  };
  return (
    <header className="editor-header">
      <a className="button quiet" href={linkTo({ page: 'workshop' })}>
        ‹ Workshop
      </a>
      <div className="editor-title">
        <h1>{titleOf(text)}</h1>
        <small className="faint">{formatOf(text).name}</small> <SaveSign autosave={desk.autosave} />
      </div>
      <Button
        icon="anticlockwise-rotation"
        aria-label="Undo"
        tip="Undo (Ctrl+Z)"
        barred={history.past.length > 0 ? undefined : 'There is nothing to undo.'}
        onClick={() => onHistory(undone)}
      />
      <Button
        icon="anticlockwise-rotation"
        className="editor-redo"
        aria-label="Redo"
        tip="Redo (Ctrl+Y)"
        barred={history.future.length > 0 ? undefined : 'There is nothing to redo.'}
        onClick={() => onHistory(redone)}
      />
      <Button icon="cloud-download" tip="Save it as a YAML file." onClick={() => exportDraft(text)}>
        Export
      </Button>
      <a className="button" href={linkTo({ page: 'workshop', path: [desk.id, 'sheet'] })}>
        <Icon name="scroll-unfurled" /> Print sheet
      </a>
      <Button
        icon="rolling-dices"
        tip="Have bots play it many times, and see how fair it is."
        barred={barred}
        onClick={() => setWeighing(true)}
      >
        Balance
      </Button>
      <Button tone="primary" icon="crossed-swords" barred={barred} aria-busy={starting} onClick={() => start(game())}>
        Play it now
      </Button>
      {isWeighing && <Balance game={game} onClose={() => setWeighing(false)} />}
    </header>
  );
}
