import { type ReactElement, useState } from 'react';
import { gearCard, isNew, knows } from '../../../../../games/frostgrave/campaign/band';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { itemKey } from '../../../../../games/frostgrave/campaign/items';
import type { GearCard } from '../../../../../games/frostgrave/model/cards';
import type { School } from '../../../../../games/frostgrave/model/warband';
import { Tabs } from '../../../../ui/Tabs';
import { GearFace } from '../../cards';
import { content } from '../../in-use';
import { CardRow } from '../CardRow';
import { Deal } from './Deal';
import { ofKind, useDesk } from './desk';
import { Gunsmith } from './Gunsmith';
import { SchoolButtons } from './SchoolButtons';

function Wares({ kinds, school }: { kinds: readonly GearCard['kind'][]; school?: School }): ReactElement {
  const desk = useDesk();
  const wareFor = (dealing: Dealing): ReactElement | null => {
    const { key, item, barred } = dealing;
    if (!item || !kinds.includes(gearCard(content, item.id).kind)) return null;
    if (school && content.spells[item.spell ?? '']?.school !== school) return null;
    const isKnown = item.id === 'grimoire' && knows(desk.band, item.spell ?? '');
    const stored = desk.band.vault.filter((other) => itemKey(other) === itemKey(item)).length;
    return (
      <GearFace
        key={key}
        item={item}
        stamp={stored > 0 ? `${stored} in the vault` : isKnown ? 'Known' : undefined}
        dimmed={barred !== undefined}
        actions={<Deal dealing={dealing}>Buy</Deal>}
      />
    );
  };
  return <CardRow>{ofKind(desk, 'buy').map(wareFor)}</CardRow>;
}

function Writings({ kind }: { kind: 'scroll' | 'grimoire' }): ReactElement {
  const { band } = useDesk();
  const [school, setSchool] = useState(band.school);
  return (
    <div className="stack">
      <SchoolButtons picked={school} onPick={setSchool} />
      <Wares kinds={[kind]} school={school} />
    </div>
  );
}

export function Market(): ReactElement {
  const desk = useDesk();
  const hasGuns = ofKind(desk, 'commission').length > 0;
  const stalls = [
    { name: 'Potions', content: <Wares kinds={['potion']} /> },
    { name: 'Magic arms', content: <Wares kinds={['weapon', 'armour']} /> },
    { name: 'Magic items', content: <Wares kinds={['item']} /> },
    { name: 'Arrows', content: <Wares kinds={['arrow']} /> },
    { name: 'Scrolls', content: <Writings kind="scroll" /> },
    { name: 'Grimoires', content: <Writings kind="grimoire" /> },
    ...(hasGuns ? [{ name: 'Guns', content: <Gunsmith /> }] : []),
  ];
  return (
    <div className="stack stalls">
      <p className="faint">
        What you buy goes to the vault, and is handed out from there.
        {isNew(desk.band) && ' Until its first game, a warband can buy only guns here.'}
      </p>
      <Tabs label="Stalls" tabs={stalls} first={isNew(desk.band) ? 'Guns' : 'Potions'} />
    </div>
  );
}
