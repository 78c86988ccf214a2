import { useEffect, useState } from 'react';
import { messageOf } from '../../shell/toasts';
import { workshopCards } from '../../workshop/packs';
import type { Playable } from '../format';
import { type PlacedFault, placeFaults } from '../text/faults';

/** What the game's own reader makes of a text. */
export interface Verdict {
  text: string;
  faults: readonly PlacedFault[];
  playable?: Playable;
}

const CHECK_AFTER_MS = 200;

export async function verdictOn(text: string): Promise<Verdict> {
  try {
    const read = await (await import('../../../games/catalog')).readScenarioFile(text, workshopCards);
    return 'faults' in read ? { text, faults: placeFaults(text, read.faults) } : { text, faults: [], playable: read };
  } catch (error) {
    return {
      text,
      faults: [{ line: 1, column: 1, path: [], message: `It could not be checked: ${messageOf(error)}` }],
    };
  }
}

/** The latest verdict. While the user types, it is of a slightly older text. */
export function useVerdict(text: string): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => void verdictOn(text).then((found) => wanted && setVerdict(found)), CHECK_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return verdict;
}
