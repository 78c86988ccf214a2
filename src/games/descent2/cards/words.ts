import { type Flow, NOTHING } from '../../../kernel/flow';
import { must, sumBy } from '../../../kernel/lists';
import { capitalised, idOf } from '../../../kernel/words';
import type { Aim, Attack, Deed, Effect, Power, Quest, Reaction, Scene, Surge, Weapon, Windows } from '../model/powers';
import type { Condition, DieId, Figure } from '../model/state';
import { type Arms, attackAims, planAttack, type Shaping, weaponsOf, whyNotTarget } from '../rules/aiming';
import { chooseAmount } from '../rules/asking';
import { resolveAttack } from '../rules/attack';
import { bestRerollGain, rerollOne } from '../rules/dice';
import { cellOf, healthLeft, seatOf, staminaLeft } from '../rules/figures';
import { heal } from '../rules/harm';
import { damageComing, gainFrom, showsMiss } from '../rules/surges';

export type Doing = Omit<Deed, 'id' | 'label'> & { label?: string };
export type Rules = Partial<Omit<Power, 'deeds'>> & { deeds?: readonly Doing[] };

export function power(kind: Power['kind'], name: string, text: string, { deeds, ...rules }: Rules = {}): Power {
  const id = rules.id ?? idOf(name);
  const named = deeds?.map(
    (deed, index): Deed => ({
      ...deed,
      id: index === 0 ? id : `${id}/${index}`,
      card: id,
      label: deed.label ? `${name}: ${deed.label}` : name,
    }),
  );
  return { id, name, kind, text, origin: 'printed', ...rules, ...(named && { deeds: named }) };
}

/** A lasting effect, which a mark names. */
export const effect = (id: string, name: string, text: string, rules: Rules = {}): Power =>
  power('effect', name, text, { id, always: true, ...rules });

export const skillsOf =
  (calling: string) =>
  (name: string, xp: number, text: string, rules: Rules = {}): Power =>
    power('skill', name, text, { calling, xp, ...rules });

export function on<W extends keyof Windows>(window: W, reaction: Omit<Reaction<W>, 'window'>): Reaction {
  const whole: Reaction<W> = { window, ...reaction };
  return whole;
}

const DICE: Readonly<Record<string, DieId>> = { B: 'blue', R: 'red', Y: 'yellow', G: 'green' };
export const dice = (letters: string): DieId[] => Array.from(letters, (letter) => must(DICE[letter], 'a die'));

export const plus = (damage: number, cost = 1): Surge => ({ cost, text: `+${damage} damage`, damage });
export const further = (range: number): Surge => ({ cost: 1, text: `+${range} range`, range });
export const piercing = (pierce: number): Surge => ({ cost: 1, text: `Pierce ${pierce}`, pierce });
export const blasting = (cost = 1): Surge => ({ cost, text: 'Blast', blast: true });
export const FURTHER_AND_HARDER: Surge = { cost: 1, text: '+1 range and +1 damage', range: 1, damage: 1 };

const VERBS: Readonly<Record<Condition, string>> = {
  poisoned: 'poison',
  diseased: 'disease',
  immobilized: 'immobilize',
  stunned: 'stun',
  bleeding: 'bleed',
};
export const inflicting = (condition: Condition): Surge => ({
  cost: 1,
  text: capitalised(VERBS[condition]),
  condition,
});

export const mending = (amount: number, text = `Recover ${amount} damage`): Surge => ({
  cost: 1,
  text,
  worth: ({ attacker }) => 0.9 * Math.min(amount, attacker.damage),
  after: ({ attacker }, game) => heal(game, attacker, amount),
});

export type Arming = Pick<Weapon, 'reach' | 'pierce' | 'range'> & Rules;

/** `kind` is as "melee 2 blade staff": the attack type, the hands and the traits. */
export function weapon(
  name: string,
  kind: string,
  letters: string,
  surges: readonly Surge[],
  text = '',
  { reach, pierce, range, ...rules }: Arming = {},
): Power {
  const [type, hands, ...traits] = kind.split(' ');
  const id = rules.id ?? idOf(name);
  const arm: Weapon = {
    id,
    name,
    type: type === 'melee' ? 'melee' : 'ranged',
    dice: dice(letters),
    traits,
    hands: Number(hands),
    surges,
    ...(reach && { reach }),
    ...(pierce && { pierce }),
    ...(range && { range }),
  };
  return power('item', name, text, { weapon: arm, traits, slot: hands === '2' ? 'two-hands' : 'one-hand', ...rules });
}

export const isMelee: Arms = ({ type }) => type === 'melee';
export const withTrait =
  (...wanted: string[]): Arms =>
  ({ traits }) =>
    wanted.some((trait) => traits.includes(trait));
export const isWith =
  (id: string) =>
  ({ attack }: { attack: Attack }): boolean =>
    attack.weapon.id === id;
export const targetOf = ({ figure }: Aim): Figure => must(figure, 'a target');
export const isExhausted = (figure: Figure, card: string): boolean => figure.exhausted.includes(card);
export const holds = (figure: Figure, card: string): boolean => figure.cards.includes(card);

/** What a fatigue is worth, in damage. It is dear when little is left. */
export const strainOf = (game: Scene, figure: Figure, fatigue: number): number =>
  fatigue * (staminaLeft(game, figure) - fatigue >= 2 ? 0.4 : 0.7);

/** What healing some figures is worth, in damage. */
export function careWorth(game: Scene, figures: readonly Figure[], amount: number): number {
  return sumBy(figures, (figure) =>
    figure.kind !== 'hero'
      ? 0
      : figure.down
        ? 4 + amount
        : Math.min(amount, figure.damage) * (healthLeft(game, figure) <= 5 ? 1.1 : 0.7),
  );
}

export function* healAll(game: Quest, figures: readonly Figure[], amount: number, card?: string): Flow {
  for (const figure of figures) yield* heal(game, figure, amount, card);
}

export interface Striking extends Omit<Doing, 'run'> {
  allows?: Arms;
  shaping?: Shaping | ((me: Figure, game: Scene, aim: Aim) => Shaping);
  /** Whom the one roll is against, if not the figure aimed at. */
  targets?: (aim: Aim, me: Figure, game: Scene) => readonly Figure[];
  then?: (attack: Attack, me: Figure, game: Quest) => Effect;
}

/** An action that is one attack. */
export function strike({ allows, shaping, targets, then, ...deed }: Striking): Doing {
  const plan = (aim: Aim, me: Figure, game: Scene): Attack =>
    planAttack(
      game,
      me,
      aim,
      typeof shaping === 'function' ? shaping(me, game, aim) : shaping,
      targets?.(aim, me, game),
    );
  return {
    action: true,
    attacks: true,
    plan,
    aims: (me, game) => attackAims(game, me, allows),
    ...deed,
    *run(aim, me, game) {
      const attack = yield* resolveAttack(game, plan(aim, me, game));
      yield* then?.(attack, me, game) ?? NOTHING;
    },
  };
}

/** An action that is one roll against several figures, with no range check. */
export function sweep(
  allows: Arms,
  crowd: (me: Figure, game: Scene) => readonly Figure[],
  deed: Omit<Striking, 'allows' | 'targets'> = {},
): Doing {
  const targets = ({ weapon: arm }: Aim, me: Figure, game: Scene): Figure[] =>
    crowd(me, game).filter((figure) => !whyNotTarget(game, me, figure, must(arm, 'a weapon')));
  return strike({
    targets,
    aims: (me, game) =>
      weaponsOf(game, me)
        .filter(allows)
        .flatMap((arm): Aim[] => {
          const [first] = targets({ key: '', weapon: arm }, me, game);
          return first
            ? [{ key: arm.id, weapon: arm, cell: cellOf(first), ...(arm.type === 'melee' && { from: [cellOf(me)] }) }]
            : [];
        }),
    ...deed,
  });
}

type Rolling = Omit<Reaction<'rolled'>, 'window' | 'run'>;

/** After an attack roll, one more surge. */
export const extraSurge = (
  allows: (attack: Attack, me: Figure, game: Scene) => boolean,
  more: Rolling = { exhaust: true },
): Reaction =>
  on('rolled', {
    ...more,
    when: ({ attack }, me, game) => !showsMiss(game, attack) && allows(attack, me, game),
    advised: ({ attack }, _, game) => gainFrom(game, attack, { surges: attack.surges + 1 }) > 0.5,
    run: ({ attack }) => {
      attack.surges++;
    },
  });

export const isPowerDie = ({ die }: { die: DieId }): boolean => die !== 'blue';

/** After an attack roll, one of some dice is rolled again. */
export const rerolling = (
  allows: (attack: Attack, me: Figure) => boolean,
  isOpen: (rolled: { die: DieId }) => boolean,
  more: Rolling = {},
): Reaction =>
  on('rolled', {
    ...more,
    when: ({ attack }, me, game) =>
      allows(attack, me) && attack.dice.some(isOpen) && (!showsMiss(game, attack) || isOpen({ die: 'blue' })),
    advised: ({ attack }, _, game) =>
      bestRerollGain(game, attack.dice.filter(isOpen)) > ((more.fatigue ?? more.once) ? 0.7 : 0.1),
    run: ({ attack, figure }, _, game) => rerollOne(game, seatOf(game, figure), figure, attack.dice.filter(isOpen)),
  });

type Defending = Partial<Omit<Reaction<'defended'>, 'window' | 'run'>>;

export const wouldBeHurt = ({ attack, victim }: Windows['defended'], game: Scene, least = 1): boolean =>
  damageComing(game, attack, victim) >= least;

/** After a defense roll, more shields. */
export const shielding = (shields: number, more: Defending): Reaction =>
  on('defended', {
    advised: (event, _, game) => wouldBeHurt(event, game, shields),
    ...more,
    run: ({ victim }) => {
      victim.shields += shields;
    },
  });

/** After a defense roll, one of its dice is rolled again, and some shields may be added. */
export const rerollingDefense = (shields: number, more: Defending): Reaction =>
  on('defended', {
    when: ({ victim }) => victim.dice.length > 0,
    advised: (event, _, game) =>
      wouldBeHurt(event, game) && (shields > 0 || bestRerollGain(game, event.victim.dice) > 1),
    ...more,
    *run({ victim, figure }, _, game) {
      yield* rerollOne(game, seatOf(game, figure), figure, victim.dice);
      victim.shields += shields;
    },
  });

/** The same deed, for no action. */
export function freely(deed: Doing): Doing {
  const free = { ...deed };
  delete free.action;
  return free;
}

export const turningToFatigue = (allows: (harm: Windows['harming']) => boolean): Reaction =>
  on('harming', {
    when: (harm, me, game) => harm.amount > 0 && allows(harm) && staminaLeft(game, me) > 0,
    advised: ({ amount }, me, game) => healthLeft(game, me) - amount < 5,
    *run(harm, me, game) {
      const most = Math.min(harm.amount, staminaLeft(game, me));
      const fatigue = yield* chooseAmount(me.id, 'How much becomes fatigue?', 1, most, most);
      me.fatigue += fatigue;
      harm.amount -= fatigue;
    },
  });
