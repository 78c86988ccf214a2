import { listed } from '../../../../kernel/words';
import { monsters } from '../../cards/monsters';
import type { OverlordCard, Spawn } from '../../model/overlord';
import { spawn, spawnWorth } from '../spawning';
import { cardOfKind, type More, red } from './card';

/** What a card that spawns these figures says and does. */
export function spawning(
  spawns: readonly Spawn[],
  nameOf: (monster: string) => string,
): Pick<OverlordCard, 'text' | 'spawns' | 'plays'> {
  const kinds = spawns.map(({ monster, normal, master }) => {
    const ranks = [normal > 0 && `${normal} normal`, master > 0 && `${master} master`].filter((part) => part !== false);
    return `${nameOf(monster)}: ${listed(ranks)}.`;
  });
  return {
    text: `Spawn out of the heroes' sight. ${kinds.join(' ')}`,
    spawns,
    plays: {
      ownTurn(game) {
        const worth = spawnWorth(game, spawns);
        const reason = worth === undefined ? "There is nowhere out of the heroes' sight." : undefined;
        return { worth: worth ?? 0, reason, run: () => spawn(game, spawns) };
      },
    },
  };
}

function card(
  name: string,
  cost: number,
  monster: string,
  [normal, master]: [number, number],
  more: More,
): OverlordCard {
  const kind = monsters.find(({ id }) => id === monster)?.name ?? monster;
  const { text, ...rule } = spawning([{ monster, normal, master }], () => kind);
  return cardOfKind('spawn')(name, [cost, 2], text, { ...rule, ...more });
}

// biome-ignore format: a table of name, cost, monster, normal and master figures, and copies
export const spawnCards: readonly OverlordCard[] = [
  card('Bane Spider Swarm', 4, 'bane-spider', [2, 1], { basic: 2 }),
  card('Beastman War Party', 4, 'beastman', [2, 1], { basic: 2 }),
  card('Skeleton Patrol', 4, 'skeleton', [2, 1], { basic: 2 }),
  card('Hell Hound Pack', 5, 'hell-hound', [2, 0], { basic: 1 }),
  card('Razorwing Flock', 5, 'razorwing', [2, 0], { basic: 1 }),
  card('Sorcerer Circle', 5, 'sorcerer', [2, 0], { basic: 1 }),
  card('Lava Beetle Scouts', 4, 'lava-beetle', [2, 0], { basic: 1 }),
  card('Shade Spooks', 4, 'shade', [2, 0], { basic: 1 }),
  card('Lone Medusa', 4, 'medusa', [1, 0], { basic: 1 }),
  card('Lone Wendigo', 4, 'wendigo', [1, 0], { basic: 1, origin: 'inferred' }),

  card('Kobold Swarm', 4, 'kobold', [4, 2], { expansion: 2, value: 1 }),
  card('Ferrox Tribe', 5, 'ferrox', [1, 1], { expansion: 1 }),
  card('Black Order', 5, 'dark-priest', [1, 1], { expansion: 1 }),
  card('Blood Ape Tribe', 5, 'blood-ape', [2, 0], { expansion: 1 }),

  card('Bane Spider Nest', 5, 'bane-spider', [0, 3], red(1, 2)),
  card('Dark Brothers', 6, 'dark-priest', [0, 2], red(2)),
  card('Dark Masters', 6, 'sorcerer', [0, 2], red(2)),
  card('Death on the Wing', 5, 'razorwing', [0, 2], red(1)),
  card('Dogs of War', 6, 'hell-hound', [0, 2], red(2)),
  card('Drinkers of Blood', 5, 'ferrox', [0, 2], red(1)),
  card('Elite Beastman War Party', 6, 'beastman', [2, 2], red(2, 2)),
  card('Host of Haunts', 5, 'shade', [1, 1], red(1)),
  card('Jungle Drums', 6, 'blood-ape', [0, 2], red(1)),
  card('Kobold Horde', 7, 'kobold', [6, 3], red(1)),
  card('Lava Beetle Colony', 5, 'lava-beetle', [2, 1], red(1)),
  card('Legions of the Dead', 5, 'skeleton', [4, 2], red(1, 2)),
  card('Lone Assassin', 6, 'deep-elf', [0, 1], red(2)),
  card('Lone Golem', 6, 'golem', [1, 0], red(3)),
  card('Lone Manticore', 6, 'manticore', [0, 1], red(1)),
  card('Lone Naga', 6, 'naga', [0, 1], red(1)),
  card('Lone Ogre', 6, 'ogre', [1, 0], red(1)),
  card('Lone Troll', 6, 'troll', [0, 1], red(1)),
  card('Mother Medusa', 6, 'medusa', [0, 1], red(1)),
  card('Prowling Wendigo', 6, 'wendigo', [0, 1], red(1)),
];
