import { gap, touching } from '../geometry/point';
import { shelterOf } from '../geometry/sight';
import type { Attack, Part } from '../model/hooks';
import type { Figure } from '../model/state';
import { armsOf } from './arms';
import { type Blow, type Odds, strikeOdds } from './chances';
import { type Scene, total } from './scene';
import { rollParts, statParts } from './stats';

const SUPPORT = 2;
const MOST_SUPPORTERS = 3;
export const COVER = { none: 0, light: 2, heavy: 4 };
export const HASTY_SHOT = 1;
export const LARGE_TARGET = -2;

const named = (name: string, amount: number): Part[] => (amount === 0 ? [] : [{ name, amount }]);

/** The friends of `figure` who are in contact with its opponent, and in combat with nobody else. */
function supportersOf(scene: Scene, figure: Figure, opponent: Figure): number {
  const friends = scene
    .friendsOf(figure)
    .filter((friend) => touching(friend, opponent) && !scene.is(friend, 'aloof', 'bystander'))
    .filter((friend) => scene.foesOf(friend).every((foe) => foe === opponent));
  return friends.length === 0 ? 0 : Math.max(0, friends.length + total(scene.parts('supporters', opponent, {})));
}

export function blowAt(scene: Scene, by: Figure, target: Figure, begun = false): Attack {
  return { kind: 'fight', by, target, weapon: armsOf(scene, by).weapon, begun };
}

/** All that the attacker adds to the die. */
export function attackParts(scene: Scene, attack: Attack): Part[] {
  const { by, target, weapon, bonus, spell } = attack;
  const fixed = bonus === undefined ? undefined : [{ name: spell ? scene.spell(spell).name : 'attack', amount: bonus }];
  if (!by) return fixed ?? [];
  const fromCards = scene.parts('attackRoll', by, { attack });
  if (fixed) return [...fixed, ...(spell ? [...scene.parts('anyRoll', by, {}), ...fromCards] : [])];
  if (attack.kind === 'fight') {
    const lead = Math.min(MOST_SUPPORTERS, supportersOf(scene, by, target) - supportersOf(scene, target, by));
    return [...rollParts(scene, by, 'fight'), ...named('support', SUPPORT * Math.max(0, lead)), ...fromCards];
  }
  const card = weapon && scene.gearCard(weapon);
  return [...rollParts(scene, by, 'shoot'), ...named(card?.name ?? '', card?.missile?.shoot ?? 0), ...fromCards];
}

/** All that the target of a shot or a blast adds to the die. */
export function dodgeParts(scene: Scene, attack: Attack): Part[] {
  const { by, target } = attack;
  const own = [...rollParts(scene, target, 'fight'), ...scene.parts('dodgeRoll', target, { attack })];
  if (attack.kind !== 'shot') return own;
  const from = attack.from ?? by;
  const bystanders = scene.figures.filter((figure) => figure !== from && figure !== target);
  const shelter = from && gap(from, target) > 0 ? shelterOf(scene.board, bystanders, from, target) : undefined;
  return [
    ...own,
    ...named('in the way', shelter?.intervening ?? 0),
    ...named(`${shelter?.cover ?? ''} cover`, COVER[shelter?.cover ?? 'none']),
    ...named('hasty shot', !attack.from && by?.activation?.moves ? HASTY_SHOT : 0),
    ...named('large target', scene.is(target, 'large') ? LARGE_TARGET : 0),
  ];
}

export function isMagic(scene: Scene, attack: Attack): boolean {
  const { by, weapon, kind } = attack;
  if (attack.magic !== undefined) return attack.magic;
  if (attack.spell || attack.arrow || (kind === 'fight' && weapon && scene.gearCard(weapon).enchanted)) return true;
  return by !== undefined && scene.answers(by, ({ magic }) => magic, { attack }).some(({ answer }) => answer);
}

/** What turns a winning total into damage. */
export interface Impact {
  damage: Part[];
  armour: Part[];
  /** 0, if the attack cannot harm this target. */
  times: number;
}

export function impactOf(scene: Scene, attack: Attack): Impact {
  const { by, target, weapon, added } = attack;
  const mine = (name: 'damage' | 'multiplier'): Part[] => (by ? scene.parts(name, by, { attack }) : []);
  const arms = by && attack.kind === 'fight' ? armsOf(scene, by) : undefined;
  const card = weapon && scene.gearCard(weapon);
  const damage = [
    ...named(arms?.name ?? card?.name ?? '', arms?.damage ?? card?.missile?.damage ?? 0),
    ...named('against a staff', arms && armsOf(scene, target).wards ? -1 : 0),
    ...mine('damage'),
    ...(added?.damage ?? []),
  ];
  const armour = [
    ...statParts(scene, target, 'armour'),
    ...scene.parts('armour', target, { attack }),
    ...(added?.armour ?? []),
  ];
  if (by) armour.push(...scene.parts('piercing', by, { attack, armour: total(armour) }));
  const immune = scene.is(target, 'magic-only') && !isMagic(scene, attack);
  return { damage, armour, times: immune ? 0 : Math.max(0, 1 + total(mine('multiplier'))) };
}

export function blowOf(scene: Scene, attack: Attack, parts = attackParts(scene, attack)): Blow {
  const { damage, armour, times } = impactOf(scene, attack);
  return { bonus: total(parts), damage: total(damage), armour: total(armour), times };
}

export function shotOdds(scene: Scene, attack: Attack): Odds {
  return strikeOdds(blowOf(scene, attack), total(dodgeParts(scene, attack)), {
    ties: false,
    criticals: scene.options.criticals,
  });
}

/** The odds of each side's blow in a fight that `attacker` begins. */
export function fightOdds(scene: Scene, attacker: Figure, defender: Figure): { dealt: Odds; taken: Odds } {
  const mine = blowOf(scene, blowAt(scene, attacker, defender, true));
  const theirs = blowOf(scene, blowAt(scene, defender, attacker));
  const rules = { ties: true, criticals: scene.options.criticals };
  return { dealt: strikeOdds(mine, theirs.bonus, rules), taken: strikeOdds(theirs, mine.bonus, rules) };
}

/** What a figure is worth to its side, against an ordinary soldier. */
export function importanceOf(scene: Scene, figure: Figure): number {
  const rank = { wizard: 2.2, apprentice: 1.6, captain: 1.4, soldier: 1, creature: figure.side === null ? 0.6 : 0.8 }[
    figure.role
  ];
  return scene.is(figure, 'bystander') ? 0.1 : rank + (scene.treasureOf(figure) ? 1 : 0);
}

/** What taking a figure out is worth beyond the Health that it had left. */
const KILL = 5;

/** The Health that some odds take from a figure, weighed by what that figure is worth. Bots reckon in this. */
export function tollOn(scene: Scene, figure: Figure, { damage }: Odds): number {
  if (scene.lossOf)
    return damage.reduce((sum, chance, amount) => sum + chance * (scene.lossOf?.(figure, amount) ?? 0), 0);
  const toll = damage.reduce(
    (sum, chance, amount) => sum + chance * (amount >= figure.health ? figure.health + KILL : amount),
    0,
  );
  return toll * importanceOf(scene, figure);
}

/** What a side gains by a shot or a blast: less than nothing, if the target is one of its own. */
export function shotWorth(scene: Scene, side: string | null, attack: Attack): number {
  return tollOn(scene, attack.target, shotOdds(scene, attack)) * (attack.target.side === side ? -1.3 : 1);
}

/** What a fight gains for the one who begins it. */
export function fightEdge(scene: Scene, attacker: Figure, defender: Figure): number {
  const { dealt, taken } = fightOdds(scene, attacker, defender);
  return tollOn(scene, defender, dealt) - tollOn(scene, attacker, taken);
}
