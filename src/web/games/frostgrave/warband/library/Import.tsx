import { type ReactElement, useRef, useState } from 'react';
import { LONGEST_FILE } from '../../../../../games/frostgrave/campaign/file';
import { plural } from '../../../../../kernel/lists';
import { addKept } from '../../../../shell/api';
import { readPickedFile } from '../../../../shell/library/files';
import { messageOf } from '../../../../shell/toasts';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Faults } from '../Faults';
import { SHELF } from './shelf';

interface Refusal {
  file: string;
  /** What is wrong, and then each broken rule. */
  lines: string[];
}

/** Each file is taken or refused by itself. */
async function importFiles(files: readonly File[]): Promise<Refusal[]> {
  const refusals: Refusal[] = [];
  for (const file of files)
    try {
      await addKept(SHELF, await readPickedFile(file, LONGEST_FILE));
    } catch (error) {
      refusals.push({ file: file.name, lines: messageOf(error).split('\n') });
    }
  return refusals;
}

export function Import({ onImported }: { onImported: () => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const take = async (picker: HTMLInputElement): Promise<void> => {
    const files = [...(picker.files ?? [])];
    // Otherwise picking the same file again, once it is mended, would do nothing.
    picker.value = '';
    setRefusals(await importFiles(files));
    onImported();
  };
  return (
    <>
      <Button icon="cloud-upload" onClick={() => input.current?.click()}>
        Import
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label="Warband files"
        onChange={({ target }) => void take(target)}
      />
      {refusals.length > 0 && (
        <Dialog title={`${plural(refusals.length, 'file')} not imported`} onClose={() => setRefusals([])}>
          <div className="stack">
            {refusals.map(({ file, lines: [lead = '', ...faults] }, index) => (
              <Faults key={index} lead={`${file}: ${lead}`} faults={faults} />
            ))}
            <p className="faint">Your files and your other warbands are as they were.</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
