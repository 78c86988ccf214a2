import { type ReactElement, useState } from 'react';
import { LONGEST_FILE } from '../../../../../games/frostgrave/campaign/file';
import { plural } from '../../../../../kernel/words';
import { addKept } from '../../../../shell/api';
import { readPickedFile } from '../../../../shell/library/files';
import { messageOf } from '../../../../shell/toasts';
import { Dialog } from '../../../../ui/Dialog';
import { FileButton } from '../../../../ui/FileButton';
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
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const take = async (files: File[]): Promise<void> => {
    setRefusals(await importFiles(files));
    onImported();
  };
  return (
    <>
      <FileButton
        icon="cloud-upload"
        picker={{ multiple: true, 'aria-label': 'Warband files' }}
        onPick={(...files) => void take(files)}
      >
        Import
      </FileButton>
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
