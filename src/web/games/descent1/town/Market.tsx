import './town.css';
import type { ReactElement } from 'react';
import type { Choice } from '../../../../games/descent1/model/actions';
import type { Hero } from '../../../../games/descent1/model/state';
import { ghostWarning } from '../../../../games/descent1/party/warnings';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { Icon } from '../../../art/Icon';
import { useHasAllies } from '../../../shell/company/use-company';
import { useSession } from '../../../shell/session/context';
import { Button } from '../../../ui/Button';
import { CardChoices } from '../bar/CardChoices';
import { ChoiceButton } from '../bar/ChoiceButton';
import { Portrait } from '../cards/Portrait';
import { usePlay } from '../play/context';
import { isFree } from '../play/options';
import type { DungeonSession } from '../play/use-play-state';
import { HeroSheet } from '../sheet/HeroSheet';
import { marketOf } from './market-of';
import { Wares } from './Wares';

/** Each answer closes every open decision, so the next one is looked up afresh. */
async function answerOutfit(session: DungeonSession, seat: string, wanted: (option: Choice) => boolean): Promise<void> {
  const decision = session.openDecisions.find((open) => open.seat === seat && open.topic === 'outfit');
  const option = decision?.kind === 'one' ? decision.options.find(wanted) : undefined;
  if (decision && option) await session.answer(decision, option.key);
}

async function readyEveryone(session: DungeonSession, scene: Scene): Promise<void> {
  for (const hero of scene.state.heroes) {
    const hasShopped = [...hero.equipped, ...hero.pack].some((id) => scene.item(id).cost);
    if (!hasShopped) await answerOutfit(session, hero.id, ({ action }) => action.type === 'choice');
    await answerOutfit(session, hero.id, ({ action }) => action.type === 'end');
  }
}

function Shopper({ hero }: { hero: Hero }): ReactElement {
  const { scene, seats, decision, decisions, pickSeat } = usePlay();
  const isShopping = decisions.some(({ seat }) => seat === hero.id);
  const isAwaited = seats.some(({ id, deciding }) => id === hero.id && deciding);
  const isReady = !isShopping && !isAwaited && decision?.topic === 'outfit';
  return (
    <Button
      className="shopper"
      aria-pressed={hero.id === decision?.seat}
      barred={isShopping ? undefined : `${scene.nameOf(hero)} has nothing for you to decide now.`}
      onClick={() => pickSeat(hero.id)}
    >
      <Portrait card={hero.card} size={32} />
      <span className="two-lines">
        {scene.nameOf(hero)}
        <small>{isReady ? 'Ready' : `${hero.coins} coins`}</small>
      </span>
    </Button>
  );
}

function OutfitButtons(): ReactElement {
  const session = useSession() as DungeonSession;
  const { scene, layout, busy, setTrading } = usePlay();
  const everyone = useHasAllies() ? 'My heroes are ready' : 'Everyone is ready';
  const isAlone = scene.state.heroes.length === 1;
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
      <span className="faint spacer">Anyone left empty-handed gets the suggested kit.</span>
      {!isAlone && layout.closing.map((option) => <ChoiceButton key={option.key} option={option} />)}
      <Button tone="primary" onClick={() => busy || void readyEveryone(session, scene)}>
        {isAlone ? 'Ready' : everyone}
      </Button>
    </>
  );
}

/** The town's shop, and the outfitting before the first turn: a hero's cards on one side, the wares on the other. */
export function Market(): ReactElement | null {
  const { scene, decision, layout, actor, busy, setTrading } = usePlay();
  if (!decision || actor?.kind !== 'hero') return null;
  const isOutfit = marketOf(scene.state) === 'outfit';
  const isAsked = !isFree(decision.topic);
  const title = isOutfit ? 'Outfit the party' : 'The town';
  return (
    <section className="stall market" aria-label={title} aria-busy={busy}>
      <header className="row">
        <Icon name="village" size={34} />
        <h2>{title}</h2>
        <span className="spacer" />
        {isOutfit && scene.state.heroes.map((hero) => <Shopper key={hero.id} hero={hero} />)}
      </header>
      <section className="panel" aria-label={scene.nameOf(actor)}>
        <h2>{scene.nameOf(actor)}</h2>
        {!isAsked && <p className={isOutfit && ghostWarning(scene) ? 'problem' : 'faint'}>{decision.prompt}</p>}
        <HeroSheet hero={actor} />
      </section>
      <section className="panel" aria-label="Wares">
        <CardChoices withPrompt />
        {isAsked && (
          <div className="row">
            {[...layout.buttons, ...layout.closing].map((option) => (
              <ChoiceButton key={option.key} option={option} />
            ))}
          </div>
        )}
        <div hidden={isAsked}>
          <Wares hero={actor} />
        </div>
      </section>
      <footer className="row" inert={isAsked}>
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
