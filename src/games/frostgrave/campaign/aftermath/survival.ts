import type { Flow } from '../../../../kernel/flow';
import { countOf, removeOne } from '../../../../kernel/lists';
import type { Item, Member } from '../../model/warband';
import { rowFor } from '../../rules/dice';
import { owns } from '../bases';
import type { Camp } from '../camp';
import { mostInjuries } from '../member-faults';
import { CASTER_SURVIVAL, type Fate, INJURIES, SOLDIER_SURVIVAL } from '../tables';
import { type Account, figureOf, isCrypt, type Returned } from './account';
import { itemOf, stowAway } from './belongings';
import { bringHorsesHome } from './horses';

const FATES: Readonly<Record<Fate, string>> = {
  dead: 'is dead',
  injured: 'has a permanent injury',
  wounded: 'is badly wounded, and will miss the next game',
  'close-call': 'has a close call, and loses everything carried',
  recovered: 'makes a full recovery',
};

const fateAt = ({ role }: Member, roll: number): Fate =>
  rowFor(role === 'soldier' ? SOLDIER_SURVIVAL : CASTER_SURVIVAL, roll).fate;

/** A wizard or a captain may add 1. That is a real question only where it trades one loss for another. */
function* withLuck(camp: Camp, member: Member, roll: number): Flow<number> {
  const [plain, raised] = [fateAt(member, roll), fateAt(member, roll + 1)];
  if (plain === raised || (member.role !== 'wizard' && member.role !== 'captain')) return 0;
  if (plain === 'dead' || raised === 'recovered') return 1;
  const prompt = `On ${roll}, ${member.name} ${FATES[plain]}. Add 1, so that ${member.name} ${FATES[raised]}?`;
  const hasLittle = member.items.every(({ id }) => (camp.cards.gear[id]?.price ?? 0) <= 50);
  const isSafe = member.role === 'wizard' && owns(camp.band, 'sarcophagus-of-healing');
  return Number(
    yield* camp.agree(
      'survival-bonus',
      prompt,
      ['Add 1', `Keep the ${roll}`],
      plain === 'injured' || (hasLittle && !isSafe),
    ),
  );
}

function* rollSurvival(camp: Camp, member: Member, bonus: number): Flow<{ roll: number; detail: string }> {
  const label = `Survival: ${member.name}`;
  const parts = bonus === 0 ? [] : [{ name: 'Cause of the fall', amount: bonus }];
  let roll = yield* camp.roll(label, parts);
  const notes = [`Rolled ${roll - bonus}${bonus === 0 ? '' : ` + ${bonus} for the cause of the fall`}`];
  if (member.effects.includes('order-of-the-gallows') && fateAt(member, roll) !== 'recovered') {
    const prompt = `On ${roll}, ${member.name} ${FATES[fateAt(member, roll)]}. Roll again, and keep the second roll?`;
    if (
      fateAt(member, roll) === 'dead' ||
      (yield* camp.agree('gallows', prompt, ['Roll again', `Keep the ${roll}`], false))
    ) {
      roll = yield* camp.roll(label, parts);
      notes.push(`rolled again for the Order of the Gallows: ${roll}`);
    }
  }
  const luck = yield* withLuck(camp, member, roll);
  if (luck > 0) notes.push(`and 1 added as a ${member.role} may`);
  return { roll: roll + luck, detail: notes.join(', ') };
}

export const isBlind = ({ effects }: Member): boolean => countOf(effects, 'lost-eye') > 1;

function* injure(camp: Camp, member: Member): Flow {
  for (;;) {
    const roll = yield* camp.roll(`Injury: ${member.name}`);
    const { id } = rowFor(INJURIES, roll);
    if (countOf(member.effects, id) >= mostInjuries(member, id)) continue;
    member.effects.push(id);
    const again = countOf(member.effects, id) > 1 ? ', for the second time' : '';
    const blind = isBlind(member) ? ' Blindness is the end, unless it is cured now.' : '';
    camp.tell({ text: `${member.name}: ${camp.battle.effect(id).name}${again}.${blind}`, roll, tone: 'bad' });
    return;
  }
}

function* survive(camp: Camp, account: Account, member: Member, figure: Returned, leftBehind: Item[]): Flow {
  const { roll, detail } = yield* rollSurvival(camp, member, figure.survival ?? 0);
  const fate = fateAt(member, roll);
  if (fate === 'wounded' && member.role === 'wizard' && owns(camp.band, 'sarcophagus-of-healing')) {
    camp.tell({
      text: `${member.name} is badly wounded, but mends in the Sarcophagus of Healing.`,
      roll,
      detail,
      tone: 'good',
    });
    return;
  }
  camp.tell({ text: `${member.name} ${FATES[fate]}.`, roll, detail, tone: fate === 'recovered' ? 'good' : 'bad' });
  if (fate === 'dead' || fate === 'close-call') member.items = leftBehind;
  if (fate === 'dead') account.dead.push(member.id);
  if (fate === 'wounded') member.absent = true;
  if (fate === 'injured') yield* injure(camp, member);
}

/** Standard gear comes with the profile, so a soldier's lost gun or drunk potion is back by the next game. */
function unpack({ battle, cards, band }: Camp, member: Member, figure: Returned): void {
  // A captain goes into the crypt with its kit, and his own is waiting for him.
  if (!isCrypt(battle)) member.items = [];
  for (const gear of figure.gear) if (!gear.issued && gear.id !== 'horse') stowAway(cards, band, itemOf(gear), member);
  if (figure.fate === 'fell' || !figure.marks.some(({ id }) => id === 'familiar'))
    removeOne(member.effects, 'familiar');
}

export function* runSurvival(camp: Camp, account: Account): Flow {
  const { battle, band, seat } = camp;
  const rider = band.members.find(({ items }) => items.some(({ id }) => id === 'horse'));
  band.games++;
  if (!isCrypt(battle)) {
    delete band.improved;
    for (const member of band.members) delete member.absent;
    for (const item of band.vault) delete item.lame;
  }
  for (const member of [...band.members]) {
    const figure = figureOf(battle, seat, member);
    if (!figure) continue;
    const leftBehind = isCrypt(battle) ? [...member.items] : [];
    unpack(camp, member, figure);
    if (figure.fate === 'fell') yield* survive(camp, account, member, figure, leftBehind);
    if (figure.fate !== 'deserted') continue;
    band.members = band.members.filter((other) => other !== member && other.master !== member.id);
    camp.tell({ text: `${member.name} has quit the warband for good.`, tone: 'bad' });
  }
  yield* bringHorsesHome(
    camp,
    rider && band.members.includes(rider) && !account.dead.includes(rider.id) ? rider : undefined,
  );
}
