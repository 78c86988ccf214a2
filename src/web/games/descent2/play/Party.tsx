import type { ReactElement } from 'react';
import type { Figure } from '../../../../games/descent2/model/state';
import { plural } from '../../../../kernel/words';
import { useFold } from '../../../shell/table/use-fold';
import { classes } from '../../../ui/classes';
import { Fold } from '../../../ui/Fold';
import { Meter } from '../../../ui/Meter';
import { Portrait } from '../cards/Card';
import { Statuses } from '../cards/Sheet';
import { usePlay } from './context';

function Standing({ figure }: { figure: Figure }): ReactElement {
  const { game, view } = usePlay();
  if (!view.field)
    return (
      <small>{[game.content.callings[figure.calling]?.name, `${figure.xp} XP`].filter(Boolean).join(' · ')}</small>
    );
  if (figure.kind === 'overlord')
    return (
      <small>
        {plural(view.handSize, 'card')} in hand, {view.deckSize} to draw
      </small>
    );
  const { health, stamina } = game.stats(figure);
  return (
    <span className="d2-meters">
      <Meter label="Health" icon="hearts" colour="var(--wound)" value={health - figure.damage} max={health} />
      <Meter label="Stamina" icon="drop" colour="var(--fatigue)" value={stamina - figure.fatigue} max={stamina} />
    </span>
  );
}

export function Party(): ReactElement {
  const { game, view, actor, showSheet } = usePlay();
  const [folded, toggle] = useFold('party');
  const done = view.phases.find((phase) => phase.kind === 'round')?.done ?? [];
  return (
    <Fold title="Party" className="d2-party" folded={folded} onToggle={toggle}>
      <ul hidden={folded}>
        {[...game.heroes, view.overlord.self].map((figure) => (
          <li
            key={figure.id}
            aria-label={figure.name}
            aria-current={figure === actor}
            className={classes(figure !== actor && done.includes(figure.id) && 'acted')}
          >
            <button type="button" title="Show the sheet and cards" onClick={() => showSheet(figure.id)}>
              <Portrait of={figure} />
              <b>{figure.name}</b>
              <Standing figure={figure} />
            </button>
            <Statuses game={game} figure={figure} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
