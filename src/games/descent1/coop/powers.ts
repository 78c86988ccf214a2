import { sumBy } from '../../../kernel/lists';
import type { Law } from '../model/cards';
import type { Hooks } from '../model/hooks';
import { sumOfRanks } from '../model/keywords';
import type { Figure } from '../model/state';
import { endTurn } from '../rules/phases';
import type { Scene } from '../rules/scene';
import { openWindow } from '../rules/windows';

/** The numbers of Descent Quest's own round that a power can change. */
export type Sway = 'extraThreat' | 'spawnMasters' | 'eventMasters' | 'wary';

export interface Power extends Law {
  /** The most copies that can be in play. */
  most?: number;
  sways?: Sway;
}

const isHostile = (scene: Scene, figure: Figure): boolean => !scene.withHeroes(figure) && !scene.isInert(figure);

function power(id: string, name: string, text: string, hooks: Hooks<undefined>, more: Partial<Power> = {}): Power {
  return {
    id,
    name,
    origin: 'printed',
    text: more.most ? `${text} At most ${more.most} copies.` : text,
    hooks,
    ...more,
  };
}

export const powers: readonly Power[] = [
  power(
    'brilliant-commander',
    'Brilliant Commander',
    'The first monster of each monster card is a master.',
    {},
    { sways: 'spawnMasters' },
  ),
  power(
    'dark-armor',
    'Dark Armor',
    'Monsters have +1 armor.',
    { modify: { armor: (armor, { figure }, scene) => armor + Number(isHostile(scene, figure)) } },
    { most: 4 },
  ),
  power(
    'dire-warnings',
    'Dire Warnings',
    "Opening a door ends the hero's turn, and a new area is an ambush on a surge instead of a blank.",
    {
      on: {
        *doorOpened(game, { figure }) {
          endTurn(game.state, figure);
        },
      },
    },
    { sways: 'wary' },
  ),
  power(
    'doom',
    'DOOM!',
    'Monsters attack with one more power die.',
    {
      modify: {
        attack: (ranks, { figure }, scene) => (isHostile(scene, figure) ? sumOfRanks(ranks, { powerDice: 1 }) : ranks),
      },
    },
    { most: 4 },
  ),
  power('envy', 'Envy', 'Heroes cannot give each other items.', {
    modify: {
      forbidden: (reason, { deed, item }, scene) =>
        deed === 'give' && scene.item(item ?? '').kind !== 'carried' ? 'Envy forbids it.' : reason,
    },
  }),
  power('greed', 'Greed', 'Each treasure card found, not bought, takes a token from the threat pool.', {
    on: { treasureFound: (game, { figure }) => openWindow(game, 'threatDrained', { figure, amount: -1 }) },
  }),
  power(
    'master-master',
    'Master! Master!',
    'A monster that an event would roll for is always a master.',
    {},
    { sways: 'eventMasters' },
  ),
  power(
    'trapmaster',
    'Trapmaster',
    'Event traps that wound deal 1 more wound.',
    {
      on: {
        *wounding(_, facts) {
          if (facts.harm.cause === 'trap' && facts.harm.deck === 'event') facts.amount++;
        },
      },
    },
    { most: 2 },
  ),
  power(
    'unholy-swiftness',
    'Unholy Swiftness',
    'Monsters have +1 speed.',
    { modify: { speed: (speed, { figure }, scene) => speed + Number(isHostile(scene, figure)) } },
    { most: 3 },
  ),
  power('urgency', 'Urgency', 'The threat pool loses one more token each round.', {}, { sways: 'extraThreat' }),
  power('wrath', 'Wrath', "Each hero's death costs 1 more conquest.", {
    modify: { conquestValue: (value) => value + 1 },
  }),
];

export function swayOf(scene: Scene, sway: Sway): number {
  const laws: Readonly<Record<string, Power>> = scene.content.laws;
  return sumBy(scene.state.laws, (id) => Number(laws[id]?.sways === sway));
}

export const CHART_DICE = ['red', 'blue', 'white', 'yellow', 'yellow', 'green', 'green'];
export const RANGE_BANDS = [4, 5, 7, 9, 12, 14];
export const DAMAGE_BANDS = [5, 7, 9, 11, 14];

// biome-ignore format: a chart, with range down and damage across
export const CHART: readonly (readonly string[])[] = [
  ['',              'wrath',            'greed',            'urgency',             'envy'],
  ['',              '',                 'unholy-swiftness', 'brilliant-commander', ''],
  ['trapmaster',    'unholy-swiftness', 'doom',             'trapmaster',          ''],
  ['master-master', 'dark-armor',       'doom',             'brilliant-commander', 'dire-warnings'],
  ['dire-warnings', 'doom',             'dark-armor',       'unholy-swiftness',    'wrath'],
  ['',              'envy',             'trapmaster',       'master-master',       'dire-warnings'],
];

/** The chart's entry for a roll's totals. Both axes start at 2. */
export function chartedPower(range: number, damage: number): string | undefined {
  if (range < 2 || damage < 2) return undefined;
  const entry = CHART[RANGE_BANDS.findIndex((top) => range <= top)]?.[DAMAGE_BANDS.findIndex((top) => damage <= top)];
  return entry === '' ? undefined : entry;
}
