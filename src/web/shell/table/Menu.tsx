import { type ComponentType, createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { must } from '../../../kernel/lists';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { SelectField } from '../../ui/Field';
import { Tabs } from '../../ui/Tabs';
import { GameKeeping } from '../company/GameKeeping';
import { Players } from '../company/Players';
import { useIsPlayer } from '../company/use-company';
import { RealDiceChoice } from '../dice/RealDiceChoice';
import { BringPack } from '../packs/BringPack';
import { Reference } from '../Reference';
import { ReplayLink } from '../replay/ReplayLink';
import { linkTo } from '../route';
import { useSession, useSessionState } from '../session/context';
import { SettingsButton } from '../settings/Settings';
import { useIsCompact } from './compact';
import { StandingOrders } from './StandingOrders';

function Landmarks({ onDone }: { onDone: () => void }): ReactElement {
  const session = useSession();
  const landmarks = useSessionState(({ settled }) => must(settled, 'update').landmarks);
  const [picked, setPicked] = useState<string>();
  const landmark = landmarks.find(({ id }) => id === picked) ?? landmarks[0];
  if (!landmark) return <p className="faint">There is no earlier turn to go back to yet.</p>;
  const goBack = async (): Promise<void> => {
    session.skip();
    if (await session.send({ type: 'go-back', landmark: landmark.id })) onDone();
  };
  return (
    <div className="stack">
      <SelectField
        label="Go back to the start of"
        help="All that followed is taken back, dice and draws too."
        value={landmark.id}
        choices={landmarks.map(({ id, label }) => ({ value: id, label }))}
        onChange={setPicked}
      />
      <div className="row">
        <span className="spacer" />
        <Button tone="primary" onClick={() => void goBack()}>
          Go back
        </Button>
      </div>
    </div>
  );
}

/** A page that is no live game, such as a replay, has a menu of its own. */
export const OwnMenuContext = createContext<{ Menu: ComponentType<{ onClose: () => void }> } | null>(null);

/** `referee` is the rule set's form for corrections. */
export function Menu({ referee, onClose }: { referee: ReactNode; onClose: () => void }): ReactElement {
  const isCompact = useIsCompact();
  const isPlayer = useIsPlayer();
  const own = use(OwnMenuContext);
  if (own) return <own.Menu onClose={onClose} />;
  const extra = (
    <>
      {isCompact && <SettingsButton />}
      <ReplayLink className="button">Replay</ReplayLink>
      <a className="button" href={linkTo({ page: 'front' })}>
        {isPlayer ? 'Leave (the game is saved)' : 'Leave'}
      </a>
    </>
  );
  if (!isPlayer)
    return (
      <Dialog title="Menu" width={700} extra={extra} onClose={onClose}>
        <Players />
      </Dialog>
    );
  return (
    <Dialog title="Menu" width={700} extra={extra} onClose={onClose}>
      <Tabs
        label="Menu"
        tabs={[
          { name: 'Standing orders', content: <StandingOrders /> },
          { name: 'Players', content: <Players /> },
          {
            name: 'Referee',
            content: (
              <div className="stack">
                {referee}
                <BringPack onDone={onClose} />
              </div>
            ),
          },
          { name: 'Go back', content: <Landmarks onDone={onClose} /> },
          {
            name: 'This game',
            content: (
              <div className="stack">
                <RealDiceChoice />
                <GameKeeping onDone={onClose} />
              </div>
            ),
          },
        ]}
      />
    </Dialog>
  );
}

export function ReferenceButton(): ReactElement {
  const game = useSessionState(({ welcome }) => must(welcome, 'welcome').scenario.game);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="open-book" aria-label="Rules reference" tip="Rules reference" onClick={() => setOpen(true)} />
      {open && <Reference game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
