import type { ReactElement } from 'react';
import type { Stage } from '../../../../games/frostgrave/model/state';
import { cardOf } from '../../../../games/frostgrave/rules/battle-phase';
import { bandName } from '../../../../games/frostgrave/rules/turn';
import { doorsOf, doorsOpened, EXIT_ON } from '../../../../games/frostgrave/scenarios/crypt';
import { sumBy } from '../../../../kernel/lists';
import { plural } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Gauge } from '../../../shell/table/Gauge';
import { HudControls } from '../../../shell/table/HudControls';
import { Button } from '../../../ui/Button';
import { Tip } from '../../../ui/Tip';
import { usePlay } from './context';
import { Sigil } from './Portrait';

const WEIGHTY = ['harmed', 'fell', 'cast', 'treasure', 'appeared', 'turn', 'result'];

const STAGES: Record<Stage, string> = {
  setup: 'Setting up',
  hasty: 'Initiative',
  wizard: 'Wizard',
  apprentice: 'Apprentice',
  soldier: 'Soldier',
  creature: 'Creature',
  over: 'Over',
};

function RivalGauges(): ReactElement {
  const { scene } = usePlay();
  const { order, tallies, treasures } = scene.field;
  const secured = Object.entries(tallies).map(([seat, tally]) => `${bandName(scene, seat)}: ${tally.secured}`);
  return (
    <>
      <Gauge
        name="Initiative"
        tip={`Each phase is played in this order: ${order.map((seat) => bandName(scene, seat)).join(', ')}.`}
      >
        {order.map((seat) => (
          <Sigil key={seat} side={seat} />
        ))}
      </Gauge>
      <Gauge
        name="Treasure"
        tip={`Carried off the table. ${secured.join('. ')}. ${plural(treasures.length, 'token')} still on it.`}
        picture={<Icon name="locked-chest" size={24} />}
      >
        {Object.entries(tallies).map(([seat, tally]) => (
          <span key={seat} className="battle-score">
            <Sigil side={seat} />
            {tally.secured}
          </span>
        ))}
      </Gauge>
    </>
  );
}

function CryptGauges(): ReactElement {
  const { scene } = usePlay();
  const needs = EXIT_ON[doorsOpened(scene)] ?? 1;
  const earned = sumBy(Object.values(scene.field.tallies), ({ experience }) =>
    sumBy(Object.values(experience), (points) => points),
  );
  return (
    <>
      <Gauge
        name="Next door"
        tip={`The chance that the next door is the way out. ${plural(doorsOf(scene).length, 'door')} still shut.`}
        picture={<Icon name="wooden-door" size={24} />}
      >
        {5 * (21 - needs)}%
      </Gauge>
      <Gauge name="Experience" tip="For doors opened, treasure found and creatures slain.">
        {earned}
      </Gauge>
    </>
  );
}

/** The strip along the top: the objective, the clocks, and the controls that are always to hand. */
export function Hud(): ReactElement {
  const { scene, show } = usePlay();
  const { turn, stage } = scene.field;
  const { turnLimit } = scene.options;
  const { name, objective, text = '', alone } = cardOf(scene);
  return (
    <header className="hud">
      <Button icon="hamburger-menu" aria-label="Menu" tip="Menu" onClick={() => show({ type: 'menu' })} />
      <Tip tip={`${name}. ${objective} ${text}`} side="bottom" onTap>
        <h1>
          <Icon name="flying-flag" label="Objective" size={20} />
          <span>{objective}</span>
        </h1>
      </Tip>
      <Gauge name="Turn" tip="Every figure activates once in a turn.">
        {turn || '–'}
        {turnLimit > 0 && <span className="faint"> of {turnLimit}</span>}
      </Gauge>
      {alone ? (
        <CryptGauges />
      ) : (
        <>
          <Gauge
            name="Phase"
            tip="Wizards go first, then apprentices, each with up to 3 soldiers. Then the other soldiers, and last the creatures."
          >
            <span className="battle-stage">{STAGES[stage]}</span>
          </Gauge>
          <RivalGauges />
        </>
      )}
      <HudControls weighty={WEIGHTY} />
    </header>
  );
}
