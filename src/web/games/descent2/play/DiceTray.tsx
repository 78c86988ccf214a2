import type { ReactElement } from 'react';
import { Roll } from '../cards/Dice';
import { usePlay } from './context';
import type { Showing } from './use-stage';

/** The last rolls. While an attack waits on a decision, its dice as they now lie. */
export function DiceTray({ rolls }: Pick<Showing, 'rolls'>): ReactElement | null {
  const { game, view, decision } = usePlay();
  const attack = decision && view.field?.attack;
  const lying = attack ? [{ figure: attack.attacker, dice: attack.dice }, ...attack.victims] : [];
  const pending = lying
    .filter(({ dice }) => dice.length > 0)
    .map(({ figure, dice }) => ({ name: game.find(figure)?.name, dice }));
  const shown = pending.length > 0 ? pending : rolls;
  if (shown.length === 0) return null;
  return (
    <section className="panel d2-tray" aria-label="The dice">
      {shown.map(({ name, dice }, place) => (
        <div key={JSON.stringify([place, name, dice])}>
          {name}
          <Roll dice={dice} />
        </div>
      ))}
    </section>
  );
}
