import type { ReactElement } from 'react';
import type { Figure } from '../../../../games/frostgrave/model/state';
import { STATS } from '../../../../games/frostgrave/model/warband';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { STAT_NAMES, statOf, statParts } from '../../../../games/frostgrave/rules/stats';
import { unique } from '../../../../kernel/lists';
import { signed } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Tabs } from '../../../ui/Tabs';
import { statusOf, subtitleOf } from '../board/describe';
import { EffectFace, GearFace, SpellFace, STAT_ICONS } from '../cards';
import { statValue } from '../text/cards';
import { Portrait } from './Portrait';

function Stats({ scene, figure }: { scene: Scene; figure: Figure }): ReactElement {
  return (
    <dl className="battle-stats">
      {STATS.map((stat) => (
        <div key={stat}>
          <dt>
            <Icon name={STAT_ICONS[stat]} /> {STAT_NAMES[stat]}
          </dt>
          <dd>
            <b>
              {stat === 'health' && `${figure.health} of `}
              {statValue(stat, statOf(scene, figure, stat))}
            </b>
            {statParts(scene, figure, stat)
              .slice(1)
              .map(({ name, amount }, index) => (
                <small key={index}>
                  {signed(amount)} {name}
                </small>
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** One figure: its stats term by term, and every card that it holds. */
export function FigureSheet(props: { scene: Scene; figure: Figure; onClose: () => void }): ReactElement {
  const { scene, figure, onClose } = props;
  const effects = unique([...(scene.profileOf(figure).traits ?? []), ...figure.marks.map(({ id }) => id)]);
  const shelves = {
    Spells: Object.entries(figure.spells ?? {}).map(([id, number]) => <SpellFace key={id} id={id} number={number} />),
    Gear: figure.gear.map((gear) => (
      <GearFace key={gear.key} item={gear} dimmed={gear.spoiled} stamp={gear.spoiled ? 'Spoiled' : undefined} />
    )),
    'Traits and effects': effects.map((id) => <EffectFace key={id} id={id} />),
  };
  const tabs = Object.entries(shelves)
    .filter(([, cards]) => cards.length > 0)
    .map(([name, cards]) => ({ name, content: <div className="frost-cards">{cards}</div> }));
  return (
    <Dialog title={figure.name} width={900} onClose={onClose}>
      <div className="stack">
        <div className="row">
          <Portrait figure={figure} size={44} />
          <span>{subtitleOf(scene, figure)}</span>
          <span className="chips">
            {statusOf(scene, figure).map((word, index) => (
              <span key={index} className="chip">
                {word}
              </span>
            ))}
          </span>
        </div>
        <Stats scene={scene} figure={figure} />
        {tabs.length > 0 && <Tabs label="Its cards" tabs={tabs} />}
      </div>
    </Dialog>
  );
}
