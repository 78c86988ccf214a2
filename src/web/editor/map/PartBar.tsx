import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import type { Parts } from '../format';

interface PartBarProps {
  parts: Parts;
  part: number;
  isInert: boolean;
  onPick: (part: number) => void;
  onRewrite: (text: () => string) => void;
}

export function PartBar({
  parts: { names, add, remove },
  part,
  isInert,
  onPick,
  onRewrite,
}: PartBarProps): ReactElement {
  const rewrite = (text: () => string, next: number): void => {
    onRewrite(text);
    onPick(next);
  };
  return (
    <div className="editor-parts row" role="group" aria-label="Encounters" inert={isInert}>
      {names.map((name, index) => (
        <Button key={index} size="small" aria-pressed={index === part} onClick={() => onPick(index)}>
          {index + 1}. {name}
        </Button>
      ))}
      {add && (
        <Button size="small" tone="quiet" onClick={() => rewrite(add, names.length)}>
          + Add an encounter
        </Button>
      )}
      {remove && (
        <Button
          size="small"
          tone="quiet"
          icon="trash-can"
          aria-label="Remove this encounter"
          tip="Remove this encounter"
          onClick={() => rewrite(() => remove(part), 0)}
        />
      )}
    </div>
  );
}
