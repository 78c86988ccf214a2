import { type ReactElement, useState } from 'react';
import { memberOf } from '../../../../../games/frostgrave/campaign/band';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { itemKey, itemName } from '../../../../../games/frostgrave/campaign/items';
import type { Item } from '../../../../../games/frostgrave/model/warband';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { GearFace, profileIcon } from '../../cards';
import { content } from '../../in-use';
import { CardRow } from '../CardRow';
import { rankOf } from '../words';
import { Deal } from './Deal';
import { type Desk, keyed, ofKind, useDesk } from './desk';

const givingsOf = (desk: Desk, item: Item): Dealing[] =>
  ofKind(desk, 'give').filter((dealing) => dealing.item && itemKey(dealing.item) === itemKey(item));

function Takers({ item, onClose }: { item: Item; onClose: () => void }): ReactElement {
  const desk = useDesk();
  const give = (dealing: Dealing): void => {
    desk.deal(dealing);
    onClose();
  };
  return (
    <Dialog title={`Who takes it? ${itemName(content, item)}`} onClose={onClose}>
      <div className="takers">
        {givingsOf(desk, item).map((dealing) => {
          const member = memberOf(desk.band, dealing.member ?? '');
          return (
            <Deal key={dealing.key} dealing={dealing} icon={profileIcon(member.profile)} onClick={() => give(dealing)}>
              {member.name} <span className="faint">{rankOf(desk.band, member)}</span>
            </Deal>
          );
        })}
      </div>
    </Dialog>
  );
}

export function Vault(): ReactElement {
  const desk = useDesk();
  const [handed, setHanded] = useState<Item>();
  const { vault } = desk.band;
  const note =
    vault.length === 0
      ? 'The vault is empty. Whatever is found or bought waits here.'
      : 'Nothing here goes into a game until a member takes it. Grimoires and the Elixir of Life work from the vault.';
  return (
    <CardRow note={note}>
      {ofKind(desk, 'sell').map((sale) => {
        const { key, item } = sale;
        if (!item) return null;
        const count = vault.filter((other) => itemKey(other) === itemKey(item)).length;
        const actions = (
          <>
            {givingsOf(desk, item).length > 0 && (
              <Button aria-label={`Hand out: ${itemName(content, item)}`} onClick={() => setHanded(item)}>
                Give…
              </Button>
            )}
            <Deal dealing={keyed(desk, `quiver:${item.id}`)}>To the quiver</Deal>
            {item.id === 'grimoire' && <Deal dealing={keyed(desk, `learn:${item.spell ?? ''}`)}>Learn</Deal>}
            <Deal dealing={sale}>Sell</Deal>
          </>
        );
        return <GearFace key={key} item={item} stamp={count > 1 ? `×${count}` : undefined} actions={actions} />;
      })}
      {handed && <Takers item={handed} onClose={() => setHanded(undefined)} />}
    </CardRow>
  );
}
