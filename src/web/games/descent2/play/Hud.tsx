import { type ReactElement, useState } from 'react';
import { SIDES, type Side } from '../../../../games/descent2/model/state';
import { encounterOf, questOf, scaled } from '../../../../games/descent2/quest/script';
import { capitalised } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Gauge } from '../../../shell/table/Gauge';
import { HudControls } from '../../../shell/table/HudControls';
import { Menu } from '../../../shell/table/Menu';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Origin } from '../../../ui/Origin';
import { usePlay } from './context';
import { Referee } from './Referee';

const WEIGHTY = ['damage', 'defeated', 'score', 'story', 'round', 'travel', 'ended'];

const timeUpText = (timeUp: Side | 'score'): string =>
  `When the last round ends, ${{ heroes: 'the heroes win', overlord: 'the overlord wins', score: 'the higher score wins, and a tie goes to the overlord' }[timeUp]}.`;

function Briefing({ onClose }: { onClose: () => void }): ReactElement {
  const { game, seesOverlord } = usePlay();
  const { title, origin } = questOf(game);
  const { name, story, goal, rules, timeUp, influence } = encounterOf(game);
  const { chosen, revealed } = game.field.influence;
  return (
    <Dialog title={`${title}: ${name}`} extra={<Origin origin={origin} />} onClose={onClose}>
      <div className="stack">
        <i>{story}</i>
        {SIDES.map((side) => (
          <div key={side}>
            <h3>The {side}</h3>
            {goal[side]}
          </div>
        ))}
        <div>
          <h3>Rules</h3>
          {rules} {timeUpText(timeUp)}
        </div>
        {influence && (
          <div>
            <h3>Influence: one of these</h3>
            {influence.effects.map((effect) => (
              <p key={effect.id}>
                <b>
                  {effect.name}
                  {effect.id === chosen && (revealed ? ' (revealed)' : seesOverlord && ' (your secret choice)')}.
                </b>{' '}
                {effect.text}
              </p>
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}

function Race(): ReactElement {
  const { game, seesOverlord } = usePlay();
  const [reading, setReading] = useState(false);
  const { goal, rounds, timeUp, needs } = encounterOf(game);
  const { round, score } = game.field;
  return (
    <>
      <h1>
        <Button
          icon="flying-flag"
          aria-label="The quest"
          tip="The story, both goals and the quest’s rules"
          onClick={() => setReading(true)}
        />
        <span>{goal[seesOverlord ? 'overlord' : 'heroes']}</span>
      </h1>
      <Gauge name="Round" tip={timeUpText(timeUp)} picture={<Icon name="sands-of-time" size={22} />}>
        {round || '–'}
        <span className="faint"> of {scaled(game, rounds)}</span>
      </Gauge>
      {SIDES.filter((side) => needs[side] !== undefined || timeUp === 'score').map((side) => (
        <Gauge key={side} name={capitalised(side)} tip={goal[side]}>
          {score[side]}
          {needs[side] !== undefined && <span className="faint"> of {scaled(game, needs[side])}</span>}
        </Gauge>
      ))}
      {reading && <Briefing onClose={() => setReading(false)} />}
    </>
  );
}

export function Hud(): ReactElement {
  const { view } = usePlay();
  const [menu, setMenu] = useState(false);
  return (
    <header className="hud">
      <Button icon="hamburger-menu" aria-label="Menu" tip="Menu" onClick={() => setMenu(true)} />
      {view.field ? (
        <Race />
      ) : (
        <h1>
          <Icon name="tavern-sign" size={24} />
          <span>Nerekhall, Act {view.act === 1 ? 'I' : 'II'}</span>
        </h1>
      )}
      {view.campaign && !view.field && (
        <Gauge name="Gold" tip="The heroes share one purse." picture={<Icon name="two-coins" size={22} />}>
          {view.gold}
        </Gauge>
      )}
      <HudControls weighty={WEIGHTY} />
      {menu && <Menu referee={<Referee />} onClose={() => setMenu(false)} />}
    </header>
  );
}
