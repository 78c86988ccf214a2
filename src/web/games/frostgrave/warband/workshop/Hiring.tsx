import { type ReactElement, useState } from 'react';
import { profileCard } from '../../../../../games/frostgrave/campaign/band';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { SWITCH_NAMES } from '../../../../../games/frostgrave/campaign/faults';
import { content } from '../../../../../games/frostgrave/content';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { EffectFace, ProfileFace } from '../../cards';
import { CardRow } from '../CardRow';
import { Deal } from './Deal';
import { ofKind, useDesk } from './desk';

function Orders({ hirings, onClose }: { hirings: readonly Dealing[]; onClose: () => void }): ReactElement {
  const { deal } = useDesk();
  const hire = (dealing: Dealing): void => {
    deal(dealing);
    onClose();
  };
  return (
    <Dialog title="Of which order?" width={1000} onClose={onClose}>
      <CardRow note="An order costs nothing more. It lowers one stat, and gives an ability in return.">
        {hirings.map(
          (dealing) =>
            dealing.variant && (
              <EffectFace
                key={dealing.key}
                id={dealing.variant}
                actions={
                  <Deal dealing={dealing} onClick={() => hire(dealing)}>
                    Hire
                  </Deal>
                }
              />
            ),
        )}
      </CardRow>
    </Dialog>
  );
}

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
      {ordered && <Orders hirings={ordersFor(ordered)} onClose={() => setOrdered(undefined)} />}
    </CardRow>
  );
}
