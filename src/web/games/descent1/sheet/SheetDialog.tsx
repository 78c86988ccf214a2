import type { ReactElement } from 'react';
import type { FigureId } from '../../../../games/descent1/model/state';
import { useIsPlayer } from '../../../shell/company/use-company';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { CardChoices } from '../bar/CardChoices';
import { Portrait } from '../cards/Portrait';
import { usePlay } from '../play/context';
import { CreatureSheet } from './CreatureSheet';
import { HeroSheet } from './HeroSheet';

function HeroSwitch({ shown }: { shown: FigureId }): ReactElement {
  const { scene, show } = usePlay();
  return (
    <div className="sheet-switch">
      {scene.state.heroes.map((hero) => (
        <button
          key={hero.id}
          type="button"
          aria-label={scene.nameOf(hero)}
          aria-pressed={hero.id === shown}
          onClick={() => show({ type: 'sheet', figure: hero.id })}
        >
          <Portrait card={hero.card} size={38} />
        </button>
      ))}
    </div>
  );
}

export function SheetDialog({ figure: id, onClose }: { figure: FigureId; onClose: () => void }): ReactElement | null {
  const { scene, show } = usePlay();
  const isPlayer = useIsPlayer();
  const figure = scene.figure(id);
  if (!figure) return null;
  const isHero = figure.kind === 'hero';
  const extra = (
    <>
      {isHero && <HeroSwitch shown={id} />}
      {isPlayer && (
        <Button
          tone="quiet"
          size="small"
          tip="Correct this figure."
          onClick={() => show({ type: 'referee', figure: id })}
        >
          Referee
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={scene.nameOf(figure)} width={isHero ? 1080 : 560} extra={extra} onClose={onClose}>
      <div className="stack">
        {isHero && <CardChoices withPrompt />}
        {isHero ? <HeroSheet hero={figure} /> : <CreatureSheet figure={figure} />}
      </div>
    </Dialog>
  );
}
