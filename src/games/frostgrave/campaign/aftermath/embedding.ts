import type { Flow } from '../../../../kernel/flow';
import type { GearCard } from '../../model/cards';
import type { Member } from '../../model/warband';
import type { Pick } from '../../rules/asking';
import { useOf } from '../appraisal';
import { type Cards, gearCard, knows } from '../band';
import type { Camp } from '../camp';
import { standardGear } from '../carrying';
import { figureOf } from './account';
import { stowAway } from './belongings';

interface Piece {
  owner: Member;
  plain: GearCard;
  magic: GearCard;
  /** The spell that must be cast first, unless it was in force as the game ended. */
  first?: string;
}

/** What Enchant Weapon or Enchant Armour makes of a plain piece. Guns and magic gear have no such form. */
function magicForm(cards: Cards, { id, kind }: GearCard): GearCard | undefined {
  return kind === 'armour' ? cards.gear[`${id}-1`] : (cards.gear[`${id}-fight-1`] ?? cards.gear[`${id}-shoot-1`]);
}

function piecesOf({ battle, cards, band, seat }: Camp, owner: Member, used: ReadonlySet<string>): Piece[] {
  const figure = figureOf(battle, seat, owner);
  const owned = new Set([...owner.items.map(({ id }) => gearCard(cards, id)), ...standardGear(cards, owner)]);
  return [...owned].flatMap((plain) => {
    const magic = magicForm(cards, plain);
    const spell = plain.kind === 'armour' ? 'enchant-armour' : 'enchant-weapon';
    const isOn = (ref?: string): boolean =>
      ref ? figure?.gear.find(({ key }) => key === ref)?.id === plain.id : plain.make !== 'shield';
    if (!magic || used.has(`${owner.id}:${plain.id}`)) return [];
    if (figure?.marks.some(({ id, ref }) => id === spell && isOn(ref))) return { owner, plain, magic };
    return knows(band, spell) ? { owner, plain, magic, first: spell } : [];
  });
}

/** `used` holds the pieces that have been enchanted for good since this game. */
export function* embedEnchantment(camp: Camp, caster: Member, living: readonly Member[], used: Set<string>): Flow {
  const { cards, band } = camp;
  const appeal = ({ owner, magic, first }: Piece): number =>
    (first ? 0 : 100) + useOf(cards, band, owner, { id: magic.id }) + magic.price / 1000;
  const picks = living
    .flatMap((owner) => piecesOf(camp, owner, used))
    .sort((a, b) => appeal(b) - appeal(a))
    .map(
      (piece): Pick<Piece> => ({
        key: `${piece.owner.id}:${piece.plain.id}`,
        label: `${piece.owner.name}’s ${piece.plain.name.toLowerCase()}${piece.first ? '' : ', already enchanted'}`,
        value: piece,
        about: { member: piece.owner.id, item: { id: piece.magic.id } },
      }),
    );
  if (picks.length === 0) return;
  const { owner, plain, magic, first } = yield* camp.choose(
    'embed-enchantment',
    `What does ${caster.name} try to enchant for good?`,
    picks,
  );
  if (first && !(yield* camp.cast(caster, first)).worked) return;
  const casting = yield* camp.cast(caster, 'embed-enchantment');
  if (!casting.worked) return;
  used.add(`${owner.id}:${plain.id}`);
  const own = owner.items.find(({ id }) => id === plain.id);
  owner.items = owner.items.filter((item) => item !== own);
  stowAway(cards, band, { id: magic.id }, owner);
  camp.worked(casting, `${caster.name} makes ${owner.name}’s ${plain.name.toLowerCase()} magic for good.`, [
    { id: magic.id },
  ]);
}
