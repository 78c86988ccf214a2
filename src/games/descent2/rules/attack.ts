import { type Flow, NOTHING } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import type { Aim, Attack, Quest, Scene, Victim } from '../model/powers';
import type { Figure } from '../model/state';
import { type Aiming, type Arms, addVictim, attackAims, planAttack, SECOND_WIND, type Shaping } from './aiming';
import { type Candidate, chooseAmong, chooseNext } from './asking';
import { rollDice, show } from './dice';
import { cellOf, cellsOf, isStanding, seatOf, seatToAct } from './figures';
import { afflict, recover, suffer } from './harm';
import { worthOf } from './odds';
import { inBlast, showsMiss, spendSurges, surgesOf, tally } from './surges';
import { openWindow } from './windows';

function display({ field }: Scene, { attacker, weapon, dice, victims }: Attack): void {
  field.attack = {
    attacker: attacker.id,
    weapon: weapon.name,
    dice,
    victims: victims.map((victim) => ({ figure: victim.figure.id, dice: victim.dice })),
  };
}

/** Another figure becomes the target. Range and sight still go to the first space. */
export function redirect(game: Scene, attack: Attack, from: Figure, to: Figure): void {
  attack.victims = attack.victims.filter(({ figure }) => figure !== from);
  attack.tolls = planAttack(game, attack.attacker, { key: '', weapon: attack.weapon, cell: attack.cell }).tolls;
  addVictim(game, attack, to, true);
}

function* defend(game: Quest, attack: Attack, victim: Victim): Flow {
  yield* openWindow(game, 'rolling', { figure: victim.figure, attack, victim });
  victim.dice = yield* rollDice(game, victim.figure, victim.pool, 'rolls to defend');
  show(game, victim.figure, victim.dice, undefined, true);
  display(game, attack);
}

/** A figure that is drawn into an attack after the roll defends itself now. */
export function* drawIn(game: Quest, attack: Attack, figure: Figure): Flow {
  const victim = addVictim(game, attack, figure, false);
  if (!victim) return;
  yield* openWindow(game, 'guarding', { figure, attack, victim });
  yield* defend(game, attack, victim);
  yield* openWindow(game, 'defended', { figure, attack, victim });
}

function* rollAll(game: Quest, attack: Attack): Flow {
  const { attacker } = attack;
  const targets = attack.victims.map(({ figure }) => figure);
  const [target] = targets;
  const pose = target?.pose;
  yield* openWindow(game, 'declared', { figure: attacker, attack });
  for (const victim of attack.victims) yield* openWindow(game, 'guarding', { figure: victim.figure, attack, victim });
  if (!isStanding(attacker)) return;
  attack.dice = yield* rollDice(game, attacker, attack.pool, 'rolls to attack');
  show(game, attacker, attack.dice, undefined, true);
  for (const victim of attack.victims) yield* defend(game, attack, victim);
  display(game, attack);
  yield* openWindow(game, 'rolled', { figure: attacker, attack });
  if (!showsMiss(game, attack))
    for (const victim of attack.victims) yield* openWindow(game, 'defended', { figure: victim.figure, attack, victim });
  if (target && isStanding(target) && target.pose !== pose && !cellsOf(target).includes(attack.cell))
    attack.cell = cellOf(target);
}

function* dealDamage(game: Quest, attack: Attack, victim: Victim): Flow {
  const { attacker } = attack;
  const { figure } = victim;
  if (!isStanding(figure)) return;
  const { hearts, shields, pierce, dealt } = tally(game, attack, victim);
  victim.dealt = dealt;
  if (!game.quiet) {
    const detail = `${hearts} damage − ${shields} shields${pierce > 0 ? ` + Pierce ${pierce}` : ''} = ${dealt}`;
    game.say(dealt > 0 ? `${figure.name} is hit for ${dealt}.` : `${figure.name} is unhurt.`, { detail });
  }
  if (dealt === 0) return;
  yield* suffer(game, figure, dealt, { cause: attack.weapon.name, by: attacker, attack, card: attack.source });
  for (const condition of attack.inflicts) afflict(game, figure, condition);
  for (const { condition } of attack.bought) if (condition) afflict(game, figure, condition);
  yield* openWindow(game, 'wounded', { figure: attacker, attack, victim });
}

/** The active player picks the order, which matters if the attacker is among the victims or one reacts. */
function* dealAll(game: Quest, attack: Attack): Flow {
  const { attacker, victims } = attack;
  const left = [...victims].sort((a, b) => Number(a.figure === attacker) - Number(b.figure === attacker));
  for (let [next] = left; next && isStanding(attacker); [next] = left) {
    if (left.length > 1)
      next = yield* chooseNext(seatToAct(game), 'Who is dealt damage first?', left, ({ figure: { id, name } }) => ({
        key: id,
        label: name,
        action: { type: 'pick', figure: id },
      }));
    removeOne(left, next);
    yield* dealDamage(game, attack, next);
  }
}

function* land(game: Quest, attack: Attack): Flow {
  if (attack.bought.length > 0 && !game.quiet)
    game.say(`Surges: ${attack.bought.map(({ text }) => text).join(' · ')}.`);
  if (attack.bought.includes(SECOND_WIND)) recover(game, attack.attacker, 1);
  yield* openWindow(game, 'hit', { figure: attack.attacker, attack });
  for (const { before } of attack.bought) yield* before?.(attack, game) ?? NOTHING;
  if (attack.blast || attack.bought.some(({ blast }) => blast))
    for (const figure of inBlast(game, attack)) yield* drawIn(game, attack, figure);
  yield* dealAll(game, attack);
  for (const { after } of attack.bought) if (isStanding(attack.attacker)) yield* after?.(attack, game) ?? NOTHING;
}

function whyMissed(game: Scene, attack: Attack): string {
  if (showsMiss(game, attack)) return 'The attack misses.';
  if (surgesOf(game, attack) >= 0) return 'The attack falls short.';
  return `The attack misses, with no surge for ${game.power(attack.tolls[0] ?? '').name}.`;
}

/** Declare, roll, check range, spend surges, deal damage. It stops if the attacker is defeated. */
export function* resolveAttack(game: Quest, attack: Attack): Flow<Attack> {
  const { attacker, victims, cell, weapon } = attack;
  const outer = game.field.attack;
  if (!game.quiet) {
    const names = victims.map(({ figure }) => figure.name).join(', ');
    const arm = attacker.kind === 'hero' ? ` with ${weapon.name}` : '';
    game.say(`${attacker.name} attacks${names && ` ${names}`}${arm}.`, { type: 'attack', figure: attacker.id, cell });
  }
  display(game, attack);
  yield* rollAll(game, attack);
  attack.missed = !isStanding(attacker) || !(yield* spendSurges(game, attack));
  if (!attack.missed) yield* land(game, attack);
  else if (isStanding(attacker)) game.say(whyMissed(game, attack), { type: 'missed' });
  game.field.attack = outer;
  yield* openWindow(game, 'attacked', { figure: attacker, attack });
  return attack;
}

export function labelOf(figure: Figure, { figure: target, weapon }: Aim): string {
  const arm = figure.kind === 'hero' || weapon?.id !== figure.sheet ? ` with ${weapon?.name}` : '';
  return `${target?.name ?? 'All'}${arm}`;
}

export interface Grant extends Aiming {
  allows?: Arms;
  shaping?: Shaping;
  aims?: readonly Aim[];
}

/** An effect grants a plain attack: the figure's seat picks a weapon and a target, or lets it go. */
export function* grantAttack(
  game: Quest,
  figure: Figure,
  { allows, shaping, aims, ...aiming }: Grant = {},
): Flow<Attack | undefined> {
  if (!isStanding(figure)) return undefined;
  const open = aims ?? attackAims(game, figure, allows, aiming);
  const candidates = open.map((aim): Candidate<Aim> => {
    const worth = worthOf(game, planAttack(game, figure, aim, shaping));
    const target = must(aim.figure, 'a target');
    return {
      key: aim.key,
      label: aim.label ?? labelOf(figure, aim),
      value: aim,
      score: 0.01 + (target === figure ? -worth / 1.5 : worth),
      action: { type: 'pick', figure: target.id, cell: aim.cell, weapon: aim.weapon?.id },
    };
  });
  const aim = yield* chooseAmong(
    { seat: seatOf(game, figure), topic: 'target', prompt: `${figure.name} may attack. Whom?` },
    candidates,
    'No attack',
  );
  return aim && (yield* resolveAttack(game, planAttack(game, figure, aim, shaping)));
}

export const didWound = (attack: Attack | undefined): boolean =>
  attack?.victims.some(({ dealt }) => dealt > 0) ?? false;
