import type { Cell } from '../../../grid/cell';
import { type Grid, UNREACHABLE } from '../../../grid/grid';
import { append } from '../../../kernel/lists';
import type { Blocks } from '../map/sight';
import type { Aim, Attack, Scene, Surge, Victim, Weapon } from '../model/powers';
import type { Figure } from '../model/state';
import { cellsOf, distance, foesOf, spacesTo } from './figures';
import { blockersFor, seesCell } from './seeing';

export const BARE_HANDS: Weapon = {
  id: 'bare-hands',
  name: 'Bare hands',
  type: 'melee',
  dice: ['blue'],
  traits: [],
  hands: 0,
  surges: [],
};

export function equippedWeapons(game: Scene, figure: Figure): Weapon[] {
  const weapons: Weapon[] = [];
  for (const id of figure.cards) {
    const { weapon, slot } = game.power(id);
    if (weapon && slot) weapons.push(weapon);
  }
  return weapons;
}

export function weaponsOf(game: Scene, figure: Figure): Weapon[] {
  const own = figure.kind === 'hero' ? BARE_HANDS : game.content.arms[figure.sheet];
  const weapons = figure.kind === 'hero' ? equippedWeapons(game, figure) : [];
  if (own) weapons.push(own);
  return game.modify('weapons', { figure, weapons }).weapons;
}

export function whyNotTarget(game: Scene, figure: Figure, target: Figure, weapon: Weapon): string | undefined {
  return game.modify('aim', { figure, target, weapon, reason: undefined }).reason;
}

const REACH = 2;

export function isInReach(
  game: Scene,
  weapon: Weapon,
  from: readonly Cell[],
  cell: Cell,
  blocks: () => Blocks,
): boolean {
  const spaces = spacesTo(game, from, cell);
  if (spaces <= 1) return true;
  if (weapon.type === 'melee' ? spaces > (weapon.reach ? REACH : 1) : spaces === UNREACHABLE) return false;
  return seesCell(game, from, cell, blocks());
}

export interface Aiming {
  /** The figure that range and sight are measured from, if not the attacker. */
  via?: Figure;
  targets?: readonly Figure[];
  /** Each space of a large target is an aim of its own, as it matters to a blast. */
  everySpace?: boolean | undefined;
}

/** The legal targets of one weapon. A large target is hit in its nearest space. */
export function aimsOf(
  game: Scene,
  figure: Figure,
  weapon: Weapon,
  { via = figure, targets = foesOf(game, figure), everySpace }: Aiming = {},
): Aim[] {
  const from = cellsOf(via);
  let known: Blocks | undefined;
  const blocks = (): Blocks => (known ??= blockersFor(game, via, weapon));
  const aims: Aim[] = [];
  for (const target of targets) {
    let cells: Cell[] | undefined;
    for (const cell of cellsOf(target)) if (isInReach(game, weapon, from, cell, blocks)) (cells ??= []).push(cell);
    if (!cells || whyNotTarget(game, figure, target, weapon)) continue;
    if (cells.length > 1) cells.sort((a, b) => spacesTo(game, from, a) - spacesTo(game, from, b));
    const key = via === figure ? `${weapon.id}:${target.id}` : `${weapon.id}:${target.id}:${via.id}`;
    const count = (everySpace ?? weapon.surges.some(({ blast }) => blast)) ? cells.length : 1;
    for (const cell of cells.slice(0, count))
      aims.push({ key: cell === cells[0] ? key : `${key}:${cell}`, figure: target, cell, from, weapon });
  }
  return aims;
}

export type Arms = (weapon: Weapon) => boolean;

export function attackAims(game: Scene, figure: Figure, allows?: Arms, aiming?: Aiming): Aim[] {
  const via = aiming?.via ?? figure;
  const everySpace = aiming?.everySpace;
  const all = aiming?.targets ?? foesOf(game, figure);
  let close: Figure[] | undefined;
  const aims: Aim[] = [];
  for (const weapon of weaponsOf(game, figure)) {
    if (allows && !allows(weapon)) continue;
    const targets = weapon.type === 'melee' ? (close ??= all.filter((foe) => distance(game, via, foe) <= REACH)) : all;
    if (targets.length > 0) append(aims, aimsOf(game, figure, weapon, { via, targets, everySpace }));
  }
  return aims;
}

/** Whether every space in which a melee attack could strike a figure lies across an elevation line. */
function isAcrossLedge({ board }: Scene, { weapon, from, cell, victims }: Attack, target: Figure): boolean {
  if (weapon.type !== 'melee' || weapon.reach || !from || board.layout.ledges.length === 0) return false;
  const spaces = cellsOf(target);
  // One who takes a blow for another is struck in that other's space.
  const struck = victims.length > 0 || spaces.includes(cell) ? spaces : [cell];
  const touchesOn = (grid: Grid): boolean => from.some((own) => struck.some((space) => grid.touches(own, space)));
  return touchesOn(board.near) && !touchesOn(board.level);
}

/** Draws a figure into an attack, unless it is in it already or is out of its reach by some rule. */
export function addVictim(game: Scene, attack: Attack, figure: Figure, targeted: boolean): Victim | undefined {
  if (attack.victims.some((victim) => victim.figure === figure)) return undefined;
  if (!game.modify('exposed', { figure, attack, value: true }).value) return undefined;
  const victim: Victim = {
    figure,
    targeted,
    pool: [...game.stats(figure).defense],
    dice: [],
    shields: 0,
    onBlank: 0,
    fixed: undefined,
    hearts: 0,
    pierce: 0,
    dealt: 0,
  };
  if (targeted && isAcrossLedge(game, attack, figure)) victim.pool.push('black');
  game.modify('strike', { figure: attack.attacker, attack, victim });
  game.modify('defense', { figure, attack, victim });
  attack.victims.push(victim);
  return victim;
}

export const SECOND_WIND: Surge = {
  cost: 1,
  text: 'Recover 1 fatigue',
  when: ({ attacker }) => attacker.fatigue > 0 && attacker.side === 'heroes',
  worth: () => 0.6,
};

export type Shaping = Partial<
  Pick<Attack, 'hearts' | 'range' | 'surges' | 'atLeast' | 'blast' | 'inflicts' | 'abilities' | 'source'>
>;

/** An attack as it stands before anyone reacts or rolls. It changes nothing, so it also serves to reckon the odds. */
export function planAttack(
  game: Scene,
  attacker: Figure,
  aim: Aim,
  shaping: Shaping = {},
  targets: readonly Figure[] = aim.figure ? [aim.figure] : [],
): Attack {
  const { weapon = BARE_HANDS, cell = attacker.pose, from } = aim;
  const attack: Attack = {
    attacker,
    weapon,
    cell,
    from,
    victims: [],
    pool: [...weapon.dice],
    dice: [],
    hearts: shaping.hearts ?? 0,
    dulled: 0,
    range: (weapon.range ?? 0) + (shaping.range ?? 0),
    surges: shaping.surges ?? 0,
    pierce: weapon.pierce ?? 0,
    atLeast: shaping.atLeast ?? 0,
    blast: shaping.blast ?? false,
    steady: false,
    tolls: [],
    abilities: [...weapon.surges, ...(shaping.abilities ?? []), ...(attacker.kind === 'hero' ? [SECOND_WIND] : [])],
    bought: [],
    inflicts: [...(shaping.inflicts ?? [])],
    notes: [],
    missed: false,
    source: shaping.source,
  };
  game.modify('attack', { figure: attacker, attack });
  for (const target of targets) addVictim(game, attack, target, true);
  return attack;
}

const STEALTH = 3;

/** The range that the dice must show. */
export function rangeNeeded(game: Scene, { weapon, from, cell, victims }: Attack): number {
  const hidden = victims.some(({ figure, targeted }) => targeted && game.has(figure, 'stealthy')) ? STEALTH : 0;
  return hidden + (weapon.type === 'ranged' && from ? spacesTo(game, from, cell) : 0);
}

export function levyToll(attack: Attack, card: string): void {
  if (!attack.tolls.includes(card)) attack.tolls.push(card);
}
