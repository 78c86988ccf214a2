import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { LONGEST_DRAFT } from '../../games/drafts';
import { offsetOf, type PlacedFault } from './text/faults';

interface YamlPaneProps {
  text: string;
  faults: readonly PlacedFault[];
  /** The caret goes to this fault whenever it is another object. */
  sought: PlacedFault | undefined;
  onChange: (text: string) => void;
}

export function YamlPane({ text, faults, sought, onChange }: YamlPaneProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLOListElement>(null);
  const seek = useEffectEvent((fault: PlacedFault) => {
    const offset = offsetOf(text, fault);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(offset, offset + 1);
    gutter.current?.children[fault.line - 1]?.scrollIntoView({ block: 'center' });
  });
  useEffect(() => sought && seek(sought), [sought]);
  const lines = text.split('\n');
  return (
    <div className="editor-yaml">
      <ol ref={gutter} aria-hidden>
        {lines.map((_, index) => {
          const fault = faults.find(({ line }) => line === index + 1);
          return (
            <li key={index} className={fault && 'faulty'} title={fault?.message}>
              {index + 1}
            </li>
          );
        })}
      </ol>
      <textarea
        ref={box}
        aria-label="YAML"
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        aria-invalid={faults.length > 0 || text.length > LONGEST_DRAFT}
        rows={lines.length + 1}
        cols={lines.reduce((most, line) => Math.max(most, line.length), 40) + 2}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
