import { type ReactElement, useCallback, useDeferredValue, useState } from 'react';
import { unique } from '../../kernel/lists';
import { plural } from '../../kernel/words';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Origin } from '../ui/Origin';
import { type ReferenceEntry, useGameModule } from './game-module';
import { GuideButton } from './guides/GuideButton';
import { searchReference } from './search';
import { useLoaded } from './use-loaded';

function Entry({ entry, withSection }: { entry: ReferenceEntry; withSection: boolean }): ReactElement {
  return (
    <article>
      <header className="row">
        <h3>{entry.name}</h3>
        {withSection && <span className="faint">{entry.section}</span>}
        <span className="spacer" />
        {entry.origin && <Origin origin={entry.origin} />}
      </header>
      {entry.lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </article>
  );
}

/** Every rule and card of one rule set, by section or by search. */
export function Reference({ game, onClose }: { game: string; onClose: () => void }): ReactElement {
  const { value: module, error: moduleError } = useGameModule(game);
  const { value: entries = [], error = moduleError } = useLoaded(
    useCallback(async () => module?.reference(), [module]),
  );
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<string>();
  const query = useDeferredValue(typed).trim();
  const sections = unique(entries.map((entry) => entry.section));
  const section = query ? undefined : (picked ?? sections[0]);
  const shown = query ? searchReference(entries, query) : entries.filter((entry) => entry.section === section);
  const search = (
    <input
      type="search"
      className="reference-search"
      aria-label="Search the rules"
      placeholder="Search rules and cards"
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  const open = (name: string): void => {
    setPicked(name);
    setTyped('');
  };
  return (
    <Dialog
      title="Rules reference"
      width={960}
      tall
      extra={
        <>
          <GuideButton onOpen={onClose} />
          {search}
        </>
      }
      onClose={onClose}
    >
      <div className="reference">
        <nav aria-label="Sections">
          {sections.map((name) => (
            <Button key={name} tone="quiet" aria-pressed={name === section} onClick={() => open(name)}>
              {name}
            </Button>
          ))}
        </nav>
        <div key={section ?? query} className="reference-entries" tabIndex={0}>
          {error && <p className="problem">{error}</p>}
          {query && (
            <p className="faint" role="status">
              {plural(shown.length, 'entry', 'entries')} for “{query}”
            </p>
          )}
          {shown.map((entry) => (
            <Entry key={`${entry.section}/${entry.id}`} entry={entry} withSection={!section} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
