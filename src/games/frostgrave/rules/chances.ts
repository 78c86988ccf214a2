const SIDES = 20;

/** One side's blow, in numbers alone. */
export interface Blow {
  /** Added to the die. */
  bonus: number;
  damage: number;
  /** The target's. */
  armour: number;
  times: number;
}

export interface Contest {
  /** A tie hits, as in a fight. */
  ties: boolean;
  criticals: boolean;
}

export interface Odds {
  hit: number;
  /** The chance of each amount of damage, from 0, which includes the misses. */
  damage: number[];
}

/** Whether a blow lands. With critical hits a natural 20 beats any total but another natural 20, which ties with it. */
export function lands(die: number, bonus: number, otherDie: number, otherBonus: number, rules: Contest): boolean {
  if (rules.criticals && (die === SIDES || otherDie === SIDES))
    return die === SIDES && (otherDie < SIDES || rules.ties);
  return die + bonus + (rules.ties ? 1 : 0) > otherDie + otherBonus;
}

export function damageOf({ bonus, damage, armour, times }: Blow, die: number, criticals: boolean): number {
  return Math.max(0, die + bonus + damage - armour) * times * (criticals && die === SIDES ? 2 : 1);
}

/** How many of the other side's faces one face beats. */
function facesBeaten(die: number, bonus: number, otherBonus: number, rules: Contest): number {
  if (!rules.criticals) return Math.max(0, Math.min(SIDES, Math.ceil(die + bonus - otherBonus) - (rules.ties ? 0 : 1)));
  let beaten = 0;
  for (let other = 1; other <= SIDES; other++) if (lands(die, bonus, other, otherBonus, rules)) beaten++;
  return beaten;
}

/** Counts all 400 pairs of faces. */
export function strikeOdds(blow: Blow, otherBonus: number, rules: Contest): Odds {
  const ways = [SIDES * SIDES];
  let hits = 0;
  for (let die = 1; die <= SIDES; die++) {
    const landed = facesBeaten(die, blow.bonus, otherBonus, rules);
    const amount = landed === 0 ? 0 : damageOf(blow, die, rules.criticals);
    while (ways.length <= amount) ways.push(0);
    ways[0] = (ways[0] ?? 0) - landed;
    ways[amount] = (ways[amount] ?? 0) + landed;
    hits += landed;
  }
  return { hit: hits / SIDES ** 2, damage: ways.map((count) => count / SIDES ** 2) };
}

export const meanOf = ({ damage }: Odds): number => damage.reduce((sum, chance, amount) => sum + chance * amount, 0);

export const atLeast = ({ damage }: Odds, amount: number): number =>
  damage.slice(amount).reduce((sum, chance) => sum + chance, 0);

/** The chance that a die and a bonus reach a number. */
export function chanceToReach(needs: number, bonus: number): number {
  return Math.max(0, Math.min(SIDES, SIDES + 1 + bonus - needs)) / SIDES;
}

/** What a casting roll that falls short costs its caster. */
export function backlash(missedBy: number): number {
  return missedBy >= 20 ? 5 : missedBy >= 10 ? 2 : missedBy >= 5 ? 1 : 0;
}

export interface Spellwork {
  number: number;
  bonus: number;
  /** The most Health that the caster will spend, and then only as much as makes it work. */
  empower?: number;
  /** The target's Will, if it may resist. */
  will?: number;
}

export interface SpellOdds {
  cast: number;
  /** It is cast and not resisted. */
  works: number;
  /** The chance of the caster losing each amount of Health, by failure or by empowering. */
  cost: number[];
}

export function spellOdds({ number, bonus, empower = 0, will }: Spellwork): SpellOdds {
  const ways = { cast: 0, works: 0, cost: [0] };
  for (let die = 1; die <= SIDES; die++) {
    const short = Math.max(0, number - die - bonus);
    const cost = short <= empower ? short : backlash(short);
    while (ways.cost.length <= cost) ways.cost.push(0);
    ways.cost[cost] = (ways.cost[cost] ?? 0) + 1;
    if (short > empower) continue;
    ways.cast++;
    ways.works += SIDES - (will === undefined ? 0 : Math.round(SIDES * chanceToReach(die + bonus + short + 1, will)));
  }
  return { cast: ways.cast / SIDES, works: ways.works / SIDES ** 2, cost: ways.cost.map((count) => count / SIDES) };
}
