import { drawAmong, type Flow } from '../../../../kernel/flow';
import { must } from '../../../../kernel/lists';
import type { Item } from '../../model/warband';
import { profileCard, withRole } from '../band';
import type { Camp } from '../camp';
import { freshItem, itemName, namesSpell } from '../items';
import { FINDS, type Find, LOOT, type Loot } from '../tables';
import { figureOf, isCrypt } from './account';

const CAPTAINS_SHARE = 0.1;

const LOOT_NAMES: Readonly<Record<Loot, string>> = {
  potion: 'potions',
  scroll: 'scrolls',
  arms: 'a magic weapon or armour',
  item: 'a magic item',
  grimoire: 'a grimoire',
};

/** About what one is worth to a warband, in gold crowns. */
const LOOT_WORTH: Readonly<Record<Loot, number>> = { potion: 60, scroll: 100, arms: 200, item: 200, grimoire: 250 };

const findAt = (roll: number): Find => must(FINDS[roll - 1], 'a row of the treasure table');

function worthAt(roll: number): number {
  const { gold, loot, count = 1 } = findAt(roll);
  return loot ? gold + count * LOOT_WORTH[loot] : gold * 10.5;
}

function describe(roll: number): string {
  const { gold, loot, count } = findAt(roll);
  return `${roll}: ${loot ? `${count ? `${count} ` : ''}${LOOT_NAMES[loot]} and ${gold}gc` : `d20 × ${gold}gc`}`;
}

export const randomSpell = ({ cards }: Camp): Flow<string> => drawAmong('spell', Object.keys(cards.spells));

function* rollLoot(camp: Camp, loot: Loot): Flow<Item> {
  const id =
    loot === 'scroll' || loot === 'grimoire' ? loot : must(LOOT[loot][(yield* camp.roll('Find')) - 1], 'a find');
  return freshItem(camp.cards, id, namesSpell(id) ? yield* randomSpell(camp) : undefined);
}

/** Opens one treasure, and returns the gold in it. */
function* open(camp: Camp, roll: number): Flow<number> {
  const { band, cards } = camp;
  const { loot, count = 1, gold: rate } = findAt(roll);
  const gold = loot ? rate : rate * (yield* camp.roll('Gold'));
  const items: Item[] = [];
  while (loot && items.length < count) items.push(yield* rollLoot(camp, loot));
  band.gold += gold;
  band.vault.push(...items.map((item) => ({ ...item })));
  const found = [`${gold}gc`, ...items.map((item) => itemName(cards, item))].join(', ');
  camp.tell({ text: `Found by ${band.name}: ${found}.`, roll, detail: describe(roll), tone: 'good', items });
  return gold;
}

function* rollAgain(camp: Camp, rolls: number[]): Flow {
  const picks = rolls
    .map((roll, index) => ({ key: `${index}`, label: describe(roll), value: index }))
    .sort((a, b) => worthAt(rolls[a.value] ?? 1) - worthAt(rolls[b.value] ?? 1));
  const index = yield* camp.choose(
    'reroll-treasure',
    'Which treasure do you roll again? You can keep either result.',
    picks,
  );
  const both = new Set([must(rolls[index], 'a roll'), yield* camp.roll('Treasure')]);
  const results = [...both]
    .sort((a, b) => worthAt(b) - worthAt(a))
    .map((roll) => ({ key: `${roll}`, label: describe(roll), value: roll }));
  rolls[index] = yield* camp.choose('keep-treasure', 'Which result do you keep?', results);
}

/** Returns the gold found. */
function* searchTreasury(camp: Camp): Flow<number> {
  const { band, cards } = camp;
  if (
    !(yield* camp.agree(
      'treasury',
      'Force another of the Treasury’s vaults?',
      ['Force it', 'Leave it shut'],
      true,
      'upkeep',
    ))
  )
    return 0;
  const roll = yield* camp.roll('Treasury');
  if (roll === 20) {
    camp.tell({ text: 'The Treasury gives up a treasure.', roll, tone: 'good' });
    return yield* open(camp, yield* camp.roll('Treasure'));
  }
  if (roll > 1) {
    const gold = roll === 19 ? 100 : roll;
    band.gold += gold;
    camp.tell({ text: `The Treasury gives up ${gold}gc.`, roll, tone: 'good' });
    return gold;
  }
  const fit = band.members
    .filter(({ absent }) => !absent)
    .map((member) => ({ key: member.id, label: member.name, value: member, about: { member: member.id } }));
  const worth = ({ value }: (typeof fit)[number]): number =>
    value.role === 'wizard' ? 1000 : (profileCard(cards, value.profile).price ?? 60);
  if (fit.length === 0) return 0;
  const victim = yield* camp.choose(
    'treasury-trap',
    'The vault was trapped. Who misses the next game?',
    fit.sort((a, b) => worth(a) - worth(b)),
  );
  victim.absent = true;
  camp.tell({ text: `A trap in the Treasury keeps ${victim.name} out of the next game.`, roll, tone: 'bad' });
  return 0;
}

function* searchLibrary(camp: Camp): Flow {
  const roll = yield* camp.roll('Library');
  if (roll < 17) {
    camp.tell({ text: 'Nothing in the Library is still legible.', roll });
    return;
  }
  const item = yield* rollLoot(camp, roll === 20 ? 'grimoire' : 'scroll');
  camp.band.vault.push({ ...item });
  camp.tell({ text: `The Library turns up a ${itemName(camp.cards, item)}.`, roll, tone: 'good', items: [item] });
}

function earn(camp: Camp, gold: number, text: string): void {
  camp.band.gold += gold;
  if (gold !== 0) camp.tell({ text, ...(gold > 0 && { tone: 'good' }) });
}

/** The treasure rolls, and what the base brings in. */
export function* runFinds(camp: Camp): Flow {
  const { battle, band, seat } = camp;
  const { secured, rerolls, gold: bounties } = battle.tallyOf(seat);
  if (isCrypt(battle)) return;
  const rolls: number[] = [];
  while (rolls.length < secured) rolls.push(yield* camp.roll('Treasure'));
  for (let used = 0; used < rerolls && secured > 0; used++) yield* rollAgain(camp, rolls);
  let found = 0;
  for (const roll of rolls) found += yield* open(camp, roll);
  if (band.base === 'treasury') found += yield* searchTreasury(camp);
  if (band.base === 'library') yield* searchLibrary(camp);
  if (band.base === 'brewery') earn(camp, 10, 'The Brewery earns 10gc.');
  earn(camp, bounties, `Bounties bring in ${bounties}gc.`);
  const captain = withRole(band, 'captain');
  const share = Math.floor(found * CAPTAINS_SHARE);
  if (captain && figureOf(battle, seat, captain))
    earn(camp, -share, `${captain.name} takes a captain’s share: ${share}gc.`);
}
