import { type ReactElement, type ReactNode, useId } from 'react';

interface FieldProps {
  label: string;
  help?: ReactNode;
  /** The control, given the id that the label points at. */
  children: (id: string) => ReactNode;
}

export function Field({ label, help, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <span>
        <label htmlFor={id}>{label}</label>
        {help && <small>{help}</small>}
      </span>
      {children(id)}
    </div>
  );
}

export interface Pickable {
  value: string;
  label: string;
}

interface SelectFieldProps extends Omit<FieldProps, 'children'> {
  value: string;
  choices: readonly Pickable[];
  onChange: (value: string) => void;
}

export function SelectField({ value, choices, onChange, ...field }: SelectFieldProps): ReactElement {
  return (
    <Field {...field}>
      {(id) => (
        <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SwitchFieldProps extends Omit<FieldProps, 'children'> {
  value: boolean;
  onChange: (value: boolean) => void;
}

export function SwitchField({ value, onChange, ...field }: SwitchFieldProps): ReactElement {
  return (
    <Field {...field}>
      {(id) => <input id={id} type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />}
    </Field>
  );
}
