import type { ReactElement } from 'react';
import type { Familiar, Monster } from '../../../../games/descent1/model/state';
import { cardById } from '../../../../games/descent1/text/cards';
import { describeFigure } from '../../../../games/descent1/text/figure';
import { capitalised } from '../../../../kernel/words';
import { Origin } from '../../../ui/Origin';
import { Explained } from '../cards/Explained';
import { FigurePortrait } from '../cards/Portrait';
import { Stat } from '../cards/Stat';
import { DicePool } from '../dice/Die';
import { Conditions } from '../play/Conditions';
import { usePlay } from '../play/context';

/** A monster or a familiar as it stands now, with each of its abilities spelled out. */
export function CreatureSheet({ figure }: { figure: Monster | Familiar }): ReactElement {
  const { scene } = usePlay();
  const { wounds, maxWounds, armor, speed, type, dice, abilities } = describeFigure(scene, figure);
  const card = cardById(scene.content, figure.card);
  return (
    <>
      <header className="sheet-head">
        <FigurePortrait figure={figure} size={76} />
        <div>
          <div className="sheet-stats">
            {figure.kind === 'monster' && <Stat of="wounds" value={`${maxWounds - wounds}/${maxWounds}`} />}
            {figure.kind === 'monster' && <Stat of="armor" value={armor} />}
            <Stat of="speed" value={speed} />
          </div>
          <p className="row">
            {type && dice.length > 0 && `${capitalised(type)} attack`}
            <DicePool dice={dice} />
            {card && <Origin origin={card.origin} />}
          </p>
          <div className="chips">
            <Conditions figure={figure} />
          </div>
        </div>
      </header>
      {abilities.map(({ id, name, text }) => (
        <p key={id}>
          <strong>{name}.</strong>{' '}
          <span className="faint">
            <Explained text={text} />
          </span>
        </p>
      ))}
    </>
  );
}
