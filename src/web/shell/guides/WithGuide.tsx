import { lazy, type ReactElement, type ReactNode, Suspense, useEffect } from 'react';
import { create } from 'zustand';
import { type Guide, OpenGuideContext } from './guide';
import { useLearning } from './learning';

const GuideBand = lazy(async () => ({ default: (await import('./GuideBand')).GuideBand }));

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
  const id = guide?.id;
  const open = useOpenGuides((guides) => guides[id ?? '']);
  useEffect(() => {
    const { seen, quiet } = useLearning.getState();
    if (id === undefined || reticent || quiet || seen.includes(id)) return;
    useLearning.setState({ seen: [...seen, id] });
    useOpenGuides.setState({ [id]: 'new' });
  }, [id, reticent]);
  return (
    <OpenGuideContext value={guide && (() => useOpenGuides.setState({ [guide.id]: 'asked' }))}>
      {children}
      {guide && open && (
        <Suspense>
          <GuideBand
            guide={guide}
            asked={open === 'asked'}
            onClose={() => useOpenGuides.setState({ [guide.id]: undefined })}
          />
        </Suspense>
      )}
    </OpenGuideContext>
  );
}
