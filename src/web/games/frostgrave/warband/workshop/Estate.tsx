import type { ReactElement } from 'react';
import { horseOf, isNew } from '../../../../../games/frostgrave/campaign/band';
import { holdingNamed, owns } from '../../../../../games/frostgrave/campaign/bases';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { EffectFace, GearFace, HoldingFace } from '../../cards';
import { CardRow } from '../CardRow';
import { Deal } from './Deal';
import { keyed, ofKind, useDesk } from './desk';

function Offer({ dealing, verb }: { dealing: Dealing; verb: string }): ReactElement | null {
  const { band } = useDesk();
  const holding = holdingNamed(dealing.card ?? '');
  if (!holding) return null;
  if (owns(band, holding.id)) return <HoldingFace holding={holding} stamp="Yours" />;
  return (
    <HoldingFace
      holding={holding}
      dimmed={dealing.barred !== undefined}
      actions={<Deal dealing={dealing}>{verb}</Deal>}
    />
  );
}

export function Base(): ReactElement {
  const desk = useDesk();
  const { band } = desk;
  const choosing = isNew(band) ? 'A warband settles after its first game.' : 'Choose one. It is free.';
  return (
    <div className="band-sections">
      <CardRow title="Bases" note={band.base ? 'Moving is free, but leaves every resource behind.' : choosing}>
        {ofKind(desk, 'base').map((dealing) => (
          <Offer key={dealing.key} dealing={dealing} verb={band.base ? 'Move here' : 'Settle here'} />
        ))}
      </CardRow>
      <CardRow title="Resources" note="They are kept in the base.">
        {ofKind(desk, 'resource').map((dealing) => (
          <Offer key={dealing.key} dealing={dealing} verb="Buy" />
        ))}
      </CardRow>
    </div>
  );
}

export function Stable(): ReactElement {
  const desk = useDesk();
  const { captured } = desk.band;
  const horse = horseOf(desk.band);
  const stable = keyed(desk, 'resource:stable');
  const purchase = keyed(desk, 'buy:horse');
  return (
    <div className="band-sections">
      <CardRow title="The horse" note="A base with a Stable keeps one. It is handed to its rider from the vault.">
        {stable && <Offer dealing={stable} verb="Buy" />}
        {horse && <GearFace item={horse} stamp="Yours" />}
        {!horse && purchase && (
          <GearFace
            item={{ id: 'horse' }}
            dimmed={purchase.barred !== undefined}
            actions={<Deal dealing={purchase}>Buy</Deal>}
          />
        )}
        {captured && (
          <GearFace item={captured} stamp="Captured" actions={<Deal dealing={keyed(desk, 'keep-horse')}>Keep</Deal>} />
        )}
      </CardRow>
      {horse && (
        <CardRow title="Trainings" note="One after each game that the horse has come through.">
          {ofKind(desk, 'train').map((dealing) => {
            const { key, card = '', barred } = dealing;
            if (horse.upgrades?.includes(card)) return <EffectFace key={key} id={card} stamp="Trained" />;
            return (
              <EffectFace
                key={key}
                id={card}
                dimmed={barred !== undefined}
                actions={<Deal dealing={dealing}>Train</Deal>}
              />
            );
          })}
        </CardRow>
      )}
    </div>
  );
}
