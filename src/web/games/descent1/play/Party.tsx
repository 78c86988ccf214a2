import { type ReactElement, useEffect, useRef } from 'react';
import { campaignOf, isCampaign, xpOf } from '../../../../games/descent1/campaign/table';
import type { FigureId, Hero } from '../../../../games/descent1/model/state';
import { ghostWarning } from '../../../../games/descent1/party/warnings';
import { hasFinished } from '../../../../games/descent1/rules/phases';
import { cardById } from '../../../../games/descent1/text/cards';
import { isBotHolder } from '../../../../match/protocol';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Fold } from '../../../ui/Fold';
import { Meter } from '../../../ui/Meter';
import { Tip } from '../../../ui/Tip';
import { isOutdoors } from '../board/states';
import { CardTip } from '../cards/CardTip';
import { Portrait } from '../cards/Portrait';
import { Conditions } from './Conditions';
import { usePlay } from './context';

const AWAY: Readonly<Record<NonNullable<Hero['away']>, readonly [IconName, string]>> = {
  portal: ['magic-portal', 'Through the portal'],
  fled: ['exit-door', 'Fled'],
  fallen: ['knocked-out-stars', 'Fallen'],
  dead: ['tombstone', 'Dead'],
};

function Whereabouts({ hero }: { hero: Hero }): ReactElement | null {
  const { scene } = usePlay();
  if (hero.at !== null) return null;
  if (isCampaign(scene.state) && !campaignOf(scene.state).fight)
    return (
      <span className="chip">
        <Icon name="upgrade" />
        {xpOf(scene.state, hero.id)} XP
      </span>
    );
  const [icon, words] = hero.away
    ? AWAY[hero.away]
    : hero.swallowedBy
      ? (['fangs', 'Swallowed'] as const)
      : (['village', 'In town'] as const);
  // Before the first round of an encounter, a hero has only yet to be placed.
  if (!hero.away && isOutdoors(scene.state) && !hero.swallowedBy) return null;
  const rules = hero.swallowedBy ? cardById(scene.content, 'swallow') : undefined;
  return (
    <Tip tip={rules && <CardTip card={rules} />} side="right" onTap>
      <span className="chip">
        <Icon name={icon} />
        {words}
      </span>
    </Tip>
  );
}

function GhostWarning(): ReactElement | null {
  const warning = ghostWarning(usePlay().scene);
  if (!warning) return null;
  return (
    <Tip tip={warning} side="right" onTap>
      <span className="chip warning">
        <Icon name="hazard-sign" />
        Cannot hurt Ghosts
      </span>
    </Tip>
  );
}

function Member({ hero, acting, onPick }: { hero: Hero; acting: boolean; onPick: () => void }): ReactElement {
  const { scene, seats, show } = usePlay();
  const name = scene.nameOf(hero);
  const maxWounds = scene.rank(hero, 'maxWounds');
  const isBot = seats.some((seat) => seat.id === hero.id && isBotHolder(seat.holder));
  const isDone = hasFinished(scene.state, hero) && !acting;
  const row = useRef<HTMLLIElement>(null);
  // A large party does not fit a small screen.
  useEffect(() => {
    if (acting) row.current?.scrollIntoView({ block: 'nearest' });
  }, [acting]);
  return (
    <li ref={row} className={classes('member', isDone && 'acted')} aria-label={name} aria-current={acting}>
      <button type="button" className="member-pick" onClick={onPick}>
        <span className="member-face">
          <Portrait card={hero.card} size={42} />
          {isDone && <Icon name="check-mark" label="Has acted" />}
        </span>
        <span className="member-name">
          {isBot && <Icon name="vintage-robot" label="Played by a bot" />}
          {name}
        </span>
        <span className="member-meters">
          <Meter
            label="Wounds left"
            icon="hearts"
            colour="#b8322a"
            value={Math.max(0, maxWounds - hero.wounds)}
            max={maxWounds}
          />
          <Meter
            label="Fatigue"
            icon="drop"
            colour="#a8691a"
            value={hero.fatigue}
            max={scene.rank(hero, 'maxFatigue')}
          />
        </span>
      </button>
      <Button
        tone="quiet"
        size="small"
        icon="knapsack"
        aria-label={`${name}’s sheet`}
        tip="Sheet and gear"
        onClick={() => show({ type: 'sheet', figure: hero.id })}
      />
      <div className="chips">
        <Whereabouts hero={hero} />
        <Conditions figure={hero} />
        <GhostWarning />
      </div>
    </li>
  );
}

interface PartyProps {
  acting: FigureId | undefined;
  folded: boolean;
  onToggle: () => void;
  onPick: (id: FigureId) => void;
}

export function Party({ acting, onPick, ...fold }: PartyProps): ReactElement {
  const { scene } = usePlay();
  return (
    <Fold title="Party" className="party" {...fold}>
      <ul>
        {scene.state.heroes.map((hero) => (
          <Member key={hero.id} hero={hero} acting={hero.id === acting} onPick={() => onPick(hero.id)} />
        ))}
      </ul>
    </Fold>
  );
}
