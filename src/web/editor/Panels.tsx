import { type ReactElement, useState } from 'react';
import { Button } from '../ui/Button';
import type { Change } from './form/context';
import { FieldsForm } from './form/Form';
import { type Typing, typingIn } from './form/renaming';
import { shapeAt, shapeOf } from './form/shape';
import type { Draft, Format, Outcome, Section, Selection } from './format';
import { type Path, valueAt } from './text/data';
import { withValue } from './text/edit';

interface Editing {
  format: Format;
  draft: Draft;
  onEdit: (edit: () => Outcome, typing?: Typing) => void;
}

export function SectionForm({ format, draft, section, onEdit }: Editing & { section: Section }): ReactElement {
  const { title, note, path, fields, removal } = section;
  const shape = shapeAt(shapeOf(format.schema), draft.data, path);
  const old = valueAt(draft.data, path);
  const change: Change = (value, typedIn) =>
    onEdit(
      () => ({ ...draft, text: withValue(draft.text, path, value) }),
      typedIn && typingIn(typedIn.join('/'), typedIn.slice(path.length), old, value),
    );
  return (
    <section className="editor-section" aria-label={title} data-path={path.join('/')}>
      {title && (
        <header>
          <h3>{title}</h3>
          {removal && (
            <Button
              tone="quiet"
              size="small"
              icon="trash-can"
              aria-label={removal}
              tip={removal}
              onClick={() => change(undefined)}
            />
          )}
        </header>
      )}
      {note && <p className="faint">{note}</p>}
      {shape && fields.length > 0 && (
        <FieldsForm shape={shape} path={path} value={old} only={fields} onChange={change} />
      )}
    </section>
  );
}

export function Inspector({
  format,
  draft,
  selection,
  onEdit,
}: Editing & { selection: Selection | undefined }): ReactElement {
  const [all, setAll] = useState(false);
  if (!selection)
    return (
      <section className="editor-section">
        <p className="faint">
          Nothing is selected. Take the Select tool, and click something on the map to see and change it here.
        </p>
        <p className="faint">With any tool, the wheel zooms and the right button drags the map.</p>
      </section>
    );
  const { title, lines, form, remove, alike = 1 } = selection;
  const shape = form && shapeAt(shapeOf(format.schema), draft.data, form.path);
  // Its character may change with the first key that is typed, and its field's name does not.
  const typingOf = (value: unknown, typedIn: Path): Typing => {
    const within = typedIn.slice(form?.path.length);
    return typingIn(`selected/${within.join('/')}`, within, form?.value, value);
  };
  return (
    <section className="editor-section" aria-label="Selected">
      <header>
        <h3>{title}</h3>
        {remove && (
          <Button size="small" icon="trash-can" onClick={() => onEdit(remove)}>
            Remove
          </Button>
        )}
      </header>
      {lines.map((line) => (
        <p key={line} className="faint">
          {line}
        </p>
      ))}
      {form && alike > 1 && (
        <label className="row">
          <input type="checkbox" checked={all} onChange={({ target }) => setAll(target.checked)} /> Change all {alike}{' '}
          that are like it
        </label>
      )}
      {form && shape && (
        <FieldsForm
          shape={shape}
          path={form.path}
          value={form.value}
          only={form.fields}
          onChange={(value, typedIn) =>
            onEdit(() => form.change(value, all && alike > 1), typedIn && typingOf(value, typedIn))
          }
        />
      )}
    </section>
  );
}
