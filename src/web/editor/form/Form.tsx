import './form.css';
import { type ReactElement, type ReactNode, use, useId, useState } from 'react';
import { must } from '../../../kernel/lists';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { type Fields, fieldsOf, isList, listOf, type Path, startsWith, withFieldInOrder } from '../text/data';
import { type ControlProps, FormContext, useWord } from './context';
import {
  ChoiceInput,
  LONGEST_LINE,
  Menu,
  NumberInput,
  Remove,
  RowInput,
  ScaledInput,
  SwitchInput,
  TextInput,
} from './inputs';
import { type FieldsShape, fieldsShapeOf, type ListShape, type Shape } from './shape';
import { startOf } from './start';
import { type Option, type Vocabulary, type Word, wordFor } from './vocabulary';

const isNested = ({ kind }: Shape): boolean => kind === 'list' || kind === 'fields' || kind === 'variants';

function fieldOptions(vocabulary: Vocabulary, path: Path, names: readonly string[]): Option[] {
  const options = names.map((value) => {
    const { label, group } = wordFor(vocabulary, [...path, value]);
    return { value, label, group };
  });
  return options.length > 20
    ? options.sort((a, b) => (a.group ?? '').localeCompare(b.group ?? '') || a.label.localeCompare(b.label))
    : options;
}

function FaultsAt({ path }: { path: Path }): ReactElement[] {
  return use(FormContext)
    .faults.filter((fault) => fault.path.length === path.length && startsWith(fault.path, path))
    .map(({ message }, index) => (
      <p key={index} className="form-fault problem">
        {message}
      </p>
    ));
}

function Control(props: ControlProps): ReactNode {
  const { shape } = props;
  switch (shape.kind) {
    case 'text':
      return <TextInput {...props} shape={shape} />;
    case 'switch':
      return <SwitchInput {...props} shape={shape} />;
    case 'choice':
      return <ChoiceInput {...props} shape={shape} />;
    case 'number':
      return <NumberInput {...props} shape={shape} />;
    case 'scaled':
      return <ScaledInput {...props} shape={shape} />;
    case 'row':
      return <RowInput {...props} shape={shape} />;
    case 'list':
      return <ListForm {...props} shape={shape} />;
    case 'fields':
    case 'variants':
      return <FieldsForm {...props} />;
    case 'record':
      return null;
  }
}

function FieldRow({ isRequired, ...props }: ControlProps & { isRequired: boolean }): ReactElement {
  const { shape, path, value, onChange } = props;
  const { label, help } = useWord(path);
  const id = useId();
  const isWide =
    shape.kind === 'row' ||
    (shape.kind === 'scaled' && isList(value)) ||
    (shape.kind === 'text' && shape.longest > LONGEST_LINE);
  const isGroup = isNested(shape) || shape.kind === 'row';
  return (
    <div
      className={classes(
        'form-row',
        isNested(shape) && 'nested',
        isWide && 'wide',
        shape.kind === 'switch' && 'switch',
      )}
      data-path={path.join('/')}
      {...(isGroup && { role: 'group', 'aria-label': label })}
    >
      {isGroup ? (
        <span className="form-label">{label}</span>
      ) : (
        <label className="form-label" htmlFor={id}>
          {label}
        </label>
      )}
      <div className="form-control">
        <Control {...props} id={id} />
      </div>
      {!isRequired && value !== undefined && <Remove label={label} onClick={() => onChange(undefined)} />}
      {help && <small className="form-help">{help}</small>}
      <FaultsAt path={path} />
    </div>
  );
}

interface FieldsFormProps extends ControlProps {
  /** Only these fields, in this order. */
  only?: readonly string[];
}

/** The fields that a value must have or has, and a menu of the rest. */
export function FieldsForm({ shape, path, value, onChange, only }: FieldsFormProps): ReactElement {
  const wording = use(FormContext);
  const word = useWord(path);
  const fields = fieldsOf(value);
  const own = must(fieldsShapeOf(shape, value), 'fields');
  const variants = shape.kind === 'variants' ? shape : undefined;
  const shapeOfField = (name: string): Shape =>
    name === variants?.key
      ? { kind: 'choice', values: Object.keys(variants.variants) }
      : must(own.fields[name], name)();
  const names = (only ?? Object.keys(own.fields)).filter((name) => Object.hasOwn(own.fields, name));
  const wordOf = (name: string): Word => wordFor(wording.vocabulary, [...path, name]);
  const fits = (name: string): boolean => wordOf(name).fits?.(fields) ?? true;
  const isStanding = (name: string): boolean => (word.shown?.includes(name) ?? false) && fits(name);
  const shown = names.filter((name) => fields[name] !== undefined || own.required.includes(name) || isStanding(name));
  const rest = word.single && shown.length > 0 ? [] : names.filter((name) => !shown.includes(name) && fits(name));
  const strays = only ? [] : Object.keys(fields).filter((name) => !names.includes(name));

  /** It has no button to remove it: it is needed, or is emptied by its own control. */
  function isKept(name: string): boolean {
    const emptiesItself =
      isStanding(name) && !['number', 'scaled', 'choice'].includes(shapeOfField(name).kind) && !wordOf(name).options;
    return (
      own.required.includes(name) ||
      wordOf(name).kept === true ||
      (word.starters !== undefined && shown.length === 1) ||
      emptiesItself
    );
  }
  function asVariant(variant: FieldsShape): Fields {
    const kept = Object.entries(fields).filter(
      ([name]) => name !== variants?.key && Object.hasOwn(variant.fields, name),
    );
    return { ...fieldsOf(startOf(wording, variant, path)), ...Object.fromEntries(kept) };
  }
  function set(name: string, next: unknown, typedIn?: Path): void {
    const variant = name === variants?.key ? variants.variants[next as string] : undefined;
    const isEmpty = next === '' && isStanding(name) && !own.required.includes(name);
    onChange(
      variant
        ? asVariant(variant)
        : withFieldInOrder(fields, name, isEmpty ? undefined : next, Object.keys(own.fields)),
      typedIn,
    );
  }
  return (
    <div className="form-fields">
      {shown.map((name) => (
        <FieldRow
          key={name}
          shape={shapeOfField(name)}
          path={[...path, name]}
          value={fields[name]}
          isRequired={isKept(name)}
          onChange={(next, typedIn) => set(name, next, typedIn)}
        />
      ))}
      {strays.map((name) => (
        <p key={name} className="form-stray problem">
          “{name}” means nothing here. <Remove label={name} onClick={() => set(name, undefined)} />
        </p>
      ))}
      <Menu
        label={word.more ?? 'More'}
        options={fieldOptions(wording.vocabulary, path, rest)}
        onPick={(name) => set(name, startOf(wording, shapeOfField(name), [...path, name]))}
      />
    </div>
  );
}

interface CardProps extends ControlProps {
  isNew: boolean;
  buttons: ReactNode;
}

/** An item with fields of its own. One that can be said in a sentence folds down to it. */
function Card({ isNew, buttons, ...props }: CardProps): ReactElement {
  const { path, value } = props;
  const { data, faults } = use(FormContext);
  const { summary } = useWord(path);
  const [toggled, setToggled] = useState<boolean>();
  const isFaulty = faults.some((fault) => startsWith(fault.path, path));
  const isOpen = !summary || (toggled ?? (isNew || isFaulty));
  return (
    <li className={classes('form-card', summary && 'folding', isFaulty && 'faulty')} data-path={path.join('/')}>
      <div className="form-card-head">
        {summary && (
          <button type="button" className="form-summary" aria-expanded={isOpen} onClick={() => setToggled(!isOpen)}>
            <span>{summary(value, data) ?? 'Not finished yet.'}</span>
          </button>
        )}
        {buttons}
      </div>
      {isOpen && (
        <div onFocus={() => setToggled(true)}>
          <FieldsForm {...props} />
          <FaultsAt path={path} />
        </div>
      )}
    </li>
  );
}

function ListForm({ shape, path, value, onChange }: ControlProps<ListShape>): ReactElement {
  const wording = use(FormContext);
  const { label, item: noun = 'one', starters } = useWord(path);
  const [newest, setNewest] = useState<number>();
  const items = shape.bare && !isList(value) && value !== undefined ? [value] : listOf(value);
  const item = shape.item();
  const next = [...path, items.length];
  const set = (list: readonly unknown[], typedIn?: Path): void =>
    onChange(shape.bare && list.length <= 1 ? list[0] : list, typedIn);
  const add = (added: unknown): void => {
    setNewest(items.length);
    set([...items, added]);
  };
  const adding =
    starters && item.kind === 'fields' ? (
      <Menu
        label={`Add ${noun}`}
        options={fieldOptions(wording.vocabulary, next, Object.keys(item.fields).filter(starters))}
        onPick={(name) => add({ [name]: startOf(wording, must(item.fields[name], name)(), [...next, name]) })}
      />
    ) : (
      <Button size="small" className="form-add" onClick={() => add(startOf(wording, item, next))}>
        <span aria-hidden>+</span> Add {noun}
      </Button>
    );
  return (
    <>
      <ol className="form-list">
        {items.map((each, index) => {
          const name = `${label} ${index + 1}`;
          const props = {
            shape: item,
            path: [...path, index],
            value: each,
            onChange: (changed: unknown, typedIn?: Path) => set(items.with(index, changed ?? each), typedIn),
          };
          const remove = <Remove label={name} onClick={() => set(items.toSpliced(index, 1))} />;
          const raise = index > 0 && (
            <button
              type="button"
              className="form-tiny"
              aria-label={`Move up: ${name}`}
              title="Move up"
              onClick={() => set(items.toSpliced(index - 1, 2, each, items[index - 1]))}
            >
              ↑
            </button>
          );
          return isNested(item) ? (
            <Card
              key={index}
              {...props}
              isNew={index === newest}
              buttons={
                <>
                  {raise}
                  {remove}
                </>
              }
            />
          ) : (
            <li key={index} className="form-item">
              <Control {...props} label={name} />
              {remove}
              <FaultsAt path={props.path} />
            </li>
          );
        })}
      </ol>
      {items.length < shape.most && adding}
    </>
  );
}
