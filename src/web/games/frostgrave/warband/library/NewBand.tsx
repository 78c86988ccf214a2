import { type ReactElement, useState, useTransition } from 'react';
import { CORE_ONLY, profileCard, STARTING_GOLD } from '../../../../../games/frostgrave/campaign/band';
import { loneWizard } from '../../../../../games/frostgrave/campaign/founding';
import { readyBand } from '../../../../../games/frostgrave/campaign/ready';
import { castingNumber, schoolName, schoolsThatAre } from '../../../../../games/frostgrave/campaign/schools';
import type { School, Warband } from '../../../../../games/frostgrave/model/warband';
import { goTo } from '../../../../shell/route';
import { toastError } from '../../../../shell/toasts';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { SpellFace } from '../../cards';
import { content } from '../../in-use';
import { counted } from '../../text/cards';
import { CardRow } from '../CardRow';
import { SchoolButtons } from '../workshop/SchoolButtons';
import { keepBand } from './errands';
import { shelfRoute } from './shelf';

export function NewBand({ onClose }: { onClose: () => void }): ReactElement {
  const [school, setSchool] = useState<School>('elementalist');
  const [founding, begin] = useTransition();
  const ready = readyBand(content, school, CORE_ONLY);
  const found = (band: Warband): void => {
    if (!founding) begin(() => keepBand(band).then(({ id }) => goTo(shelfRoute(id)), toastError));
  };
  const relations = `Aligned with ${schoolsThatAre(school, 'aligned').map(schoolName).join(', ')}. Opposed to ${schoolsThatAre(school, 'opposed').map(schoolName).join()}.`;
  return (
    <Dialog title="A new warband" width={900} tall onClose={onClose}>
      <div className="band-sections">
        <SchoolButtons picked={school} onPick={setSchool} />
        <div className="band-starts">
          <section className="panel">
            <h3>Build your own</h3>
            <p className="faint">
              A lone wizard with {STARTING_GOLD}gc to spend, and eight spells that you can change.
            </p>
            <Button tone="primary" onClick={() => found(loneWizard(content, school))}>
              Start from scratch
            </Button>
          </section>
          <section className="panel">
            <h3>{ready.name}</h3>
            <p className="faint">
              {counted(ready.members.map(({ profile }) => profileCard(content, profile).name)).join(', ')}.
            </p>
            <Button onClick={() => found(ready)}>Start from the ready band</Button>
          </section>
        </div>
        <CardRow title={`The ${schoolName(school)}’s own spells`} note={relations}>
          {Object.values(content.spells)
            .filter((spell) => spell.school === school)
            .map(({ id }) => (
              <SpellFace key={id} id={id} number={castingNumber(content, ready, id)} />
            ))}
        </CardRow>
      </div>
    </Dialog>
  );
}
