import { type ReactElement, useState } from 'react';
import { effectsOfKind } from '../../../../../games/frostgrave/campaign/band';
import { unique } from '../../../../../kernel/lists';
import { Button } from '../../../../ui/Button';
import { EffectFace, GearFace } from '../../cards';
import { content } from '../../in-use';
import { CardRow } from '../CardRow';
import { Deal, Price } from './Deal';
import { ofKind, useDesk } from './desk';

/** A gun is made to order: its upgrades are picked first, and cannot be added later. */
export function Gunsmith(): ReactElement {
  const commissions = ofKind(useDesk(), 'commission');
  const [wanted, setWanted] = useState<readonly string[]>([]);
  const toggle = (id: string): void =>
    setWanted(wanted.includes(id) ? wanted.filter((other) => other !== id) : [...wanted, id]);
  const gunFor = (gun: string): ReactElement | undefined => {
    const fitting = wanted.filter((id) => content.effects[id]?.fits?.includes(gun));
    const dealing = commissions.find(
      ({ item }) => item?.id === gun && (item.upgrades ?? []).toSorted().join() === fitting.toSorted().join(),
    );
    return (
      dealing?.item && (
        <GearFace
          key={gun}
          item={dealing.item}
          dimmed={dealing.barred !== undefined}
          actions={<Deal dealing={dealing}>Commission</Deal>}
        />
      )
    );
  };
  return (
    <div className="band-sections">
      <CardRow title="Guns" note="Each comes with those of the picked upgrades that fit it.">
        {unique(commissions.flatMap(({ item }) => item?.id ?? [])).map(gunFor)}
      </CardRow>
      <CardRow title="Upgrades" note="Pick them before you order. None can be added later.">
        {effectsOfKind(content, 'upgrade').map(({ id, name, price = 0 }) => (
          <EffectFace
            key={id}
            id={id}
            actions={
              <Button aria-label={`With ${name}`} aria-pressed={wanted.includes(id)} onClick={() => toggle(id)}>
                {wanted.includes(id) ? 'Picked' : 'Pick'} <Price price={price} />
              </Button>
            }
          />
        ))}
      </CardRow>
    </div>
  );
}
