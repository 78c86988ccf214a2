import type { MonsterCard } from '../../model/cards';
import type { Budget } from '../../model/overlord';
import type { Avatar } from '../realm';
import { villain } from './villain';

const treachery = (event: number, trap: number, monster: number): Budget => ({ event, trap, monster });

const cheap = (category: keyof Avatar['monsterXp']): Avatar['monsterXp'] => ({
  humanoid: 30,
  beast: 30,
  eldritch: 30,
  [category]: 25,
});

type Entry = readonly [figure: MonsterCard, sheet: Omit<Avatar, 'id' | 'name' | 'origin'>];

// biome-ignore format: a table
const entries: readonly Entry[] = [
  [villain('The Sorcerer King', 'house', '1x1', 'magic', [5, 80, 6, 'WGYYOOV', { sorcery: 6, fear: 1, unstoppable: 1 }]), {
    story: 'He looked into a mirror for three hundred years, and liked what he saw.',
    text: 'He starts each dungeon with 10 more threat.', sways: { dungeonThreat: 10 },
    keep: 'mirror-spire', monsterXp: cheap('eldritch'), treacheryXp: treachery(10, 15, 20), mostTreachery: treachery(4, 3, 2) }],
  [villain('The Titan', 'house', '2x2', 'melee', [4, 100, 8, 'RGGYOOV', { reach: 1, stun: 1, sweep: 1, unstoppable: 1 }]), {
    story: 'The mountains were his furniture, and he wants them back.',
    text: 'His lieutenants have 6 more wounds.', gifts: { lieutenant: { maxWounds: 6 } },
    keep: 'titans-stair', monsterXp: cheap('humanoid'), treacheryXp: treachery(15, 20, 10), mostTreachery: treachery(3, 2, 4) }],
  [villain('The Beastman Lord', 'house', '1x1', 'melee', [6, 90, 6, 'RGGYOOV', { damage: 4, command: 3, quickShot: 1, unstoppable: 1 }]), {
    story: 'He has eaten every chief between the sea and the snows, and is still hungry.',
    text: 'Turning the reinforcement marker up costs him 3 threat less.', sways: { markerPrice: -3 },
    keep: 'skull-warren', monsterXp: cheap('humanoid'), treacheryXp: treachery(20, 15, 10), mostTreachery: treachery(2, 2, 5) }],
  [villain('The Great Wyrm', 'house', '2x3', 'ranged', [4, 90, 7, 'UGGYOOV', { breath: 1, burn: 1, pierce: 4, fear: 2, unstoppable: 1 }]), {
    story: 'Every coin in Terrinoth was hers once. She has kept the receipts.',
    text: 'She starts each encounter with 4 threat.', sways: { encounterThreat: 4 },
    keep: 'wyrms-roost', monsterXp: cheap('beast'), treacheryXp: treachery(10, 20, 15), mostTreachery: treachery(4, 2, 3) }],
  [villain('The Demon Prince', 'house', '2x2', 'magic', [4, 80, 7, 'WGGYOOV', { aura: 3, fear: 3, sorcery: 4, unstoppable: 1 }]), {
    story: 'He came up for an afternoon, and found the place badly run.',
    text: 'His first hand in each dungeon has 2 more cards.', sways: { openingCards: 2 },
    keep: 'brass-pit', monsterXp: cheap('eldritch'), treacheryXp: treachery(15, 10, 20), mostTreachery: treachery(3, 3, 3) }],
  [villain('The Spider Queen', 'house', '2x2', 'magic', [6, 90, 6, 'WGGYOOV', { poison: 1, web: 2, pierce: 2, quickShot: 1, unstoppable: 1 }]), {
    story: 'Every road in the realm is a thread, and she can feel you on it.',
    text: 'She rolls one more die for an ambush.', sways: { ambushDice: 1 },
    keep: 'blackthorn-grove', monsterXp: cheap('beast'), treacheryXp: treachery(15, 10, 15), mostTreachery: treachery(2, 5, 2) }],
];

export const avatarFigures: readonly MonsterCard[] = entries.map(([figure]) => figure);

export const avatars: readonly Avatar[] = entries.map(([{ id, name, origin }, sheet]) => ({
  id,
  name,
  origin,
  ...sheet,
}));
