import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Fold } from '../../ui/Fold';
import { Tip } from '../../ui/Tip';
import type { Tool, ToolGroup } from '../format';
import { Eye } from './marks';

type Shown = Pick<Tool, 'id' | 'label' | 'picture' | 'hint'>;

export const SELECT: Shown = {
  id: 'select',
  label: 'Select',
  hint: 'Click a thing to edit it, or drag it. Drag the floor to move the map.',
  picture: <path d="M-14-26v44l11-10l8 19l8-4l-8-18h15z" fill="#f0cd7c" stroke="#000" strokeWidth="2" />,
};

export const SIGHT: Shown = {
  id: 'sight',
  label: 'Sight',
  hint: 'Click where someone stands, to light all that they can see.',
  picture: <Eye />,
};

interface PaletteProps {
  groups: readonly ToolGroup[];
  picked: string;
  onPick: (id: string) => void;
}

/** A group with more tools than this starts folded, and only one such is open at a time, so that every heading is in view. */
const MOST_UNFOLDED = 12;

export function Palette({ groups, picked, onPick }: PaletteProps): ReactElement {
  const [folds, setFolds] = useState<Readonly<Record<string, boolean>>>({});
  const isLarge = ({ tools }: ToolGroup): boolean => tools.length > MOST_UNFOLDED;
  const list = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<{ index: number }>();
  useEffect(() => {
    if (opened) list.current?.children[opened.index]?.scrollIntoView({ block: 'nearest' });
  }, [opened]);
  function toggle(group: ToolGroup, wasFolded: boolean): void {
    const others = wasFolded && isLarge(group) ? groups.filter(isLarge) : [];
    setFolds({ ...folds, ...Object.fromEntries(others.map(({ name }) => [name, true])), [group.name]: !wasFolded });
    if (wasFolded) setOpened({ index: groups.indexOf(group) });
  }
  const buttons = (tools: readonly Shown[]): ReactElement => (
    <div className="editor-tools">
      {tools.map(({ id, label, picture, hint }) => (
        <Tip key={id} tip={hint} side="right">
          <button type="button" aria-pressed={id === picked} onClick={() => onPick(id)}>
            <svg viewBox="-32 -32 64 64" aria-hidden>
              {picture}
            </svg>
            <span>{label}</span>
          </button>
        </Tip>
      ))}
    </div>
  );
  return (
    <nav className="editor-palette" aria-label="Tools">
      {buttons([SELECT, SIGHT])}
      <div ref={list} className="editor-tool-groups">
        {groups.map((group) => {
          const { name, tools } = group;
          const folded = folds[name] ?? isLarge(group);
          return (
            <Fold
              key={name}
              title={name}
              className="editor-tool-group"
              folded={folded}
              onToggle={() => toggle(group, folded)}
            >
              {!folded && buttons(tools)}
            </Fold>
          );
        })}
      </div>
    </nav>
  );
}
