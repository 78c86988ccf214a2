import './workshop.css';
import type { ReactElement, ReactNode } from 'react';
import { isNew } from '../../../../../games/frostgrave/campaign/band';
import { type Tab, Tabs } from '../../../../ui/Tabs';
import { type Desk, DeskContext, keyed } from './desk';
import { Base, Stable } from './Estate';
import { Hiring } from './Hiring';
import { Levels } from './Levels';
import { Market } from './Market';
import { Ranks } from './Ranks';
import { StartingSpells } from './StartingSpells';
import { Vault } from './Vault';

interface WorkshopProps {
  desk: Desk;
  /** Tabs to come before its own. */
  leading?: readonly Tab[];
  /** It stays in sight, whichever tab is open. */
  notice?: ReactNode;
}

/** The members on one side, and on the other everything that levels and gold can buy. */
export function Workshop({ desk, leading = [], notice }: WorkshopProps): ReactElement {
  const { band, reshape } = desk;
  const tabs = [
    ...leading,
    reshape && isNew(band)
      ? { name: 'Spells', content: <StartingSpells band={band} reshape={reshape} /> }
      : { name: 'Levels', content: <Levels /> },
    { name: 'Hire', content: <Hiring /> },
    { name: 'Market', content: <Market /> },
    { name: 'Vault', content: <Vault /> },
    { name: 'Base', content: <Base /> },
    ...(keyed(desk, 'resource:stable') ? [{ name: 'Stable', content: <Stable /> }] : []),
  ];
  return (
    <DeskContext value={desk}>
      <div className="workshop">
        <Ranks />
        <div className="counter">
          <Tabs label="The warband’s affairs" tabs={tabs} />
          {notice}
        </div>
      </div>
    </DeskContext>
  );
}
