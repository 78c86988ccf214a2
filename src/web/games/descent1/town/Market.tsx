import './town.css';
import type { ReactElement } from 'react';
import type { Hero } from '../../../../games/descent1/model/state';
import { Icon } from '../../../art/Icon';
import { useSession } from '../../../shell/session/context';
import { Button } from '../../../ui/Button';
import { ChoiceButton } from '../bar/ChoiceButton';
import { Portrait } from '../cards/Portrait';
import { usePlay } from '../play/context';
import { optionsOf } from '../play/options';
import type { DungeonSession } from '../play/use-play-state';
import { HeroSheet } from '../sheet/HeroSheet';
import { Wares } from './Wares';

/** Each answer closes every open decision, so the next one is looked up afresh. */
async function readyEveryone(session: DungeonSession): Promise<void> {
  for (const { seat } of session.openDecisions) {
    const decision = session.openDecisions.find((open) => open.seat === seat && open.topic === 'outfit');
    const ready = optionsOf(decision).find(({ action }) => action.type === 'end');
    if (decision && ready && !(await session.answer(decision, ready.key))) return;
  }
}

function Shopper({ hero }: { hero: Hero }): ReactElement {
  const { scene, decision, decisions, pickSeat } = usePlay();
  const isShopping = decisions.some(({ seat }) => seat === hero.id);
  return (
    <Button
      className="shopper"
      aria-pressed={hero.id === decision?.seat}
      barred={isShopping ? undefined : `${scene.nameOf(hero)} has nothing left for you to decide.`}
      onClick={() => pickSeat(hero.id)}
    >
      <Portrait card={hero.card} size={32} />
      <span className="two-lines">
        {scene.nameOf(hero)}
        <small>{isShopping ? `${hero.coins} coins` : 'Ready'}</small>
      </span>
    </Button>
  );
}

function OutfitButtons(): ReactElement {
  const session = useSession() as DungeonSession;
  const { layout, busy, setTrading } = usePlay();
  return (
    <>
      {layout.buttons.map((option) => (
        <ChoiceButton key={option.key} option={option} />
      ))}
      {layout.board.length > 0 && (
        <Button icon="footprint" onClick={() => setTrading(false)}>
          Change starting space
        </Button>
      )}
      <span className="spacer" />
      {layout.closing.map((option) => (
        <ChoiceButton key={option.key} option={option} />
      ))}
      <Button tone="primary" onClick={() => busy || void readyEveryone(session)}>
        Everyone is ready
      </Button>
    </>
  );
}

/** The town's shop, and the outfitting before the first turn: a hero's cards on one side, the wares on the other. */
export function Market(): ReactElement | null {
  const { scene, decision, actor, busy, setTrading } = usePlay();
  if (!decision || actor?.kind !== 'hero') return null;
  const isOutfit = decision.topic === 'outfit';
  const title = isOutfit ? 'Outfit the party' : 'The town';
  return (
    <section className="market" aria-label={title} aria-busy={busy}>
      <header className="row">
        <Icon name="village" size={34} />
        <h2>{title}</h2>
        <span className="spacer" />
        {isOutfit && scene.state.heroes.map((hero) => <Shopper key={hero.id} hero={hero} />)}
      </header>
      <section className="panel" aria-label={scene.nameOf(actor)}>
        <h2>{scene.nameOf(actor)}</h2>
        <HeroSheet hero={actor} />
      </section>
      <section className="panel" aria-label="Wares">
        <Wares />
      </section>
      <footer className="row">
        {isOutfit ? (
          <OutfitButtons />
        ) : (
          <>
            <span className="faint spacer">Buy and sell as much as you like. Undo takes back a trade.</span>
            <Button tone="primary" onClick={() => setTrading(false)}>
              Done shopping
            </Button>
          </>
        )}
      </footer>
    </section>
  );
}
