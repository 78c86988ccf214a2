import { type ReactElement, useSyncExternalStore } from 'react';
import { Icon } from '../art/Icon';
import { toastError } from '../shell/toasts';
import { Button } from '../ui/Button';
import type { Autosave, Saving } from './draft/autosave';
import { type Desk, forgetDraft, startDraft } from './draft/shelf';

const useSaving = (autosave: Autosave): Saving => useSyncExternalStore(autosave.subscribe, () => autosave.status);

export function SaveSign({ autosave }: { autosave: Autosave }): ReactElement {
  const { state } = useSaving(autosave);
  return (
    <span className="editor-saved" role="status" aria-label="Autosave" data-state={state}>
      <Icon name={state === 'saved' ? 'check-mark' : state === 'unsaved' ? 'quill' : 'hazard-sign'} />
      {state === 'saved' ? 'Saved' : state === 'unsaved' ? 'Saving…' : 'Not saved'}
    </span>
  );
}

/** Says why a draft is not being saved, and offers the ways out. None of them loses either version. */
export function SaveTrouble({
  desk,
  text,
  onTake,
}: {
  desk: Desk;
  text: string;
  onTake: (text: string) => void;
}): ReactElement | null {
  const saving = useSaving(desk.autosave);
  if (saving.state === 'failed')
    return (
      <p className="editor-trouble" role="alert">
        Not saved: {saving.reason} Your changes are kept in this browser, and saving is tried again every few seconds.
      </p>
    );
  if (saving.state !== 'conflict') return null;
  const { theirs } = saving;
  return (
    <p className="editor-trouble" role="alert">
      This draft has been {theirs ? 'changed' : 'deleted'} in another window, so your changes are not saved.
      <Button size="small" onClick={() => void startDraft(text).then(() => forgetDraft(desk.id), toastError)}>
        Save mine as a new draft
      </Button>
      {theirs && (
        <Button
          size="small"
          tip="Undo brings yours back."
          onClick={() => {
            desk.autosave.accept(theirs);
            onTake(theirs.text);
          }}
        >
          Load the other version
        </Button>
      )}
    </p>
  );
}
