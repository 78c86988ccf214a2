import { countOf, joined, must } from '../../../kernel/lists';
import type { SurgeLine, Weapon } from '../model/cards';
import { type Ranks, withRanks } from '../model/keywords';
import { type Attack, type AttackPlan, type Figure, type Hero, NATURAL, UNARMED } from '../model/state';
import { cardName } from '../text/names';
import { isPowerDie, mostPowerDice, POWER_DIE, powerPool } from './dice';
import { slotOf } from './hook-index';
import { handsUsed } from './limits';
import { rankOf } from './profile';
import type { Scene } from './scene';
import { forbidden, traitOf } from './stats';

const FISTS: Weapon = { type: 'melee', dice: ['red'] };

function printedWeapons(scene: Scene, figure: Figure): Readonly<Record<string, Weapon>> {
  const weapons: Record<string, Weapon> = {};
  if (figure.kind === 'hero') {
    for (const id of figure.equipped) {
      const { weapon } = scene.item(id);
      if (weapon) weapons[id] = weapon;
    }
    weapons[UNARMED] = FISTS;
  } else if (figure.kind === 'monster' && !scene.isInert(figure)) {
    const { type } = must(scene.content.monsters[figure.card], 'a monster card');
    weapons[NATURAL] = { type, dice: rankOf(scene.content, figure).dice };
  }
  return weapons;
}

const WEAPONS = slotOf('modify', 'weapons');

/** What a figure can make its ordinary attacks with, by id. */
export function weaponsOf(scene: Scene, figure: Figure): Readonly<Record<string, Weapon>> {
  const weapons = (scene.profile(figure).weapons ??= printedWeapons(scene, figure));
  return scene.hasHooks(WEAPONS, figure) ? scene.modify('weapons', weapons, { figure }) : weapons;
}

/** A weapon by id. An item's is found even after the item has been lost in mid-attack. */
export function weaponOf(scene: Scene, figure: Figure, id: string): Weapon {
  return weaponsOf(scene, figure)[id] ?? scene.content.items[id]?.weapon ?? must<Weapon>(undefined, `weapon ${id}`);
}

export function weaponName(scene: Scene, id: string): string {
  return id === UNARMED ? 'bare hands' : cardName(scene.content, id);
}

/** The hands that this hero needs for a weapon: none, if it is not an item. */
export function handsFor(scene: Scene, hero: Hero, id: string): number {
  const card = scene.content.items[id];
  return card ? handsUsed(scene, hero, [card]) : 0;
}

/** The bonus of the other one-handed melee weapon, for an attack with this one. */
export function offHandBonus(scene: Scene, figure: Figure, id: string): Ranks | undefined {
  if (figure.kind !== 'hero' || figure.swallowedBy || id === UNARMED) return undefined;
  const card = scene.content.items[id];
  if (card?.weapon?.type !== 'melee' || (card.hands !== 1 && handsFor(scene, figure, id) !== 1)) return undefined;
  const place = figure.equipped.indexOf(id);
  const other = figure.equipped.find((item, index) => index !== place && scene.item(item).weapon?.offHand);
  return other ? scene.item(other).weapon?.offHand : undefined;
}

/** The ranks that a figure brings to any attack with a weapon, before its target is known. */
export function weaponRanks(scene: Scene, figure: Figure, id: string, weapon: Weapon): Readonly<Ranks> {
  return withRanks(scene.profile(figure).ranksWith(weapon), offHandBonus(scene, figure, id));
}

/** All the ranks of an attack as it now stands. */
export function attackRanks(scene: Scene, attacker: Figure, plan: AttackPlan | Attack): Readonly<Ranks> {
  const own = weaponRanks(scene, attacker, plan.weapon, weaponOf(scene, attacker, plan.weapon));
  const ranks = 'bonus' in plan ? withRanks(own, plan.bonus) : own;
  return scene.modify('attack', ranks, { figure: attacker, plan, target: scene.figure(plan.target) });
}

export function surgeLines(scene: Scene, attacker: Figure, plan: AttackPlan): readonly SurgeLine[] {
  if (forbidden(scene, attacker, 'surges')) return [];
  return joined([weaponOf(scene, attacker, plan.weapon).surges ?? [], scene.profile(attacker).surges]);
}

/** The weapon's own dice, without any power dice printed among them. */
export function colouredDice(weapon: Weapon): string[] {
  return weapon.dice.filter((die) => !isPowerDie(die));
}

/** The best power dice that an attack has room for, once upgraded. */
export function powerDiceFor(scene: Scene, attacker: Figure, plan: AttackPlan, ranks: Ranks): string[] {
  if (ranks.powerless) return [];
  const { dice } = weaponOf(scene, attacker, plan.weapon);
  const hero = attacker.kind === 'hero' ? attacker : undefined;
  const [ownSilver, ownGold] = [hero?.growth?.silver[plan.type] ?? 0, hero?.growth?.gold[plan.type] ?? 0];
  const ownBlack = hero ? traitOf(scene, hero, plan.type) - ownSilver - ownGold : 0;
  const most = mostPowerDice(ranks);
  let gold = Math.min(most, countOf(dice, 'gold') + ownGold + (ranks.goldDice ?? 0));
  let silver = Math.min(most - gold, countOf(dice, 'silver') + ownSilver + (ranks.silverDice ?? 0));
  const room = most - gold - silver;
  const plain = Math.max(0, Math.min(room, countOf(dice, POWER_DIE) + ownBlack + (ranks.powerDice ?? 0)));
  const added = Math.min(room - plain, ranks.powerSteps ?? 0);
  let steps = (ranks.powerSteps ?? 0) - added;
  const silvered = Math.min(plain + added, (ranks.toSilver ?? 0) + steps);
  steps -= Math.max(0, silvered - (ranks.toSilver ?? 0));
  const gilded = Math.min(silver + silvered, (ranks.toGold ?? 0) + steps);
  silver += silvered - gilded;
  gold += gilded;
  return powerPool(plain + added - silvered, silver, gold);
}
