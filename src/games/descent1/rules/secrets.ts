import type { Seat } from '../../../kernel/decision';
import { deckOf } from '../../../kernel/deck';
import { sumBy } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import type { Content } from '../model/cards';
import { BONUSES, DISCIPLINES, ranksIn, TIERS } from '../model/keywords';
import { OVERLORD } from '../model/overlord';
import type { Monster, State, View } from '../model/state';
import { copyState } from './shapes';

/** Only what is listed here leaves the server. */
export function viewOf(state: State, seats: readonly Seat[]): View {
  const hands: View['hands'] = {};
  for (const seat of seats) if (state.hands[seat]) hands[seat] = state.hands[seat];
  const deckSizes: View['deckSizes'] = {};
  for (const tier of TIERS) deckSizes[tier] = sumBy(state.decks[tier], (segment) => segment.length);
  const view: View = {
    round: state.round,
    phases: state.phases,
    laws: state.laws,
    map: state.map,
    markers: state.markers,
    tasks: state.tasks,
    heroes: state.heroes,
    monsters: state.monsters,
    familiars: state.familiars,
    attacks: state.attacks,
    conquest: state.conquest,
    tally: state.tally,
    breeding: state.breeding,
    shop: state.shop,
    monsterLevel: state.monsterLevel,
    serial: state.serial,
    outcome: state.outcome,
    story: state.story,
    overlord: state.overlord,
    mode: state.mode,
    deckSizes,
    hands,
  };
  if (state.without) view.without = state.without;
  return view;
}

/** A named monster's changed numbers are public, but its special abilities are the overlord's secret. */
export function disclosed(monster: Monster): Monster {
  if (!monster.name || !monster.extra) return monster;
  const numbers = ranksIn(monster.extra.gives).filter(([keyword]) => (BONUSES as readonly string[]).includes(keyword));
  return { ...monster, extra: { gives: Object.fromEntries(numbers) } };
}

/** The part of a view that some of its seats may see. A shared screen shows one side at a time through this. */
export function narrowView(view: View, seats: readonly Seat[]): View {
  const narrow = {
    ...view,
    hands: Object.fromEntries(Object.entries(view.hands).filter(([seat]) => seats.includes(seat))),
  };
  if (!view.overlord || seats.includes(OVERLORD)) return narrow;
  delete narrow.plot;
  return view.overlord.candid ? narrow : { ...narrow, monsters: view.monsters.map(disclosed) };
}

/** Deals the other heroes' feats again. A card's back shows its deck, so each is replaced by one of the same deck. */
export function imagineFor(content: Content, state: State, seat: Seat, random: Random): State {
  const imagined = copyState(state);
  const others = Object.entries(imagined.hands).flatMap(([holder, hand]) => (holder === seat ? [] : [hand]));
  for (const discipline of DISCIPLINES) {
    const isOurs = (id: string): boolean => content.feats[id]?.discipline === discipline;
    const unseen = random.shuffled(
      [...imagined.decks[`${discipline}-feats`].flat(), ...others.flat().filter(isOurs)].sort(),
    );
    for (const hand of others)
      hand.splice(0, hand.length, ...hand.map((id) => (isOurs(id) ? (unseen.pop() ?? id) : id)));
    imagined.decks[`${discipline}-feats`] = deckOf(unseen);
  }
  return imagined;
}
