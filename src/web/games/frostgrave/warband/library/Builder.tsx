import { type ReactElement, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { EVERYTHING } from '../../../../../games/frostgrave/campaign/band';
import { afterDealing, type Dealing, dealingsFor } from '../../../../../games/frostgrave/campaign/dealings';
import { SWITCH_NAMES, switchedCards } from '../../../../../games/frostgrave/campaign/faults';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import { unique } from '../../../../../kernel/lists';
import { plural } from '../../../../../kernel/words';
import type { Kept } from '../../../../../match/protocol';
import { useStart } from '../../../../shell/front/use-start';
import { goTo, linkTo } from '../../../../shell/route';
import { toastError } from '../../../../shell/toasts';
import { Button } from '../../../../ui/Button';
import { useKey } from '../../../../ui/use-key';
import { content } from '../../in-use';
import { Faults } from '../Faults';
import { Screen } from '../Screen';
import { NameField } from '../workshop/NameField';
import { Purse } from '../workshop/Purse';
import { Workshop } from '../workshop/Workshop';
import { BandDraft, type DraftState } from './draft';
import { keepCopy, skirmishWith, whyNotPlay } from './errands';
import { shelfRoute, writeBand } from './shelf';

function anySpell(): string {
  const spells = Object.keys(content.spells);
  return spells[Math.floor(Math.random() * spells.length)] ?? '';
}

function needsOf(band: Warband): string {
  const needs = unique(switchedCards(content, band).flatMap(({ needs: key }) => (key ? SWITCH_NAMES[key] : [])));
  return needs.length > 0 ? ` Its games need the rules for ${needs.join(' and ')}.` : '';
}

function Hindrance({
  draft,
  state: { band, faults, refusal },
}: {
  draft: BandDraft;
  state: DraftState;
}): ReactElement | null {
  if (faults.length > 0)
    return <Faults lead={`The warband breaks ${plural(faults.length, 'rule')}.`} faults={faults} />;
  if (!refusal) return null;
  return (
    <Faults lead="Your changes are not saved." faults={[refusal]}>
      <div className="row">
        <Button onClick={() => void draft.save()}>Try again</Button>
        <Button onClick={() => void keepCopy(band).then(({ id }) => goTo(shelfRoute(id)), toastError)}>
          Keep them as a copy
        </Button>
      </div>
    </Faults>
  );
}

function whyUnsaved({ saved, faults, refusal }: DraftState): string | undefined {
  if (saved) return undefined;
  if (faults.length > 0) return 'Not saved until it keeps to the rules.';
  return refusal ? 'Not saved.' : 'Saving…';
}

export function Builder({ kept }: { kept: Kept }): ReactElement {
  const [draft] = useState(() => new BandDraft(kept, writeBand, localStorage));
  useEffect(() => void draft.save(), [draft]);
  const state = useStore(draft.store);
  const [start, starting] = useStart();
  useKey('ctrl+z', () => draft.undo());

  const { band, earlier } = state;
  const unsaved = whyUnsaved(state);
  const perform = (key: string, input?: string): void => {
    try {
      draft.change(afterDealing(content, draft.store.getState().band, EVERYTHING, key, input));
    } catch (error) {
      toastError(error);
    }
  };
  const desk = {
    band,
    dealings: dealingsFor(content, band, EVERYTHING),
    deal: ({ key, input }: Dealing, name?: string) => perform(key, input === 'spell' ? anySpell() : name),
    reshape: (next: Warband) => draft.change(next),
  };
  const header = (
    <>
      <a className="button quiet" href={linkTo(shelfRoute())}>
        ‹ Warbands
      </a>
      <NameField label="The warband’s name" name={band.name} onRename={(name) => draft.change({ ...band, name })} />
      <span className="spacer" />
      <Purse band={band} />
    </>
  );
  const footer = (
    <>
      <Button
        icon="anticlockwise-rotation"
        barred={earlier.length > 0 ? undefined : 'There is nothing to take back.'}
        onClick={() => draft.undo()}
      >
        Undo
      </Button>
      <p className="faint spacer" role="status">
        {unsaved ?? `Saved.${needsOf(band)}`}
      </p>
      <Button icon="papers" barred={unsaved} onClick={() => goTo(shelfRoute(kept.id, 'roster'))}>
        Roster
      </Button>
      <Button
        tone="primary"
        barred={unsaved ?? whyNotPlay(band)}
        aria-busy={starting}
        onClick={() => start(skirmishWith(kept.id, band))}
      >
        Play a skirmish
      </Button>
    </>
  );
  return (
    <Screen label="The warband builder" header={header} footer={footer}>
      <Workshop desk={desk} notice={<Hindrance draft={draft} state={state} />} />
    </Screen>
  );
}
