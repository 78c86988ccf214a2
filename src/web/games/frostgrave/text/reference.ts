import { BASES, RESOURCES } from '../../../../games/frostgrave/campaign/bases';
import { schoolName } from '../../../../games/frostgrave/campaign/schools';
import type { Card, EffectCard, GearCard } from '../../../../games/frostgrave/model/cards';
import type { ReferenceEntry } from '../../../shell/game-module';
import { content } from '../in-use';
import { effectText, gearText, needsText, profileText, spellReach, spellText, statsText } from './cards';
import { ruleEntries } from './rules';

const GEAR_SECTIONS: Readonly<Record<GearCard['kind'], string>> = {
  weapon: 'Arms',
  armour: 'Arms',
  arrow: 'Arms',
  potion: 'Potions',
  item: 'Magic items',
  scroll: 'Magic items',
  grimoire: 'Magic items',
  horse: 'Horses',
};

/** What a spell leaves behind is told by the spell. */
const EFFECT_SECTIONS: Readonly<Partial<Record<EffectCard['kind'], string>>> = {
  trait: 'Traits',
  condition: 'Traits',
  injury: 'Injuries',
  trick: 'Captains’ tricks',
  order: 'Knightly orders',
  upgrade: 'Arms',
  training: 'Horses',
  law: 'Special rules',
  marker: 'Special rules',
};

function entry(section: string, card: Card & { price?: number }, lines: readonly string[]): ReferenceEntry {
  const { id, name, origin, price } = card;
  const terms = [price ? `${price}gc.` : '', needsText(card) ?? ''].join(' ').trim();
  return { id, name, section, origin, lines: terms ? [...lines, terms] : lines };
}

/** Every rule and card, for the searchable reference. */
export function referenceEntries(): ReferenceEntry[] {
  const { battles, spells, profiles, gear, effects } = content;
  return [
    ...ruleEntries(),
    ...Object.values(battles).map((card) =>
      entry('Scenarios', card, [card.objective, ...(card.text ? [card.text] : [])]),
    ),
    ...Object.values(spells).map((card) =>
      entry('Spells', card, [
        `${schoolName(card.school)}, cast on ${card.number}. ${spellReach(card)}.`,
        ...spellText(card),
      ]),
    ),
    ...Object.values(profiles).map((card) =>
      entry(card.kind === 'creature' ? 'Creatures' : 'Soldiers', card, [
        `${statsText(card.stats)}.`,
        ...profileText(card),
      ]),
    ),
    ...Object.values(gear).map((card) => entry(GEAR_SECTIONS[card.kind], card, gearText(card))),
    ...[...BASES, ...RESOURCES].map((card) => entry('Bases', card, [card.text])),
    ...Object.values(effects).flatMap((card) => {
      const section = EFFECT_SECTIONS[card.kind];
      return section && !(card.id in battles) ? entry(section, card, effectText(card)) : [];
    }),
  ];
}
