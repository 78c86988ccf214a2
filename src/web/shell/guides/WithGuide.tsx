import { type ReactElement, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { unique } from '../../../kernel/lists';
import { GuideBand } from './GuideBand';
import { type Guide, OpenGuideContext } from './guide';
import { useLearning } from './learning';

/** By id, why each guide is open. One stays open from page to page, until it is closed or the tab is reloaded. */
const useOpenGuides = create<Record<string, 'new' | 'asked' | undefined>>()(() => ({}));

interface WithGuideProps {
  guide: Guide | undefined;
  /** It opens only on request. */
  reticent?: boolean;
  children: ReactNode;
}

/** Shows a screen's guide the first time, and whenever it is asked for again. */
export function WithGuide({ guide, reticent = false, children }: WithGuideProps): ReactElement {
  const id = guide?.id ?? '';
  const open = useOpenGuides((guides) => guides[id]);
  // It is there from the first paint, so that the board is framed in the room that is left.
  const isDue = useLearning(({ seen, quiet }) => guide !== undefined && !reticent && !quiet && !seen.includes(id));
  useEffect(() => {
    if (!isDue) return;
    useOpenGuides.setState({ [id]: 'new' });
    useLearning.setState(({ seen }) => ({ seen: unique([...seen, id]) }));
  }, [id, isDue]);
  return (
    <OpenGuideContext value={guide && (() => useOpenGuides.setState({ [guide.id]: 'asked' }))}>
      {children}
      {guide && (isDue || open) && (
        <GuideBand
          guide={guide}
          asked={open === 'asked'}
          onClose={() => useOpenGuides.setState({ [guide.id]: undefined })}
        />
      )}
    </OpenGuideContext>
  );
}
