import { type InputHTMLAttributes, type ReactElement, useRef } from 'react';
import { Button, type ButtonProps } from './Button';

interface FileButtonProps extends ButtonProps {
  /** What may be picked, and what the picker is called. */
  picker: Pick<InputHTMLAttributes<HTMLInputElement>, 'accept' | 'multiple' | 'aria-label'> & { webkitdirectory?: '' };
  onPick: (file: File, ...more: File[]) => void;
}

export function FileButton({ picker, onPick, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        {...picker}
        ref={input}
        hidden
        type="file"
        onChange={({ target }) => {
          const [file, ...more] = target.files ?? [];
          if (file) onPick(file, ...more);
          // The same file can then be picked again.
          target.value = '';
        }}
      />
    </>
  );
}
