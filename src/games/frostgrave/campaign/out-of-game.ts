import type { Flow } from '../../../kernel/flow';
import type { Part } from '../model/hooks';
import type { Item, Member } from '../model/warband';
import { allItems, discard, knows, spellName } from './band';
import { Camp, type Casting } from './camp';

/** A camp in which one spell comes from a scroll, and so needs no roll. */
class Reading extends Camp {
  /** The spell had a use, so the player was asked. */
  offered = false;

  constructor(
    camp: Camp,
    private readonly scroll: Item,
  ) {
    super(camp.battle, camp.seat, camp.tidings);
  }

  override dieNeeded(caster: Member, spell: string, penalty?: number): number {
    return spell === this.scroll.spell && !this.offered ? 1 : super.dieNeeded(caster, spell, penalty);
  }

  override *cast(caster: Member, spell: string, more?: readonly Part[]): Flow<Casting> {
    if (spell !== this.scroll.spell || this.offered) return yield* super.cast(caster, spell, more);
    this.offered = true;
    const prompt = `Does ${caster.name} read the scroll of ${spellName(this.cards, spell)}? It works once, with no roll.`;
    const worked = yield* this.agree('read-scroll', prompt, ['Read it', 'Keep it'], true);
    if (worked) this.useUp();
    return { worked, margin: 0, detail: 'Read from a scroll' };
  }

  /** Before a game, its bearer's figure has it too. */
  private useUp(): void {
    const { band, battle, seat, scroll } = this;
    const bearer = band.members.find(({ items }) => items.includes(scroll));
    discard(band, scroll);
    const gear =
      battle.field.reserve.find((figure) => bearer && figure.band === seat && figure.member === bearer.id)?.gear ?? [];
    const place = gear.findIndex(({ id, spell }) => id === scroll.id && spell === scroll.spell);
    if (place >= 0) gear.splice(place, 1);
  }
}

/**
 * Each caster has one try at a known spell, and then one scroll of it may be read. `cast` returns true once the
 * warband has had its one use of the spell.
 */
export function* castOutOfGame(
  camp: Camp,
  spell: string,
  casters: readonly Member[],
  cast: (camp: Camp, caster: Member) => Flow<unknown>,
): Flow {
  if (knows(camp.band, spell)) for (const caster of casters) if ((yield* cast(camp, caster)) === true) return;
  const scroll = allItems(camp.band).find((item) => item.id === 'scroll' && item.spell === spell);
  // A spell that can be cast on the table is saved for the table.
  if (!scroll || camp.cards.spells[spell]?.category !== 'out-of-game') return;
  const reading = new Reading(camp, scroll);
  for (const caster of casters) if (!reading.offered) yield* cast(reading, caster);
}
