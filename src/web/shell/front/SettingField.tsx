import './setting-field.css';
import type { ReactElement } from 'react';
import type { Setting } from '../../../games/scenario';
import type { Config } from '../../../kernel/rule-set';
import { Field, SelectField, SwitchField } from '../../ui/Field';

interface SettingFieldProps {
  setting: Setting;
  value: Config[string];
  onChange: (value: Config[string]) => void;
}

export function SettingField({ setting, value, onChange }: SettingFieldProps): ReactElement | null {
  const { label, help } = setting;
  switch (setting.kind) {
    case 'text':
      return null;
    case 'switch':
      return <SwitchField label={label} help={help} value={value === true} onChange={onChange} />;
    case 'choice':
      return <SelectField label={label} help={help} value={`${value}`} choices={setting.choices} onChange={onChange} />;
    case 'number':
      return (
        <Field label={label} help={help}>
          {(id) => (
            <input
              id={id}
              type="number"
              required
              min={setting.min}
              max={setting.max}
              defaultValue={`${value}`}
              onChange={({ target }) => onChange(Number(target.value))}
            />
          )}
        </Field>
      );
    case 'list':
      return (
        <Field label={label} help={help}>
          {(id) => (
            <select
              id={id}
              multiple
              value={`${value}`.split(',')}
              onChange={({ target }) => onChange([...target.selectedOptions].map((option) => option.value).join(','))}
            >
              {setting.choices.map((choice) => (
                <option key={choice.value} value={choice.value}>
                  {choice.label}
                </option>
              ))}
            </select>
          )}
        </Field>
      );
  }
}
