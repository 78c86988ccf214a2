import { unique } from '../../../../kernel/lists';
import type { Member, StatName } from '../../model/warband';
import { allItems, effectsOfKind, knows, LEVEL_COST, levelsToSpend, spellName, withRole, wizardOf } from '../band';
import { CAPTAIN_LEVELS, levelsInGains, statName, statsIn, statsOf, WIZARD_CAPS } from '../profile';
import { castingNumber, LOWEST_CASTING_NUMBER } from '../schools';
import type { Counter, Dealing } from './dealing';

type Climber = Pick<Member, 'experience' | 'level'>;

function whyNoLevel(climber: Climber): string | undefined {
  const short = ((climber.level ?? 0) + 1) * LEVEL_COST - (climber.experience ?? 0);
  return levelsToSpend(climber) > 0 ? undefined : `The next level is ${short} experience away.`;
}

const raise = (member: Member, stat: StatName): void => void (member.gains[stat] = (member.gains[stat] ?? 0) + 1);

/** One of the wizard's levels, spent on the stat or spell that `card` names. */
function wizardLevel({ band }: Counter, dealing: Omit<Dealing, 'key' | 'price'> & { card: string }): Dealing {
  const { kind, card } = dealing;
  const isRepeat = band.improved?.includes(card);
  return {
    ...dealing,
    key: `${kind}:${card}`,
    price: 0,
    barred:
      dealing.barred ??
      whyNoLevel(band) ??
      (isRepeat ? 'Each stat and spell improves only once after a game.' : undefined),
    effect(input) {
      dealing.effect(input);
      band.level++;
      if (kind !== 'learn') band.improved = [...(band.improved ?? []), card];
    },
  };
}

function wizardLevels(counter: Counter): Dealing[] {
  const { cards, band } = counter;
  const wizard = wizardOf(band);
  const stats = statsOf(cards, band, wizard);
  const grimoires = allItems(band).filter(({ id }) => id === 'grimoire');
  const unlearned = unique(grimoires.flatMap(({ spell }) => (spell && !knows(band, spell) ? spell : [])));
  return [
    ...statsIn(WIZARD_CAPS).map((stat) =>
      wizardLevel(counter, {
        kind: 'improve',
        card: stat,
        label: `+1 ${statName(stat)}`,
        barred:
          stats[stat] >= (WIZARD_CAPS[stat] ?? 0) ? `${statName(stat)} is at its cap of ${stats[stat]}.` : undefined,
        effect: () => raise(wizard, stat),
      }),
    ),
    ...Object.entries(band.spells).map(([spell, lowered]) => {
      const number = castingNumber(cards, band, spell);
      return wizardLevel(counter, {
        kind: 'practise',
        card: spell,
        label: `Cast ${spellName(cards, spell)} on ${number - 1}`,
        barred: number <= LOWEST_CASTING_NUMBER ? `No casting number goes below ${LOWEST_CASTING_NUMBER}.` : undefined,
        effect: () => void (band.spells[spell] = lowered + 1),
      });
    }),
    ...unlearned.map((spell) =>
      wizardLevel(counter, {
        kind: 'learn',
        card: spell,
        label: `Learn ${spellName(cards, spell)}`,
        effect: () => void (band.spells[spell] = 0),
      }),
    ),
  ];
}

function captainLevels({ cards }: Counter, captain: Member): Dealing[] {
  const level = (card: string, gain: string, effect: () => void, barred?: string): Dealing => ({
    key: `promote:${card}`,
    kind: 'promote',
    label: `${captain.name}: ${gain}`,
    price: 0,
    barred: barred ?? whyNoLevel(captain),
    member: captain.id,
    card,
    effect() {
      effect();
      captain.level = (captain.level ?? 0) + 1;
    },
  });
  const isAtMost = (stat: StatName): boolean =>
    levelsInGains({ ...captain.gains, [stat]: (captain.gains[stat] ?? 0) + 1 }) === undefined;
  return [
    ...statsIn(CAPTAIN_LEVELS).map((stat) =>
      level(
        stat,
        `+1 ${statName(stat)}`,
        () => raise(captain, stat),
        isAtMost(stat) ? `A captain's ${statName(stat)} goes no higher.` : undefined,
      ),
    ),
    ...effectsOfKind(cards, 'trick')
      .filter(({ id }) => !captain.effects.includes(id))
      .map(({ id, name }) => level(id, name, () => captain.effects.push(id))),
  ];
}

export function levelDealings(counter: Counter): Dealing[] {
  const captain = withRole(counter.band, 'captain');
  return [...wizardLevels(counter), ...(captain ? captainLevels(counter, captain) : [])];
}
