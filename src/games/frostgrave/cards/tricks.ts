import type { Flow } from '../../../kernel/flow';
import { gap, INCH } from '../geometry/point';
import type { EffectCard } from '../model/cards';
import type { Attack, Roll, Told } from '../model/hooks';
import type { Activation, Mark } from '../model/state';
import { attackParts } from '../rules/odds';
import { total } from '../rules/scene';
import { limitOn, statOf } from '../rules/stats';
import { boost, damageAt, invoke, isInDoubt, SIDES, situationOf, spend, threatOf } from './boosts';
import { named } from './card';
import { type EffectRules, effectsOf } from './effect';

function trick(name: string, text: string, rules: EffectRules): EffectCard {
  return { ...named(name), kind: 'trick', needs: 'captains', boon: true, text: `Once a game, ${text}`, ...rules };
}

const isFight = ({ purpose }: Roll): boolean => purpose === 'fight';
const isShot = ({ purpose, attack }: Roll): boolean => purpose === 'shoot' && attack?.bonus === undefined;
const isWill = ({ purpose }: Roll): boolean => purpose === 'will';
const isAtStrongFoe = ({ attack }: Roll): boolean => (attack?.target.health ?? 0) >= 6;

function harden(attack: Attack, name: string, amount: number): void {
  attack.added = { ...attack.added, armour: [...(attack.added?.armour ?? []), { name, amount }] };
}

function* brace(told: Told<Mark>, attack: Attack): Flow {
  const { battle, figure } = told;
  if (damageAt(battle, attack, SIDES + total(attackParts(battle, attack))) === 0) return;
  const situation = `${figure.name} is about to be attacked.`;
  if (yield* invoke(told, situation, 'for +3 Armour', figure.health <= figure.stats.health / 2))
    harden(attack, 'Brace', 3);
}

function* dodge(told: Told<Mark>, roll: Roll): Flow {
  const { battle, figure } = told;
  const threat = threatOf(battle, roll);
  if (!roll.against || threat === 0) return;
  const advised = threat === figure.health || (threat < figure.health && figure.health - threat <= 4);
  if (yield* invoke(told, situationOf(roll), 'for +1 Armour', advised)) harden(roll.against, 'Dodge', 1);
}

function* finishOff(told: Told<Mark>, blow: { attack: Attack; damage: number }): Flow {
  const { target } = blow.attack;
  const left = target.health - blow.damage;
  const maySoak = told.battle.listeners(target).some(({ hooks }) => hooks.on?.harming);
  if ((left <= 0 && !maySoak) || told.battle.is(target, 'invulnerable')) return;
  const situation = `${told.figure.name} hits ${target.name} for ${blow.damage}.`;
  if (yield* invoke(told, situation, 'to deal 2 more', left > 0 && left <= 2)) blow.damage += 2;
}

function* sprint(told: Told<Mark>, { actions }: Activation): Flow {
  const { battle, figure } = told;
  const isCapped =
    statOf(battle, figure, 'move') >= (limitOn(battle, figure, 'move')?.amount ?? Number.POSITIVE_INFINITY);
  const isHeld = battle.inCombat(figure) || battle.bar(figure, 'move') !== undefined;
  // One who is held needs an action to fight free, and another to run.
  if (isCapped || (isHeld && actions < 2)) return;
  const isRacing = battle.looseTreasures.some((token) => gap(figure, token) < 12 * INCH);
  const advised = !isHeld && (isRacing || battle.treasureOf(figure) !== undefined);
  if (yield* invoke(told, `${figure.name} activates.`, 'for +2 Move', advised)) figure.marks.push({ id: 'sprinting' });
}

export const tricks: readonly EffectCard[] = [
  trick('Furious Attack', 'before a fight is rolled: +3 Fight.', boost('rolling', 3, isFight, isAtStrongFoe)),
  trick('Riposte', 'after a fight is rolled: +1 Fight.', boost('rolled', 1, isFight)),
  trick('Coup de Grâce', 'when a blow in a fight deals damage: 2 more.', {
    on: {
      striking: (told) =>
        told.event.attack.kind === 'fight' && told.event.damage > 0 ? finishOff(told, told.event) : undefined,
    },
  }),
  trick('Steady Hand', 'before a shot is rolled: +3 Shoot.', boost('rolling', 3, isShot, isAtStrongFoe)),
  trick('Dead Eye', 'after a shot is rolled: +1 Shoot.', boost('rolled', 1, isShot)),
  trick('Brace', 'before an attack is rolled: +3 Armour against it.', {
    on: { attacked: (told) => brace(told, told.event.attack) },
  }),
  trick('Dodge', 'after an attack is rolled: +1 Armour against it.', {
    on: { rolled: (told) => dodge(told, told.event.roll) },
  }),
  trick('Nerves of Steel', 'before a Will roll: add 4.', boost('rolling', 4, isWill, isInDoubt)),
  trick('Iron Heart', 'after a Will roll: add 2.', boost('rolled', 2, isWill)),
  trick('Sprint', 'on activating: +2 Move for this turn.', {
    on: { readied: (told) => sprint(told, told.event.activation) },
  }),
  trick('Leadership', 'on activating: take up to three soldiers within 3" along as a group.', {
    add: { escorts: () => 2 },
    on: { leading: (told) => (told.event.followers > 1 ? spend(told) : undefined) },
  }),
  effectsOf('condition')('Sprinting', 'It lasts until the end of this turn.', {
    boon: true,
    gives: { move: 2 },
    at: { turnEnds: ({ battle, holder, source }) => battle.unmark(holder, source) },
  }),
];
