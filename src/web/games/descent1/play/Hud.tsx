import type { ReactElement, ReactNode } from 'react';
import { powers } from '../../../../games/descent1/coop/powers';
import { type CoopTable, coopOf, treasureStage } from '../../../../games/descent1/coop/table';
import { threatEachRound } from '../../../../games/descent1/coop/threat';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import { goalOf } from '../../../../games/descent1/party/goal';
import { countOf, must, plural, unique } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import { useSessionState } from '../../../shell/session/context';
import { SpeedSelect, UndoButton } from '../../../shell/table/Controls';
import { ReferenceButton } from '../../../shell/table/Menu';
import { Button } from '../../../ui/Button';
import { Tip } from '../../../ui/Tip';
import { capitalised } from '../../../ui/words';
import { CardTip } from '../cards/CardTip';
import type { CardEvent } from '../cards/DungeonCard';
import { usePlay } from './context';

const isDarkPower = (law: string): boolean => powers.some(({ id }) => id === law);

const isObjectiveCard = (event: DungeonEvent): event is CardEvent =>
  event.type === 'card' && event.deck === 'objective';

function Gauge(props: { name: string; tip: string; picture?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Tip tip={props.tip} side="bottom" onTap>
      <div className="gauge" role="group" aria-label={props.name} tabIndex={0}>
        {props.picture}
        <span>
          <small>{props.name}</small>
          <b>{props.children}</b>
        </span>
      </div>
    </Tip>
  );
}

/** One notch for each token of a full pool, lit while it is still in the pool. */
function ThreatClock({ quest }: { quest: CoopTable }): ReactElement {
  const size = Math.max(quest.options.threatPool, quest.threat);
  return (
    <svg className="threat-clock" viewBox="-20 -20 40 40" aria-hidden>
      {Array.from({ length: size }, (_, notch) => (
        <path
          key={notch}
          d="M0-19v6"
          strokeWidth={Math.min(5, 62 / size)}
          transform={`rotate(${(-360 * (notch + 0.5)) / size})`}
          className={notch < quest.threat ? 'left' : undefined}
        />
      ))}
      <Icon name="sands-of-time" size={18} x={-9} y={-9} />
    </svg>
  );
}

export function DarkPowers(): ReactElement | null {
  const { scene } = usePlay();
  const risen = scene.state.laws.filter(isDarkPower);
  if (risen.length === 0) return null;
  return (
    <ul className="dark-powers" aria-label="Dark powers">
      {unique(risen).map((id) => {
        const law = must(scene.content.laws[id], `law ${id}`);
        return (
          <Tip key={id} tip={<CardTip card={law} />} side="bottom" onTap>
            <li tabIndex={0}>
              <Icon name="pentacle" />
              {law.name}
              {countOf(risen, id) > 1 && ` ×${countOf(risen, id)}`}
            </li>
          </Tip>
        );
      })}
    </ul>
  );
}

/** The objective in a line, and its special rules on request, while the log on show reaches back to them. */
function Goal(): ReactElement {
  const goal = goalOf(usePlay().scene.state);
  const card = useSessionState(({ log }) => log.map(({ event }) => event as DungeonEvent).find(isObjectiveCard));
  return (
    <Tip tip={card ? `${card.name}. ${card.rules || goal}` : goal} side="bottom" onTap>
      <h1>
        <Icon name="flying-flag" label="Objective" size={20} />
        <span>{goal}</span>
      </h1>
    </Tip>
  );
}

/** The strip along the top: the objective, the clocks, and the controls that are always to hand. */
export function Hud(): ReactElement {
  const { scene, show } = usePlay();
  const view = scene.state;
  const quest = coopOf(view);
  const stage = treasureStage(quest);
  const drain = threatEachRound(scene);
  const threatTip = quest.awake
    ? `The pool loses ${drain} each round. When it is empty a dark power comes into play, and it fills again.`
    : 'The pool starts to drain once the first door is opened. Each time it empties, a dark power comes into play.';
  return (
    <header className="hud">
      <Button icon="hamburger-menu" aria-label="Menu" tip="Menu" onClick={() => show({ type: 'menu' })} />
      <Goal />
      <Gauge name="Round" tip="Every hero takes a turn, and then the monsters do.">
        {view.round || '–'}
      </Gauge>
      <Gauge
        name="Conquest"
        tip="Each hero’s death costs the party conquest, and lighting a glyph earns some. At 0 the dungeon wins."
        picture={<Icon name="crown" size={26} className={view.conquest <= 3 ? 'perilous' : undefined} />}
      >
        {view.conquest}
      </Gauge>
      <Gauge name="Threat pool" tip={threatTip} picture={<ThreatClock quest={quest} />}>
        {quest.threat}
        <span className="faint">
          {' '}
          {quest.awake && drain > 0 ? `· ${plural(Math.ceil(quest.threat / drain), 'round')}` : '· at rest'}
        </span>
      </Gauge>
      <Gauge
        name="Treasure"
        tip="The deck that chests and loot draw from. It grows richer as you explore more areas."
        picture={<Icon name="locked-chest" size={24} data-tier={stage} />}
      >
        {capitalised(stage)}
      </Gauge>
      <UndoButton />
      <SpeedSelect />
      <ReferenceButton />
    </header>
  );
}
