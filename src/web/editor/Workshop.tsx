import { type ReactElement, useCallback } from 'react';
import { WithGuide } from '../shell/guides/WithGuide';
import { Interlude } from '../shell/Interlude';
import { UnderPacks } from '../shell/packs/UnderPacks';
import { linkTo } from '../shell/route';
import { useLoaded } from '../shell/use-loaded';
import { recallWorkshopPacks, useWorkshopPacks } from '../workshop/packs';
import { openDraft } from './draft/shelf';
import { Editor } from './Editor';
import { workshopGuide } from './guide';
import { Lobby } from './Lobby';
import { SheetPage } from './sheet/SheetPage';

function OpenDraft({ id, page }: { id: string; page: string | undefined }): ReactElement {
  const { value: desk, error } = useLoaded(useCallback(() => openDraft(id), [id]));
  if (desk)
    return page === 'sheet' ? (
      <SheetPage desk={desk} />
    ) : (
      <WithGuide guide={workshopGuide}>
        <Editor desk={desk} />
      </WithGuide>
    );
  return (
    <Interlude problem={error}>
      <a className="button" href={linkTo({ page: 'workshop' })}>
        Workshop
      </a>
    </Interlude>
  );
}

/** `path` is empty for the list of drafts, and otherwise a draft's id and perhaps `sheet`. */
export function Workshop({ path: [id, page] }: { path: readonly string[] }): ReactElement {
  const { value: isReady } = useLoaded(recallWorkshopPacks);
  const cards = useWorkshopPacks((state) => state.cards);
  if (!id)
    return (
      <WithGuide guide={workshopGuide}>
        <Lobby />
      </WithGuide>
    );
  if (!isReady) return <Interlude />;
  return (
    <UnderPacks game="descent1" packs={cards.descent1}>
      <UnderPacks game="descent2" packs={cards.descent2}>
        <OpenDraft id={id} page={page} />
      </UnderPacks>
    </UnderPacks>
  );
}
