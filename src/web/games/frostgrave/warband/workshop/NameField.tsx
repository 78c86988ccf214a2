import type { ReactElement } from 'react';
import { LONGEST_NAME } from '../../../../../games/frostgrave/campaign/band';

interface NameFieldProps {
  label: string;
  name: string;
  onRename: (name: string) => void;
}

/** A name is changed as the field is left, so that one undo takes all of it back. */
export function NameField({ label, name, onRename }: NameFieldProps): ReactElement {
  return (
    <input
      key={name}
      className="name-field"
      aria-label={label}
      defaultValue={name}
      maxLength={LONGEST_NAME}
      autoComplete="off"
      spellCheck={false}
      onBlur={({ target }) => target.value !== name && onRename(target.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
