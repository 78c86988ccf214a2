import { SWITCH_NAMES } from '../../../../games/frostgrave/campaign/faults';
import { statName, statsIn } from '../../../../games/frostgrave/campaign/profile';
import { PENALTIES } from '../../../../games/frostgrave/campaign/schools';
import type {
  Card,
  EffectCard,
  GearCard,
  Melee,
  Missile,
  Profile,
  SpellCard,
} from '../../../../games/frostgrave/model/cards';
import { type Item, STATS, type StatName, type Stats } from '../../../../games/frostgrave/model/warband';
import { countOf, unique } from '../../../../kernel/lists';
import { plural, signed } from '../../../../kernel/words';
import { content } from '../in-use';

const present = (...parts: (string | false | 0 | undefined)[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

/** Each different name once, with how many there are of it. */
export const counted = (names: readonly string[]): string[] =>
  unique(names).map((name) => (countOf(names, name) > 1 ? `${name} ×${countOf(names, name)}` : name));

export const gearName = (id: string): string => content.gear[id]?.name ?? id;
export const effectName = (id: string): string => content.effects[id]?.name ?? id;

/** Fight, Shoot and Will are added to a die, so they carry their sign. */
export const statValue = (stat: StatName, value: number): string =>
  ['fight', 'shoot', 'will'].includes(stat) ? signed(value) : `${value}`;

export const STAT_MEANINGS: Readonly<Record<StatName, string>> = {
  move: 'The inches that a move covers. A second move covers half.',
  fight: 'Added to the die in a fight, and to avoid a shot.',
  shoot: 'Added to the die when shooting.',
  armour: 'Taken off the total of an attack that hits. The rest is damage.',
  will: 'Added to the die to resist a spell.',
  health: 'The damage that takes the figure out of the game.',
};

export const statsText = (stats: Stats): string =>
  STATS.map((stat) => `${statName(stat)} ${statValue(stat, stats[stat])}`).join(', ');

function gainsText(gives: Partial<Stats> = {}): string | undefined {
  const gains = statsIn(gives).map((stat) => `${signed(gives[stat] ?? 0)} ${statName(stat)}`);
  return gains.length > 0 ? `${gains.join(', ')}.` : undefined;
}

function meleeText({ damage, fight }: Melee): string {
  const changes = present(fight && `${signed(fight)} Fight`, damage && `${signed(damage)} damage`);
  return `Hand to hand: ${changes.join(', ') || 'normal damage'}.`;
}

function missileText({ range, damage, shoot, reloads, spread }: Missile): string {
  const changes = present(shoot && `${signed(shoot)} Shoot`, damage && `${signed(damage)} damage`);
  return present(
    `${[`Range ${range}″`, ...changes].join(', ')}.`,
    reloads && 'Takes an action to reload.',
    spread && `Also shoots at everyone within ${spread}″ of the target.`,
  ).join(' ');
}

export const needsText = ({ needs }: Card): string | undefined =>
  needs && `Needs the rules for ${SWITCH_NAMES[needs]}.`;

const CATEGORIES: Readonly<Record<SpellCard['category'], string>> = {
  self: 'Self only',
  touch: 'Touch',
  sight: 'Line of sight',
  area: 'Area effect',
  'out-of-game': 'Out of game',
};

export function spellReach({ category, alsoOutOfGame, casting }: SpellCard): string {
  const reach = present(CATEGORIES[category], casting?.range && `${casting.range}″`, alsoOutOfGame && 'or out of game');
  return `${reach.join(', ')}${casting?.will ? '. Will resists' : ''}`;
}

export const spellText = ({ text }: SpellCard): string[] => present(text);

export const penaltyText = (alignment: keyof typeof PENALTIES): string =>
  alignment === 'own' ? 'own school' : `${alignment}, +${PENALTIES[alignment]}`;

export function gearText(card: GearCard): string[] {
  const { melee, missile, gives, power, enchanted, text } = card;
  return present(
    missile && missileText(missile),
    melee && meleeText(melee),
    gainsText(gives),
    power && `${plural(power, 'point')} of power.`,
    text,
    enchanted && (melee ?? missile) && 'Its attacks are magic.',
  );
}

export function effectText({ gives, replaces, text }: EffectCard): string[] {
  const replaced = statsIn(replaces ?? {}).map(
    (stat) => `${statName(stat)} becomes ${statValue(stat, replaces?.[stat] ?? 0)}.`,
  );
  return present(...replaced, gainsText(gives), text);
}

/** Effects that belong to a card, each under its name. */
export const namedEffects = (ids: readonly string[] = []): string[] =>
  ids.flatMap((id) => {
    const effect = content.effects[id];
    return effect ? `${effect.name}: ${effectText(effect).join(' ')}` : [];
  });

/** What sets one item apart from others of its card. */
export function itemText({ id, spell, upgrades, arrows = [], lame }: Item): string[] {
  const held = spell ? content.spells[spell] : undefined;
  return present(
    held && `${held.name}: ${spellText(held).join(' ')}`,
    id === 'scroll' && held?.category === 'out-of-game' && 'It is read before or after a game, even from the vault.',
    ...namedEffects(upgrades),
    arrows.length > 0 && `Holds: ${counted(arrows.map(gearName)).join(', ')}.`,
    lame && 'Lame: it misses the next game.',
  );
}

export function profileText({ gear = [], traits, text, bounty }: Profile): string[] {
  return present(
    gear.length > 0 && `${gear.map(gearName).join(', ')}.`,
    text,
    ...namedEffects(traits),
    bounty && `Killing it earns ${bounty}gc.`,
  );
}
