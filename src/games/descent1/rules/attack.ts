import type { Flow } from '../../../kernel/flow';
import { isEmpty, joined, removeOne, repeat, unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Choice } from '../model/actions';
import type { AbilityCard } from '../model/cards';
import type { Blow, WindowTable } from '../model/hooks';
import { addRanks, type Keyword, type Ranks, ranksIn, sumOfRanks } from '../model/keywords';
import type { Attack, AttackPlan, Figure } from '../model/state';
import { describeRanks } from '../text/ranks';
import { victimsOf } from './areas';
import { choose, controllerOf } from './choose';
import { dieOf, faceOf, mostPowerDice, POWER_DICE, POWER_DIE, STEALTH_DIE, throwDice } from './dice';
import type { Dungeon } from './dungeon';
import { DAZE_DICE, fearFor } from './forecast';
import { expireBoons } from './holdings';
import { spendFatigue } from './paying';
import { reroll, showDice } from './rerolls';
import { arithmeticFor, type Prospect, prospectsOf, type Spending, shortOfKill, worthOfADie } from './spending';
import { forbidden, spareFatigue } from './stats';
import { attackRanks, colouredDice, powerDiceFor, weaponName, weaponOf } from './weapons';
import { openWindow } from './windows';
import { kill, wound } from './wounds';

interface Circumstances {
  interrupt?: boolean;
  card?: string;
  bonus?: Ranks;
  onCommit?: () => void;
}

/**
 * The whole attack sequence. Returns false if an interrupt killed or moved the attacker or its target before the roll,
 * in which case the attack is not spent. `onCommit` runs once it is too late for that.
 */
export function* makeAttack(
  game: Dungeon,
  attacker: Figure,
  plan: AttackPlan,
  { interrupt = false, card, bonus, onCommit }: Circumstances = {},
): Flow<boolean> {
  const attack: Attack = {
    weapon: plan.weapon,
    type: plan.type,
    from: plan.from,
    cell: plan.cell,
    distance: plan.distance,
    target: plan.target,
    area: plan.area,
    shape: plan.shape,
    attacker: attacker.id,
    pool: colouredDice(weaponOf(game, attacker, plan.weapon)),
    bonus: addRanks({}, bonus),
    rolled: [],
    rerolled: false,
    interrupt,
    card,
    missed: false,
    spared: [],
    killed: [],
  };
  const stoodAt = attacker.at;
  const target = game.figure(plan.target);
  const aimedAt = target?.at;
  const stands = (): boolean => attacker.at === stoodAt && !game.state.outcome;
  game.state.attacks.push(attack);
  announce(game, attacker, plan);
  yield* openWindow(game, 'attackDeclared', { figure: attacker, attack });
  const committed = stands() && target?.at === aimedAt;
  let victims: readonly Figure[] = [];
  if (committed) {
    onCommit?.();
    victims = yield* takeAim(game, attack, attacker);
    if (stands()) victims = yield* resolve(game, attack, attacker, victims);
  }
  removeOne(game.state.attacks, attack);
  if (!committed) return false;
  for (const figure of victims) expireBoons(game, figure, 'attack');
  if (game.figures.includes(attacker)) yield* openWindow(game, 'attacked', { figure: attacker, attack, victims });
  return true;
}

function announce(game: Dungeon, attacker: Figure, plan: AttackPlan): void {
  if (game.quiet) return;
  const target = game.figure(plan.target);
  const self = attacker.kind === 'hero' ? 'themself' : 'itself';
  const what = target
    ? target === attacker
      ? self
      : game.nameOf(target)
    : plan.shape
      ? `with ${plan.shape === 'leap' ? 'a leap' : `a ${plan.shape}`}`
      : 'a space';
  const weapon = attacker.kind === 'hero' ? ` (${weaponName(game, plan.weapon)})` : '';
  game.emit({ type: 'attack', figure: attacker.id, plan, text: `${game.nameOf(attacker)} attacks ${what}${weapon}.` });
}

function abilitiesOf(game: Dungeon, ranks: Ranks): { card: AbilityCard; rank: number }[] {
  const cards: Partial<Record<Keyword, AbilityCard>> = game.content.abilities;
  const found = [];
  for (const name in ranks) {
    const rank = ranks[name as Keyword] ?? 0;
    const card = rank > 0 ? cards[name as Keyword] : undefined;
    if (card?.onAttack) found.push({ card, rank });
  }
  return found;
}

function* takeAim(game: Dungeon, attack: Attack, attacker: Figure): Flow<readonly Figure[]> {
  for (const { card } of abilitiesOf(game, attackRanks(game, attacker, attack)))
    if (card.onAttack?.aiming) yield* card.onAttack.aiming(game, attacker, attack);
  yield* openWindow(game, 'aiming', { figure: attacker, attack });
  const victims = victimsOf(game, attacker, attack, attackRanks(game, attacker, attack));
  for (const figure of victims)
    if (game.figures.includes(attacker)) yield* openWindow(game, 'targeted', { figure, attack, attacker });
  return victims;
}

function* resolve(game: Dungeon, attack: Attack, attacker: Figure, inPath: readonly Figure[]): Flow<readonly Figure[]> {
  const ranks = attackRanks(game, attacker, attack);
  const dice = yield* afterDaze(game, attacker, [...attack.pool, ...powerDiceFor(game, attacker, attack, ranks)]);
  const ownStealth = dice.includes(STEALTH_DIE);
  if (!ownStealth && inPath.some((figure) => game.has(figure, 'stealth'))) dice.push(STEALTH_DIE);
  attack.rolled = yield* throwDice(game, dice, 'the attack', attacker);
  showDice(
    game,
    attack,
    attacker,
    dice.map((_, index) => index),
    'rolls',
  );

  yield* openWindow(game, 'thrown', { figure: attacker, attack, victims: inPath });
  yield* aimOrDodge(game, attack, attacker, ranks, inPath);
  for (const figure of [attacker, ...inPath.filter((other) => other !== attacker)])
    yield* openWindow(game, 'rolled', { figure, attack, attacker });
  for (const { card } of abilitiesOf(game, ranks))
    if (card.onAttack?.rolled) yield* card.onAttack.rolled(game, attacker, attack);

  const victims = victimsOf(game, attacker, attack, attackRanks(game, attacker, attack));
  const failed = attack.rolled.some((die) => faceOf(game.content, die).miss && (ownStealth || die.die !== STEALTH_DIE));
  if (failed || attack.missed) return miss(game, attack, attacker, victims, 'The dice show a miss.');
  yield* spareTheStealthy(game, attack, attacker, victims);
  if (victims.length > 0 && victims.every(({ id }) => attack.spared.includes(id)) && !ranks.blast)
    return miss(game, attack, attacker, victims, 'The stealth die shows a miss.');

  const spending = yield* spend(game, attack, attacker);
  if (!spending) {
    const fear = fearFor(game, attacker, victims);
    const lacks = [attack.distance > 0 && `range ${attack.distance}`, fear > 0 && `${plural(fear, 'surge')} for Fear`];
    return miss(game, attack, attacker, victims, `It needed ${lacks.filter(Boolean).join(' and ')}.`);
  }
  // A Blast that surges have widened may catch someone new.
  yield* spareTheStealthy(game, attack, attacker, spending.victims);
  yield* land(game, attack, attacker, spending);
  return unique(joined([inPath, spending.victims]));
}

function* afterDaze(game: Dungeon, attacker: Figure, dice: string[]): Flow<string[]> {
  for (let tokens = attacker.tokens.daze ?? 0; tokens > 0; tokens--) {
    const choices = DAZE_DICE.filter((die) => dice.includes(die)).map((die) => ({
      key: die,
      label: `Lose a ${dieOf(game.content, die).name.toLowerCase()} die`,
      action: { type: 'choice' } as const,
    }));
    if (choices.length === 0) break;
    const asking = { topic: 'daze', prompt: `${game.nameOf(attacker)} is dazed. Which die is lost?`, routine: 'spend' };
    removeOne(dice, (yield* choose(game, attacker, asking, choices)).key);
  }
  return dice;
}

function* aimOrDodge(game: Dungeon, attack: Attack, attacker: Figure, ranks: Ranks, inPath: readonly Figure[]): Flow {
  const aimed = (ranks.aimed ?? 0) > 0 && !forbidden(game, attacker, 'aim');
  const dodgers = inPath.filter(
    (figure) => figure !== attacker && game.has(figure, 'dodge') && !forbidden(game, figure, 'dodge'),
  );
  const seatOrder = (figure: Figure): number => game.figures.indexOf(figure);
  const dodger = dodgers.find((figure) => seatOrder(figure) > seatOrder(attacker)) ?? dodgers[0];
  if (aimed && dodger) game.note('Aim and Dodge cancel each other.');
  else if (aimed) yield* reroll(game, attack, attacker, { name: 'Aim' });
  else if (dodger) yield* reroll(game, attack, dodger, { name: 'Dodge' });
  // Even unused, either one takes the place of any other re-roll.
  if (aimed || dodger) attack.rerolled = true;
}

function* spareTheStealthy(game: Dungeon, attack: Attack, attacker: Figure, victims: readonly Figure[]): Flow {
  const hidden = victims.filter((figure) => game.has(figure, 'stealth') && !attack.spared.includes(figure.id));
  if (hidden.length === 0) return;
  if (!attack.rolled.some(({ die }) => die === STEALTH_DIE))
    yield* addDice(game, attack, attacker, [STEALTH_DIE], 'rolls the stealth die');
  if (attack.rolled.some((die) => die.die === STEALTH_DIE && faceOf(game.content, die).miss))
    attack.spared.push(...hidden.map(({ id }) => id));
}

function* addDice(game: Dungeon, attack: Attack, attacker: Figure, dice: readonly string[], verb: string): Flow {
  const first = attack.rolled.length;
  attack.rolled.push(...(yield* throwDice(game, dice, 'the attack', attacker)));
  showDice(
    game,
    attack,
    attacker,
    dice.map((_, index) => first + index),
    verb,
  );
}

function miss(
  game: Dungeon,
  attack: Attack,
  attacker: Figure,
  victims: readonly Figure[],
  detail: string,
): readonly Figure[] {
  attack.missed = true;
  if (game.quiet) return victims;
  game.emit({
    type: 'missed',
    figure: attacker.id,
    cell: attack.cell,
    text: `${game.nameOf(attacker)} misses.`,
    detail,
  });
  return victims;
}

function choiceOf(game: Dungeon, prospect: Prospect): Choice & { prospect: Prospect } {
  const { bought, range, damage, victims, wounds, kills } = prospect;
  const total = wounds.reduce((sum, dealt) => sum + dealt, 0);
  const result = `${plural(total, 'wound')}${victims.length > 1 ? ` on ${victims.length} figures` : ''}${kills > 0 ? ', deadly' : ''}`;
  const dealt: Record<string, number> = {};
  victims.forEach(({ id }, index) => (dealt[id] = wounds[index] ?? 0));
  return {
    key: `spend:${prospect.counts.join('-')}`,
    label: game.quiet ? '' : [describeRanks(game.content, bought), result].filter(Boolean).join(': '),
    action: { type: 'spend', bought, hit: true, range, damage, wounds: dealt },
    prospect,
  };
}

interface FinerDie {
  fatigue: number;
  dice: readonly string[];
}

/** A die that fatigue adds may be upgraded before it is rolled. */
function finerDice(game: Dungeon, attacker: Figure): (Choice & { finer: FinerDie })[] {
  if (!game.has(attacker, 'upgradesDice')) return [];
  return POWER_DICE.flatMap((die, upgrades) => {
    const fatigue = Math.ceil((1 + upgrades) / game.rank(attacker, 'fatigueDice'));
    if (upgrades === 0 || fatigue > spareFatigue(game, attacker)) return [];
    const label = `Add a ${die} die for ${fatigue} fatigue`;
    return { key: `add-die:${die}`, label, action: { type: 'add-die' }, finer: { fatigue, dice: [die] } };
  });
}

/** Surges, enhancements and fatigue, with the dice in view. */
function* spend(game: Dungeon, attack: Attack, attacker: Figure): Flow<Spending | undefined> {
  for (;;) {
    const prospects = prospectsOf(game, attack, attacker);
    // With no seat to ask, the best way is taken.
    if (!controllerOf(game, attacker) && attacker.kind !== 'hero') return prospects[0];
    const choices: (Choice & { prospect?: Prospect; finer?: FinerDie })[] = prospects.map((prospect) =>
      choiceOf(game, prospect),
    );
    if (choices.length === 0) {
      const action = { type: 'spend', bought: {}, hit: false, range: 0, damage: 0, wounds: {} } as const;
      choices.push({ key: 'miss', label: 'Accept the miss', action });
    }
    const room =
      mostPowerDice(attackRanks(game, attacker, attack)) -
      attack.rolled.filter(({ die }) => dieOf(game.content, die).power).length;
    const worth =
      room > 0 && !attack.bonus.powerless && spareFatigue(game, attacker) > 0
        ? worthOfADie(game, attack, attacker, prospects[0])
        : 'none';
    const count = Math.min(room, game.rank(attacker, 'fatigueDice'));
    if (worth !== 'none') {
      const label = `Add ${plural(count, 'power die', 'power dice')} for 1 fatigue`;
      choices.push({ key: 'add-die', label, action: { type: 'add-die' }, advised: worth === 'decisive' });
      choices.push(...finerDice(game, attacker));
    }
    const asking = { topic: 'spend', prompt: `How does ${game.nameOf(attacker)} spend the roll?`, routine: 'spend' };
    const { key, prospect, finer } = yield* choose(game, attacker, asking, choices);
    if (!key.startsWith('add-die') || attacker.kind !== 'hero') return prospect;
    const { fatigue, dice } = finer ?? { fatigue: 1, dice: repeat(POWER_DIE, count) };
    spendFatigue(game, attacker, fatigue);
    yield* addDice(game, attack, attacker, dice, `spends ${fatigue} fatigue on the roll`);
  }
}

function withMore(spending: Spending, added: Ranks): Spending {
  return { ...spending, ranks: sumOfRanks(spending.ranks, added), damage: spending.damage + (added.damage ?? 0) };
}

function* land(game: Dungeon, attack: Attack, attacker: Figure, chosen: Spending): Flow {
  const before = addRanks({}, attack.bonus);
  yield* openWindow(game, 'hit', {
    figure: attacker,
    attack,
    victims: chosen.victims,
    spareSurges: chosen.spareSurges,
    spareRange: attack.distance > 0 ? chosen.range - attack.distance : 0,
    shortOfKill: shortOfKill(game, attack, attacker, chosen),
  });
  const added = sumOfRanks(attack.bonus, before, -1);
  const spending = isEmpty(added) ? chosen : withMore(chosen, added);
  const abilities = abilitiesOf(game, spending.ranks);
  for (const { card, rank } of abilities) if (card.onAttack?.hit) yield* card.onAttack.hit(game, attacker, rank);

  for (const figure of spending.victims) {
    if (figure.at === null || attack.spared.includes(figure.id)) continue;
    const { wounds } = arithmeticFor(game, attack, attacker, spending, figure);
    const facts: WindowTable['beingHit'] = { figure, attack, attacker, wounds };
    yield* openWindow(game, 'beingHit', facts);
    if (attack.spared.includes(figure.id)) continue;
    const victim = facts.standIn ?? figure;
    const blow = yield* strike(game, attack, attacker, spending, victim);
    const stands = (): boolean => victim.at !== null && !attack.killed.includes(victim.id);
    if (stands()) yield* openWindow(game, 'damaged', { figure: victim, damage: blow.damage });
    for (const { card, rank } of abilities)
      if (card.onAttack?.struck && blow.damage > 0 && stands() && !game.isImmune(victim, card.id))
        yield* card.onAttack.struck(game, blow, rank);
    yield* openWindow(game, 'struck', { figure: victim, blow });
  }
}

function* strike(game: Dungeon, attack: Attack, attacker: Figure, spending: Spending, victim: Figure): Flow<Blow> {
  const { ranks } = spending;
  const { damage, armor, pierce, wounds } = arithmeticFor(game, attack, attacker, spending, victim);
  const harm = { cause: 'attack', name: game.nameOf(attacker), by: attacker, direct: (ranks.direct ?? 0) > 0, attack };
  if (!game.quiet) {
    const bought = describeRanks(game.content, spending.bought);
    game.emit({
      type: 'struck',
      figure: victim.id,
      by: attacker.id,
      wounds,
      // A named monster's abilities are the overlord's secret.
      keywords: attacker.kind === 'monster' && attacker.name ? [] : ranksIn(ranks).map(([keyword]) => keyword),
      text: `${harm.name} hits ${game.nameOf(victim)}${wounds === 0 && !ranks.slay ? ', to no effect' : ''}.`,
      detail: `${damage} damage − ${armor} armor${pierce > 0 ? ` + Pierce ${pierce}` : ''} = ${plural(wounds, 'wound')}${bought && `. Surges bought ${bought}`}`,
    });
  }
  const blow = { attack, attacker, victim, damage, wounds: 0, ranks };
  if (ranks.slay && victim.kind !== 'familiar') yield* kill(game, victim, harm);
  else blow.wounds = (yield* wound(game, victim, wounds, harm)).lost;
  return blow;
}
