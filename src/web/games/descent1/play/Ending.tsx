import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../../../games/descent1/model/state';
import { sumBy } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { Ending as Frame } from '../../../shell/ending/Ending';
import { Portrait } from '../cards/Portrait';
import { usePlay } from './context';

function dungeonTally({ round, conquest, heroes, map }: View): Record<string, number> {
  return {
    Rounds: round,
    'Areas explored': map.areas.filter(({ hidden }) => !hidden).length - 1,
    'Conquest left': Math.max(0, conquest),
    Coins: sumBy(heroes, (hero) => hero.coins),
  };
}

interface EndingProps {
  outcome: Outcome;
  tally?: Record<string, number>;
  /** The words of the way back to the front page. */
  again?: string;
  /** What to play next, where there is more to say than `again`. */
  next?: ReactNode;
  /** Further buttons. */
  children?: ReactNode;
}

export function Ending({
  outcome,
  tally,
  next,
  again = next ? 'All the games' : 'Another dungeon',
  children,
}: EndingProps): ReactElement {
  const { state } = usePlay().scene;
  return (
    <Frame
      outcome={outcome}
      tally={tally ?? dungeonTally(state)}
      portraitOf={(doer, size) => {
        const hero = state.heroes.find(({ id }) => id === doer);
        if (hero) return <Portrait card={hero.card} size={size} />;
        return <Icon name={doer === null ? 'daemon-skull' : 'overlord-helm'} size={size} className="bar-overlord" />;
      }}
      again={again}
      next={next}
      buttons={children}
    />
  );
}
