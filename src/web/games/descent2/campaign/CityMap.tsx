import './campaign.css';
import type { ReactElement } from 'react';
import {
  ACT_ONE,
  ACT_TWO,
  FINALES,
  INTERLUDES,
  INTRODUCTION,
  nextQuests,
} from '../../../../games/descent2/campaign/story';
import type { QuestCard } from '../../../../games/descent2/model/book';
import { SIDES } from '../../../../games/descent2/model/state';
import { Icon } from '../../../art/Icon';
import type { Insets } from '../../../board/camera';
import type { Point } from '../../../board/geometry';
import { classes } from '../../../ui/classes';
import { Tip } from '../../../ui/Tip';
import { ROUTE_ICONS } from '../cards/looks';
import { optionsOf } from '../play/choices';
import { usePlay } from '../play/context';
import { Rooftops } from './Rooftops';
import { lineThrough, onStreet, STREETS, samples } from './streets';

const QUESTS_BY_ACT = { 1: [INTRODUCTION, ...ACT_ONE, ...INTERLUDES], 2: [...ACT_TWO.flat(), ...FINALES] };

const at = ({ x, y }: Point): string => `translate(${x} ${y})`;
const stopOn = (street: number, stop: number, stops: number): Point =>
  onStreet(street, 0.2 + (0.72 * (stop + 0.5)) / stops);

function QuestTip({ quest }: { quest: QuestCard }): ReactElement {
  const { powers } = usePlay().game.content;
  return (
    <div className="stack">
      <strong>{quest.title}</strong>
      <i>{quest.encounters[0]?.story}</i>
      <p>
        {quest.encounters.length > 1 ? 'Two encounters' : 'One encounter'}. The way there:{' '}
        {quest.route.join(', ') || 'no stops'}.
      </p>
      {SIDES.map((side) => {
        const { gold, xp, relic = '', citizen = '' } = quest.rewards[side];
        const prizes = [
          gold && `${gold} gold each`,
          xp && `${xp} XP`,
          powers[relic]?.name,
          powers[citizen]?.name,
        ].filter(Boolean);
        return (
          prizes.length > 0 && (
            <p key={side}>
              For the {side}: {prizes.join(', ')}.
            </p>
          )
        );
      })}
    </div>
  );
}

function Route({ quest: { route }, street }: { quest: QuestCard; street: number }): ReactElement {
  return (
    <g className="d2-route">
      <path d={lineThrough(samples(24, (share) => onStreet(street, share)))} />
      {route.map((icon, stop) => (
        <g key={stop} transform={at(stopOn(street, stop, route.length))}>
          <circle r="14" />
          <Icon name={ROUTE_ICONS[icon]} label={icon} size={19} x={-9.5} y={-9.5} />
        </g>
      ))}
    </g>
  );
}

function Site({ quest, street, isOpen }: { quest: QuestCard; street: number; isOpen: boolean }): ReactElement {
  const { view, decision, answer } = usePlay();
  const choice = optionsOf(decision).find(({ action }) => action.quest === quest.id);
  const winner = view.log.find((entry) => entry.quest === quest.id)?.winner;
  const icon = winner
    ? winner === 'heroes'
      ? 'laurel-crown'
      : 'overlord-helm'
    : isOpen
      ? 'crossed-swords'
      : 'padlock';
  const place = onStreet(street, 1);
  const choose = (): void => choice && answer(choice.key);
  return (
    <Tip
      tip={isOpen || winner ? <QuestTip quest={quest} /> : 'The story does not lead here now.'}
      onTap={!choice}
      tapFirst
    >
      <g
        className={classes('d2-site', isOpen && 'open')}
        data-winner={winner}
        transform={at(place)}
        role="button"
        aria-label={quest.title}
        aria-disabled={!choice}
        tabIndex={0}
        onClick={choose}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          choose();
        }}
      >
        <circle r="25" />
        <Icon name={icon} size={32} x={-16} y={-16} />
        <text y={place.y < 0 ? -33 : 45}>{quest.title}</text>
      </g>
    </Tip>
  );
}

export function CityMap({ insets }: { insets: Insets }): ReactElement {
  const { game, view } = usePlay();
  const bound = view.phases.find((phase) => phase.kind === 'quest')?.quest;
  const journey = view.phases.find((phase) => phase.kind === 'travel');
  const open = bound === undefined ? nextQuests(view.log) : [bound];
  const ids = QUESTS_BY_ACT[view.act];
  const sites = ids.flatMap((id, place) => {
    const quest = game.content.quests[id];
    return quest ? { quest, street: Math.floor((place * STREETS) / ids.length), isOpen: open.includes(id) } : [];
  });
  const heading = sites.find(({ quest }) => quest.id === bound);
  const pawn =
    heading &&
    journey &&
    stopOn(heading.street, Math.min(journey.stop, journey.route.length - 1), journey.route.length);
  return (
    <div
      className="d2-city"
      style={{ padding: `${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px` }}
    >
      <svg viewBox="-530 -400 1060 800" role="group" aria-label="The city of Nerekhall">
        <Rooftops />
        {sites.map((site) => site.isOpen && <Route key={site.quest.id} {...site} />)}
        <g className="d2-site inn">
          <circle r="30" />
          <Icon name="beer-stein" size={38} x={-19} y={-19} />
          <text y="49">Ironbrick Inn</text>
        </g>
        {sites.map((site) => (
          <Site key={site.quest.id} {...site} />
        ))}
        {pawn && (
          <g className="d2-site inn d2-pawn" style={{ transform: `translate(${pawn.x}px, ${pawn.y}px)` }}>
            <circle r="21" />
            <Icon name="three-friends" label="The party" size={28} x={-14} y={-14} />
          </g>
        )}
      </svg>
    </div>
  );
}
