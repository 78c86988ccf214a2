import type { ReactElement } from 'react';
import { ABILITIES } from '../../../../games/descent1/model/keywords';
import { type Familiar, type Monster, NATURAL } from '../../../../games/descent1/model/state';
import { armorOf, speedOf, woundsLeft } from '../../../../games/descent1/rules/stats';
import { weaponOf } from '../../../../games/descent1/rules/weapons';
import { rulesText } from '../../../../games/descent1/text/cards';
import { describeRank } from '../../../../games/descent1/text/ranks';
import { Origin } from '../../../ui/Origin';
import { capitalised } from '../../../ui/words';
import { Explained } from '../cards/Explained';
import { Portrait } from '../cards/Portrait';
import { Stat } from '../cards/Stat';
import { DicePool } from '../dice/Die';
import { Conditions } from '../play/Conditions';
import { usePlay } from '../play/context';

/** A monster or a familiar as it stands now, with each of its abilities spelled out. */
export function CreatureSheet({ figure }: { figure: Monster | Familiar }): ReactElement {
  const { scene } = usePlay();
  const { content } = scene;
  const isMonster = figure.kind === 'monster';
  const card = isMonster ? content.monsters[figure.card] : content.familiars[figure.card];
  const weapon = isMonster && !scene.isInert(figure) ? weaponOf(scene, figure, NATURAL) : undefined;
  return (
    <div className="stack">
      <header className="sheet-head">
        <Portrait card={figure.card} size={76} />
        <div>
          <div className="sheet-stats">
            {isMonster && (
              <Stat of="wounds" value={`${woundsLeft(scene, figure)}/${scene.rank(figure, 'maxWounds')}`} />
            )}
            {isMonster && <Stat of="armor" value={armorOf(scene, figure)} />}
            <Stat of="speed" value={speedOf(scene, figure)} />
          </div>
          <p className="row">
            {weapon && `${capitalised(weapon.type)} attack`}
            {weapon && <DicePool dice={weapon.dice} />}
            {card && <Origin origin={card.origin} />}
          </p>
          <div className="chips">
            <Conditions figure={figure} />
          </div>
        </div>
      </header>
      {card && !isMonster && (
        <p>
          <Explained text={rulesText(content, card).join(' ')} />
        </p>
      )}
      {ABILITIES.filter((id) => scene.has(figure, id)).map((id) => (
        <p key={id}>
          <strong>{describeRank(content, id, scene.rank(figure, id))}.</strong>{' '}
          <span className="faint">{rulesText(content, content.abilities[id]).join(' ')}</span>
        </p>
      ))}
    </div>
  );
}
