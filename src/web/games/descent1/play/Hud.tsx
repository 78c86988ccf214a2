import type { ReactElement } from 'react';
import { type CoopTable, coopOf, treasureStage } from '../../../../games/descent1/coop/table';
import { threatEachRound } from '../../../../games/descent1/coop/threat';
import type { Overlord } from '../../../../games/descent1/model/overlord';
import { HAND_LIMIT } from '../../../../games/descent1/overlord/hand';
import { incomeOf } from '../../../../games/descent1/overlord/turn';
import { goalOf } from '../../../../games/descent1/party/goal';
import { overlordTopics } from '../../../../games/descent1/text/overlord-topics';
import { capitalised, plural } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Gauge } from '../../../shell/table/Gauge';
import { HudControls } from '../../../shell/table/HudControls';
import { Button } from '../../../ui/Button';
import { Tip } from '../../../ui/Tip';
import { usePlay } from './context';

export const WEIGHTY = ['wounded', 'killed', 'spawned', 'card', 'ambush', 'round', 'week', 'travelled', 'fight'];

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

/** The objective in a line, and its special rules on request. */
export function Goal(): ReactElement {
  const { scene, seats } = usePlay();
  const { state } = scene;
  const playsHeroes = seats.some(({ side, holder }) => side === 'heroes' && holder === 'person');
  // Only the overlord's view has the plot.
  const goal = state.plot && !playsHeroes ? `Heroes’ goal: ${goalOf(state)}` : goalOf(state);
  return (
    <Tip tip={[goal, state.story.rules].filter(Boolean).join(' ')} side="bottom" onTap>
      <h1>
        <Icon name="flying-flag" label="Objective" size={20} />
        <span>{goal}</span>
      </h1>
    </Tip>
  );
}

function PoolGauges(): ReactElement {
  const { scene } = usePlay();
  const quest = coopOf(scene.state);
  const stage = treasureStage(quest);
  const drain = threatEachRound(scene);
  const threatTip = quest.awake
    ? `The pool loses ${drain} each round. When it is empty a dark power comes into play, and it fills again.`
    : 'The pool starts to drain once the first door is opened. Each time it empties, a dark power comes into play.';
  return (
    <>
      <Gauge name="Threat pool" tip={threatTip} picture={<ThreatClock quest={quest} />}>
        {quest.threat}
        <span className="faint">
          {' '}
          {quest.awake && drain > 0 ? `· ${plural(Math.ceil(quest.threat / drain), 'round')}` : '· at rest'}
        </span>
      </Gauge>
      {!scene.state.laws.includes('quest') && (
        <Gauge
          name="Treasure"
          tip="The deck that chests and loot draw from. It grows richer as you explore more areas."
          picture={<Icon name="locked-chest" size={24} data-tier={stage} />}
        >
          {capitalised(stage)}
        </Gauge>
      )}
    </>
  );
}

export function OverlordGauges({ overlord }: { overlord: Overlord }): ReactElement {
  const { scene, show } = usePlay();
  const income = incomeOf(scene);
  const hasCards = !overlord.deckless || overlord.handSize + overlord.discards.length > 0;
  return (
    <>
      <Gauge
        name="Threat"
        tip={`The overlord pays for cards with threat, and gains ${income} each turn.`}
        picture={<Icon name="overlord-helm" size={26} className="dark" />}
      >
        {overlord.threat}
        <span className="faint"> +{income}</span>
      </Gauge>
      {hasCards && (
        <Gauge name="Hand" tip={`The cards that the overlord holds, ${HAND_LIMIT} at most.`}>
          {overlord.handSize}
        </Gauge>
      )}
      {!overlord.deckless && (
        <Gauge name="Deck" tip={`The cards left in the overlord’s deck. ${overlordTopics.deck.lines[0] ?? ''}`}>
          {overlord.deckSize}
        </Gauge>
      )}
      {hasCards && (
        <Button
          className="gauge-button"
          icon="card-burn"
          aria-label="The overlord’s discards"
          tip="The overlord’s discards"
          onClick={() => show({ type: 'discards' })}
        >
          {overlord.discards.length}
        </Button>
      )}
    </>
  );
}

/** The strip along the top: the objective, the clocks, and the controls that are always to hand. */
export function Hud(): ReactElement {
  const { scene, show } = usePlay();
  const { round, conquest, overlord } = scene.state;
  return (
    <header className="hud">
      <Button icon="hamburger-menu" aria-label="Menu" tip="Menu" onClick={() => show({ type: 'menu' })} />
      <Goal />
      <Gauge
        name="Round"
        tip={`Every hero takes a turn, and then ${overlord ? 'the overlord does' : 'the monsters do'}.`}
      >
        {round || '–'}
      </Gauge>
      <Gauge
        name="Conquest"
        tip={`Each hero’s death costs the party conquest, and lighting a glyph earns some. At 0 the ${overlord ? 'overlord' : 'dungeon'} wins.`}
        picture={<Icon name="crown" size={26} className={conquest <= 3 ? 'perilous' : undefined} />}
      >
        {conquest}
      </Gauge>
      {overlord ? <OverlordGauges overlord={overlord} /> : <PoolGauges />}
      <HudControls weighty={WEIGHTY} />
    </header>
  );
}
