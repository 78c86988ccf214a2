import type { ReactElement } from 'react';
import { ATTACK_TYPES, type AttackType } from '../../../../games/descent1/model/keywords';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { Tip } from '../../../ui/Tip';
import { ATTACK_ICONS } from './looks';

const STATS = {
  wounds: ['hearts', 'Wounds', 'How much harm it takes to kill.'],
  fatigue: ['drop', 'Fatigue', 'Each point buys a movement point, or a power die after a roll.'],
  armor: ['shield', 'Armor', 'Taken off the damage of each attack.'],
  speed: ['footprint', 'Speed', 'Movement points for a move; twice as many for a Run.'],
  conquest: ['crown', 'Conquest', 'What this hero’s death costs the party, or in a campaign earns the overlord.'],
  coins: ['two-coins', 'Coins', 'Spent in town. Half are lost on dying.'],
  xp: ['upgrade', 'XP', 'Spent on training and on Tamalir’s upgrades. The party’s conquest earns it.'],
  melee: [ATTACK_ICONS.melee, 'Melee', 'Power dice added to melee attacks.'],
  ranged: [ATTACK_ICONS.ranged, 'Ranged', 'Power dice added to ranged attacks.'],
  magic: [ATTACK_ICONS.magic, 'Magic', 'Power dice added to magic attacks.'],
} as const satisfies Record<string, readonly [IconName, string, string]>;

export function Stat({ of, value }: { of: keyof typeof STATS; value: number | string }): ReactElement {
  const [icon, name, meaning] = STATS[of];
  const tip = (
    <>
      <strong>{name}.</strong> {meaning}
    </>
  );
  return (
    <Tip tip={tip} onTap>
      <span className="stat" data-stat={of} data-name={name}>
        <Icon name={icon} label={name} />
        {value}
      </span>
    </Tip>
  );
}

export function Traits({ dice }: { dice: (type: AttackType) => number }): ReactElement {
  return (
    <>
      {ATTACK_TYPES.map((type) => (
        <Stat key={type} of={type} value={dice(type)} />
      ))}
    </>
  );
}
