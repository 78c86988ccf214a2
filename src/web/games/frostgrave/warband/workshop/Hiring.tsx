import { type ReactElement, useState } from 'react';
import { profileCard } from '../../../../../games/frostgrave/campaign/band';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { SWITCH_NAMES } from '../../../../../games/frostgrave/campaign/faults';
import { Button } from '../../../../ui/Button';
import { ProfileFace } from '../../cards';
import { content } from '../../in-use';
import { CardRow } from '../CardRow';
import { Deal } from './Deal';
import { ofKind, useDesk } from './desk';
import { EffectPicker } from './EffectPicker';

export function Hiring(): ReactElement {
  const desk = useDesk();
  const [ordered, setOrdered] = useState<string>();
  const hirings = ofKind(desk, 'hire');
  const ordersFor = (profile: string): Dealing[] => hirings.filter(({ card, variant }) => variant && card === profile);
  return (
    <CardRow>
      {hirings.map((dealing) => {
        const { key, card, variant, barred } = dealing;
        if (!card || variant) return null;
        const serving = desk.band.members.filter(({ profile }) => profile === card).length;
        const { needs } = profileCard(content, card);
        const actions = (
          <>
            <Deal dealing={dealing}>Hire</Deal>
            {ordersFor(card).length > 0 && (
              <Button aria-label={`${dealing.label} of an order`} barred={barred} onClick={() => setOrdered(card)}>
                Order…
              </Button>
            )}
          </>
        );
        const stamp = serving > 0 ? `${serving} hired` : needs === 'blackPowder' ? SWITCH_NAMES[needs] : undefined;
        return <ProfileFace key={key} id={card} stamp={stamp} dimmed={barred !== undefined} actions={actions} />;
      })}
      {ordered && (
        <EffectPicker
          title="Of which order?"
          note="An order costs nothing more. It lowers one stat, and gives an ability in return."
          verb="Hire"
          by="variant"
          dealings={ordersFor(ordered)}
          onClose={() => setOrdered(undefined)}
        />
      )}
    </CardRow>
  );
}
