import { type ReactElement, useRef } from 'react';
import { Button, type ButtonProps } from './Button';

export function FileButton({
  accept,
  onPick,
  ...button
}: ButtonProps & { accept: string; onPick: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          // The same file can then be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
