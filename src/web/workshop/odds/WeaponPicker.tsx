import type { ReactElement } from 'react';
import type { WeaponListing } from '../../../games/armoury';
import { unique } from '../../../kernel/lists';
import { Button } from '../../ui/Button';
import { MOST_WEAPONS } from './entrant';
import { Mark } from './Mark';

/** The weapons' ids. One that is taken out leaves a gap, for the next to fill. */
export type Slots = readonly (string | undefined)[];

interface WeaponPickerProps {
  weapons: readonly WeaponListing[];
  slots: Slots;
  onChange: (slots: Slots) => void;
}

export function WeaponPicker({ weapons, slots, onChange }: WeaponPickerProps): ReactElement {
  const free = slots.includes(undefined) ? slots.indexOf(undefined) : slots.length;
  const isFull = free >= MOST_WEAPONS;
  const others = weapons.filter(({ id }) => !slots.includes(id)).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section className="panel stack">
      <h3>The weapons</h3>
      <ul>
        {slots.map((id, slot) => {
          const name = weapons.find((weapon) => weapon.id === id)?.name;
          return (
            name && (
              <li key={id} className="row">
                <Mark slot={slot} />
                <span className="spacer">{name}</span>
                <Button
                  tone="quiet"
                  aria-label={`Remove ${name}`}
                  onClick={() => onChange(slots.with(slot, undefined))}
                >
                  ✕
                </Button>
              </li>
            )
          );
        })}
      </ul>
      <select
        aria-label="Add a weapon"
        value=""
        disabled={isFull}
        onChange={({ target }) => onChange(slots.toSpliced(free, 1, target.value))}
      >
        <option value="">{isFull ? 'Remove one to add another' : 'Add a weapon…'}</option>
        {unique(weapons.map(({ group }) => group)).map((group) => (
          <optgroup key={group} label={group}>
            {others
              .filter((weapon) => weapon.group === group)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </section>
  );
}
