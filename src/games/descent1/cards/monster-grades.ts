import { must } from '../../../kernel/lists';
import type { MonsterCard, MonsterRank } from '../model/cards';
import { addRanks, type Category, GRADES, type Ranks, sumOfRanks } from '../model/keywords';
import { pool } from './dice';

/** The copper form's abilities, and what each grade adds to them. */
type Growing = readonly [copper: Ranks, step?: Ranks];

/** Speed, wounds and armor at copper are those of the standard card against five players. */
interface Entry {
  category: Category;
  normal: Growing;
  master: Growing;
  /** Speed gained at silver, and never again. */
  faster?: number;
}

const of =
  (category: Category) =>
  (normal: Growing, master: Growing, faster?: number): Entry => ({ category, normal, master, faster });

const [humanoid, beast, eldritch] = [of('humanoid'), of('beast'), of('eldritch')];

// biome-ignore format: a table, with one monster to a line
const ENTRIES: Readonly<Record<string, Entry>> = {
  beastman: humanoid([{ damage: 2 }], [{ damage: 3, command: 1 }]),
  kobold: humanoid([{ swarm: 1 }], [{ swarm: 1, trickster: 1 }]),
  'deep-elf': humanoid([{ shadowcloak: 1, pierce: 2 }, { pierce: 1 }], [{ shadowcloak: 1, pierce: 4, frost: 1 }, { pierce: 2 }]),
  ogre: humanoid([{ knockback: 1 }], [{ knockback: 1, undying: 1 }]),
  medusa: humanoid([{ stun: 1 }, { sorcery: 1 }], [{ stun: 1, quickShot: 1 }, { sorcery: 1 }]),
  ferrox: humanoid([{ bleed: 1 }], [{ bleed: 1, leech: 1 }]),
  troll: humanoid([{ bash: 1, reach: 1 }], [{ bash: 1, reach: 1, sweep: 1 }]),
  giant: humanoid([{ reach: 1, stun: 1 }], [{ reach: 1, stun: 1, sweep: 1 }]),
  'bane-spider': beast([{ poison: 1 }], [{ poison: 1, web: 1 }], 1),
  manticore: beast([{ quickShot: 1, pierce: 1, soar: 1 }, { pierce: 1 }], [{ quickShot: 1, poison: 1, pierce: 2, soar: 1 }, { pierce: 1 }], 1),
  'lava-beetle': beast([{ blast: 1 }, { pierce: 1 }], [{ blast: 1, burn: 1 }, { pierce: 2 }]),
  'blood-ape': beast([{ leap: 1 }], [{ leap: 1, berserk: 3 }, { berserk: 1 }], 1),
  naga: beast([{ grapple: 1, sorcery: 1 }, { sorcery: 1 }], [{ grapple: 1, sorcery: 2, command: 1 }, { sorcery: 1 }], 1),
  dragon: beast([{ burn: 1, breath: 1, pierce: 2, soar: 1 }, { pierce: 1 }], [{ burn: 1, breath: 1, fear: 1, pierce: 3, soar: 1 }, { fear: 1, pierce: 1 }]),
  razorwing: beast([{ fly: 1 }], [{ fly: 1, stun: 1 }], 2),
  wendigo: beast([{ stealth: 1, reach: 1, treadIce: 1 }], [{ stealth: 1, reach: 1, treadIce: 1 }]),
  'hell-hound': beast([{ breath: 1, pierce: 2 }, { pierce: 1 }], [{ breath: 1, pierce: 3, aura: 1 }, { pierce: 1, aura: 1 }]),
  'chaos-beast': eldritch([{ morph: 4, sorcery: 1 }, { sorcery: 1 }], [{ morph: 4, sorcery: 2, blackCurse: 1 }, { sorcery: 1 }]),
  skeleton: eldritch([{ pierce: 1, range: 1 }, { pierce: 1, range: 1 }], [{ pierce: 2, range: 2, undying: 1 }, { pierce: 1, range: 1 }], 1),
  shade: eldritch([{ fly: 1, ghost: 1, pierce: 2, stealth: 1 }, { pierce: 1 }], [{ fly: 1, ghost: 1, pierce: 4, stealth: 1 }, { pierce: 1 }]),
  'ice-wyrm': eldritch([{ ghost: 1, treadIce: 1 }, { damage: 1 }], [{ ghost: 1, treadIce: 1, swallow: 1 }, { damage: 2 }]),
  'dark-priest': eldritch([{ darkPrayer: 1 }], [{ darkPrayer: 1, blackCurse: 1 }]),
  sorcerer: eldritch([{ sorcery: 2 }, { sorcery: 1 }], [{ sorcery: 3, undying: 1 }, { sorcery: 1 }]),
  demon: eldritch([{ aura: 1, fear: 1, soar: 1, sorcery: 1 }, { aura: 1, fear: 1, sorcery: 1 }], [{ aura: 2, fear: 2, soar: 1, sorcery: 2 }, { aura: 1, fear: 1, sorcery: 1 }]),
  golem: eldritch([{ ironskin: 1 }], [{ ironskin: 1, unstoppable: 1 }]),
};

/** The beastman's gold and diamond cards survive, and they break the pattern. */
const BEASTMAN_MORE: Readonly<Record<number, readonly [normal: Ranks, master: Ranks]>> = {
  2: [{ damage: 1 }, { damage: 1, command: 1 }],
  3: [{ damage: 1 }, { damage: 1, command: 2 }],
};

/** The campaign's attack dice are lost. Each grade adds these to those of the standard card. */
const MORE_DICE = ['', 'K', 'V', 'OV'].map(pool);

/** A monster's card, with its copper, silver, gold and diamond forms. */
export function withGrades(card: MonsterCard): MonsterCard {
  const { category, faster = 0, ...growing } = must(ENTRIES[card.id], `the campaign's ${card.name}`);
  const formOf = (rank: 'normal' | 'master', grade: number): MonsterRank => {
    const { speed, armor, dice } = card[rank];
    const [copper, step] = growing[rank];
    const wounds = card.normal.wounds[3] * (grade + 1) + Number(rank === 'master');
    const more = card.id === 'beastman' ? BEASTMAN_MORE[grade]?.[Number(rank === 'master')] : undefined;
    return {
      speed: speed + (grade > 0 ? faster : 0),
      armor: armor + grade,
      wounds: [wounds, wounds, wounds, wounds],
      dice: [...dice, ...(MORE_DICE[grade] ?? [])],
      gives: addRanks(sumOfRanks(copper, grade > 0 ? step : undefined, grade), more),
    };
  };
  const grades = GRADES.map((_, grade) => ({
    normal: formOf('normal', grade),
    master: formOf('master', grade),
    origin: grade < 2 || card.id === 'beastman' ? ('printed' as const) : ('inferred' as const),
  }));
  return { ...card, category, grades };
}
