import './lobby.css';
import { type ReactElement, useState, useTransition } from 'react';
import type { Kept } from '../../match/protocol';
import { Icon } from '../art/Icon';
import { GuideButton } from '../shell/guides/GuideButton';
import { PackChoice } from '../shell/packs/PackChoice';
import { linkTo } from '../shell/route';
import { messageOf, toastError } from '../shell/toasts';
import { useLoaded } from '../shell/use-loaded';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { FileButton } from '../ui/FileButton';
import { chooseWorkshopPacks, useWorkshopPacks, workshopCards } from '../workshop/packs';
import { addDraft, deleteDraft, exportDraft, importDraft, listDrafts, startDraft } from './draft/shelf';
import { humanised } from './form/vocabulary';
import type { FormatListing } from './format';
import { FORMATS, formatOf } from './formats';
import { headingOf, titleOf } from './text/heading';

function BuiltIns({
  format,
  onPick,
  onClose,
}: {
  format: FormatListing;
  onPick: (text: string) => void;
  onClose: () => void;
}): ReactElement {
  const { value: files = {}, error } = useLoaded(format.builtIn);
  const [search, setSearch] = useState('');
  const found = Object.values(files)
    .map((text) => ({ text, title: titleOf(text), kind: headingOf(text, 'deck') ?? headingOf(text, 'kind') ?? '' }))
    .filter(({ title, kind }) => `${title} ${kind}`.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.title.localeCompare(b.title));
  const box = (
    <input
      type="search"
      aria-label="Search"
      placeholder="Search"
      value={search}
      onChange={({ target }) => setSearch(target.value)}
    />
  );
  return (
    <Dialog title="Start from a copy of…" width={860} extra={box} onClose={onClose}>
      {error && <p className="problem">{error}</p>}
      <div className="workshop-built-ins">
        {found.map(({ text, title, kind }) => (
          <Button key={`${kind} ${title}`} onClick={() => onPick(text)}>
            {title} <small className="faint">{humanised(kind)}</small>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Drafts(): ReactElement {
  const { value: drafts, error, reload } = useLoaded(listDrafts);
  const [deleted, setDeleted] = useState<readonly Kept[]>([]);
  const remove = (draft: Kept): Promise<void> => deleteDraft(draft.id).then(() => setDeleted((now) => [...now, draft]));
  const restore = (draft: Kept): Promise<void> =>
    addDraft(draft.text).then(() => setDeleted((now) => now.filter((each) => each !== draft)));
  const act = (work: Promise<unknown>): void => void work.then(reload, toastError);
  return (
    <section className="stack" aria-label="Your drafts">
      <h2>Your drafts</h2>
      {error && <p className="problem">{error}</p>}
      {drafts?.length === 0 && <p className="faint">None yet. Whatever you start is saved here as you work.</p>}
      {deleted.map((draft) => (
        <p key={draft.id} className="row" role="status">
          “{titleOf(draft.text)}” is deleted.
          <Button size="small" onClick={() => act(restore(draft))}>
            Bring it back
          </Button>
        </p>
      ))}
      <ul className="workshop-drafts">
        {drafts
          ?.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))
          .map((draft) => {
            const [format, title] = [formatOf(draft.text), titleOf(draft.text)];
            return (
              <li key={draft.id} className="panel">
                <a href={linkTo({ page: 'workshop', path: [draft.id] })}>
                  <Icon name={format.icon} size={34} />
                  <strong>{title}</strong>
                  <small className="faint">
                    {format.name} ·{' '}
                    {new Date(draft.updatedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
                  </small>
                </a>
                <Button
                  tone="quiet"
                  icon="papers"
                  aria-label={`Copy ${title}`}
                  tip="Make a copy"
                  onClick={() => act(addDraft(draft.text))}
                />
                <Button
                  tone="quiet"
                  icon="cloud-download"
                  aria-label={`Export ${title}`}
                  tip="Export"
                  onClick={() => exportDraft(draft.text)}
                />
                <Button
                  tone="quiet"
                  icon="trash-can"
                  aria-label={`Delete ${title}`}
                  tip="Delete"
                  onClick={() => act(remove(draft))}
                />
              </li>
            );
          })}
      </ul>
    </section>
  );
}

function Packs(): ReactElement {
  const chosen = useWorkshopPacks((state) => state.chosen);
  return (
    <section className="stack" aria-label="Packs">
      <h2>Packs</h2>
      <p className="faint">
        Every draft can use the cards of those that you tick, and is played and weighed with them.
      </p>
      <PackChoice chosen={chosen} cards={workshopCards} onChoose={chooseWorkshopPacks} />
    </section>
  );
}

/** The workshop's first page: what can be made, and what has been. */
export function Lobby(): ReactElement {
  const [browsing, setBrowsing] = useState<FormatListing>();
  const [problem, setProblem] = useState<string>();
  const [busy, begin] = useTransition();
  const start = (text: string): void => {
    if (!busy) begin(() => startDraft(text).catch(toastError));
  };
  const open = (file: File): void =>
    void importDraft(file).catch((error: unknown) =>
      setProblem(`${file.name} could not be imported. ${messageOf(error)}`),
    );
  return (
    <main className="workshop">
      <header className="row">
        <a className="button quiet" href={linkTo({ page: 'front' })}>
          ‹ Back
        </a>
        <h1>The Workshop</h1>
        <span className="spacer" />
        <GuideButton />
        <a className="button" href={linkTo({ page: 'odds' })}>
          <Icon name="rolling-dices" /> Compare the odds
        </a>
        <FileButton icon="cloud-upload" picker={{ 'aria-label': 'A scenario file' }} onPick={open}>
          Import a file
        </FileButton>
      </header>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <p className="faint">
        Draw a map, fill it with monsters and story, and have the bots tell you whether it is fair. Then play it here,
        or print it for the table.
      </p>
      <div className="workshop-formats">
        {FORMATS.map((format) => (
          <section key={format.id} className="panel" aria-label={format.name}>
            <Icon name={format.icon} size={56} />
            <h3>{format.name}</h3>
            <p className="faint">{format.blurb}</p>
            <Button tone="primary" onClick={() => start(format.blank)}>
              Start a new one
            </Button>
            <Button onClick={() => setBrowsing(format)}>Copy a built-in one</Button>
          </section>
        ))}
      </div>
      <Drafts />
      {browsing && <BuiltIns format={browsing} onPick={start} onClose={() => setBrowsing(undefined)} />}
      <Packs />
    </main>
  );
}
