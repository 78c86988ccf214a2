import type { ReactElement } from 'react';
import type { Tiding } from '../../../../../games/frostgrave/campaign/camp';
import { Icon } from '../../../../art/Icon';
import { GearFace } from '../../cards';

/** News, each with the die that decided it, its arithmetic and what it brought. */
export function Tidings({ tidings }: { tidings: readonly Tiding[] }): ReactElement {
  return (
    <ul className="tidings">
      {tidings.map(({ text, detail, roll, tone, items = [] }, index) => (
        <li key={index} data-tone={tone}>
          {roll === undefined ? (
            <span className="tiding-mark">
              <Icon name={tone === 'bad' ? 'hazard-sign' : tone === 'good' ? 'check-mark' : 'quill'} />
            </span>
          ) : (
            <span className="tiding-mark die-cast" role="img" aria-label={`Rolled ${roll}`}>
              {roll}
            </span>
          )}
          <p>
            {text}
            {detail && detail !== `Rolled ${roll ?? ''}` && <small className="faint">{detail}</small>}
          </p>
          {items.length > 0 && (
            <div className="frost-cards">
              {items.map((item, place) => (
                <GearFace key={place} item={item} />
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
