import type { Seat } from '../../../kernel/decision';
import { must } from '../../../kernel/lists';
import { statsOf } from '../campaign/profile';
import { castingNumber } from '../campaign/schools';
import type { Figure } from '../model/state';
import type { Member } from '../model/warband';
import type { Battle } from './battle';
import { newFigure } from './spawn';

/** The figure of one member of a warband. */
export function figureFor(battle: Battle, seat: Seat, member: Member): Figure {
  const { content } = battle;
  const band = must(battle.state.bands[seat], `the warband of ${seat}`);
  const { id, name, role, profile, items, effects } = member;
  const casts = role === 'wizard' || role === 'apprentice';
  const spells = Object.fromEntries(
    Object.keys(band.spells).map((spell) => [spell, castingNumber(content, band, spell)]),
  );
  const figure = newFigure(battle, profile, {
    seat,
    name,
    role,
    member: id,
    items,
    stats: statsOf(content, band, member),
    marks: effects.map((effect) => ({ id: effect })),
    ...(casts && { spells }),
  });
  for (const gear of figure.gear) if (battle.gearCard(gear).kind === 'horse') gear.owner = seat;
  return figure;
}

/** Stands every member who is fit to go in the reserve. */
export function muster(battle: Battle, seat: Seat): void {
  for (const member of battle.state.bands[seat]?.members ?? [])
    if (!member.absent) battle.field.reserve.push(figureFor(battle, seat, member));
}
