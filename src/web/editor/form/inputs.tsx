import { type ReactElement, use, useId, useState } from 'react';
import { unique } from '../../../kernel/lists';
import { Button } from '../../ui/Button';
import { isList, listOf, textOf } from '../text/data';
import { type ControlProps, FormContext, useWord } from './context';
import type { NumberShape, Shape } from './shape';
import { asName, humanised, type Option } from './vocabulary';

type Of<Kind extends Shape['kind']> = ControlProps<Extract<Shape, { kind: Kind }>>;

/** Text longer than this gets a box of several lines. */
export const LONGEST_LINE = 100;

function Options({ options }: { options: readonly Option[] }): ReactElement[] {
  const listed = (group: string | undefined): ReactElement[] =>
    options.flatMap((option, index) =>
      option.group === group ? (
        <option key={index} value={String(option.value)}>
          {option.label}
        </option>
      ) : (
        []
      ),
    );
  return unique(options.map(({ group }) => group)).flatMap((group) =>
    group === undefined ? (
      listed(group)
    ) : (
      <optgroup key={group} label={group}>
        {listed(group)}
      </optgroup>
    ),
  );
}

/** A button that opens a list, and acts on what is picked. */
export function Menu({
  label,
  options,
  onPick,
}: {
  label: string;
  options: readonly Option[];
  onPick: (value: string) => void;
}): ReactElement | null {
  if (options.length === 0) return null;
  return (
    <select className="form-menu" aria-label={label} value="" onChange={({ target }) => onPick(target.value)}>
      <option value="" hidden>
        + {label}
      </option>
      <Options options={options} />
    </select>
  );
}

export function Remove({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className="form-tiny" aria-label={`Remove: ${label}`} title="Remove" onClick={onClick}>
      ×
    </button>
  );
}

function Select({ options, value, onChange, id, label }: ControlProps & { options: readonly Option[] }): ReactElement {
  const shown = textOf(value);
  const isListed = options.some((option) => String(option.value) === shown);
  return (
    <select
      id={id}
      aria-label={label}
      value={shown}
      onChange={({ target }) => onChange(options.find((option) => String(option.value) === target.value)?.value)}
    >
      {!isListed && <option value={shown}>{shown || (options.length > 0 ? '—' : 'There is none yet')}</option>}
      <Options options={options} />
    </select>
  );
}

export function ChoiceInput(props: Of<'choice'>): ReactElement {
  const { names } = useWord(props.path);
  const options = props.shape.values.map((value) => ({
    value,
    label: names?.(String(value)) ?? humanised(String(value)),
  }));
  // A long list is searched by its first letters.
  return (
    <Select
      {...props}
      options={options.length > 20 ? options.sort((a, b) => a.label.localeCompare(b.label)) : options}
    />
  );
}

export function TextInput(props: Of<'text'>): ReactElement {
  const { shape, path, value, onChange, id, label } = props;
  const word = useWord(path);
  const options = word.options?.(use(FormContext).data, path);
  const list = useId();
  if (options && !word.free) return <Select {...props} options={options} />;
  const shared = {
    id,
    'aria-label': label,
    value: textOf(value),
    maxLength: shape.longest,
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(shape.isName ? asName(target.value) : target.value, path),
  };
  if (shape.longest > LONGEST_LINE) return <textarea rows={2} {...shared} />;
  return (
    <>
      <input type="text" autoComplete="off" list={options && list} {...shared} />
      {options && (
        <datalist id={list}>
          {options.map((option) => (
            <option key={String(option.value)} value={String(option.value)} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function NumberInput({ shape, path, value, onChange, id, label }: ControlProps<NumberShape>): ReactElement {
  // A box that has been cleared stays so until it is left, though the file keeps its number.
  const [isCleared, setCleared] = useState(false);
  return (
    <input
      type="number"
      id={id}
      aria-label={label}
      min={shape.least}
      max={shape.most}
      step={shape.whole ? 1 : 'any'}
      value={isCleared ? '' : textOf(value)}
      onBlur={() => setCleared(false)}
      onChange={({ target }) => {
        setCleared(target.value === '');
        if (target.value !== '') onChange(Number(target.value), path);
      }}
    />
  );
}

export function RowInput({
  shape,
  path,
  value,
  onChange,
  labels,
}: Of<'row'> & { labels?: readonly string[] }): ReactElement {
  const word = useWord(path);
  const numbers = shape.numbers.map(({ least }, index) => listOf(value)[index] ?? least);
  return (
    <div className="form-numbers">
      {shape.numbers.map((number, index) => (
        <label key={index}>
          <small>{(labels ?? word.parts)?.[index]}</small>
          <NumberInput
            shape={number}
            path={[...path, index]}
            value={numbers[index]}
            onChange={(typed, typedIn) => onChange(numbers.with(index, typed as number), typedIn)}
          />
        </label>
      ))}
    </div>
  );
}

export function ScaledInput(props: Of<'scaled'>): ReactElement {
  const { shape, value, onChange } = props;
  const each = <Part,>(part: (index: number) => Part): Part[] =>
    Array.from({ length: shape.count }, (_, index) => part(index));
  return (
    <div className="form-numbers">
      {isList(value) ? (
        <RowInput
          {...props}
          shape={{ kind: 'row', numbers: each(() => shape.number) }}
          labels={each((index) => `${index + 2} heroes`)}
        />
      ) : (
        <NumberInput {...props} shape={shape.number} />
      )}
      <Button
        size="small"
        icon="three-friends"
        aria-label="A number for each size of party"
        tip="A number for each size of party"
        aria-pressed={isList(value)}
        onClick={() => onChange(isList(value) ? value[0] : each(() => value ?? shape.number.least))}
      />
    </div>
  );
}

export function SwitchInput({ path, value, onChange, id }: Of<'switch'>): ReactElement {
  const usual = useWord(path).onByDefault ?? false;
  return (
    <input
      type="checkbox"
      id={id}
      checked={(value ?? usual) === true}
      onChange={({ target }) => onChange(target.checked === usual ? undefined : target.checked)}
    />
  );
}
