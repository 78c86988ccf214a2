import type { Seat } from '../../../kernel/decision';
import type { Random } from '../../../kernel/random';
import { TIERS } from '../model/keywords';
import { type Foresight, OVERLORD } from '../model/overlord';
import type { Chest, State, View } from '../model/state';
import { imaginePlot } from '../overlord/secrets';
import { disclosed, imagineFor, narrowView, viewOf } from '../rules/secrets';
import { poseOn, presentFor, specOf } from '../script/residents';
import { contentsOf, describeContents } from './chests';
import { markersOf } from './laying';
import type { QuestContent } from './library';
import { stillToCome } from './revealing';

/** The chests whose contents are still to be paid. */
function unopened({ markers, monsters }: State): Chest[] {
  return [...markers, ...monsters].flatMap((holder) => ('chest' in holder && holder.chest) || []);
}

function foresightOf(content: QuestContent, state: State): Foresight[] {
  const { quest } = content;
  return quest.areas.flatMap((area, index) => {
    if (!state.map.areas[index]?.hidden) return [];
    const residents = presentFor(state, stillToCome(state, quest, area));
    const monsters = residents.map(({ entry, cells }) => ({ ...specOf(content, state, entry), at: poseOn(cells) }));
    return { area: index, name: area.name, rows: area.laid.rows, monsters, markers: markersOf(area) };
  });
}

export function questView(content: QuestContent, state: State, seats: readonly Seat[]): View {
  const view = viewOf(state, seats);
  if (!state.plot || !seats.includes(OVERLORD)) return narrowView(view, seats);
  const chests = unopened(state).map((chest) => {
    const contents = describeContents(contentsOf(content.quest, state, chest), chest.tier);
    return [chest.id, `Number ${state.chests.placed[chest.id] ?? 0}: ${contents}.`] as const;
  });
  const deck = state.plot.deck.map((cards) => cards.toSorted());
  let hiddenAreas: Foresight[] | undefined;
  view.plot = {
    ...state.plot,
    deck,
    chests: Object.fromEntries(chests),
    // The bots never look, and are handed a view for every decision.
    get hiddenAreas() {
      return (hiddenAreas ??= foresightOf(content, state));
    },
  };
  return view;
}

/** Deals the feats again and, for a hero, the overlord's cards and the chests' numbers. Secret abilities are left out. */
export function imagineQuest(content: QuestContent, state: State, seat: Seat, random: Random): State {
  const imagined = imagineFor(content, state, seat, random);
  if (seat === OVERLORD) return imagined;
  if (imagined.plot) imagined.plot = imaginePlot(content, imagined, random);
  if (imagined.overlord && !imagined.overlord.candid) imagined.monsters = imagined.monsters.map(disclosed);
  const { stock, placed } = imagined.chests;
  for (const tier of TIERS) {
    const chests = unopened(imagined).filter((chest) => chest.tier === tier);
    const numbers = random.shuffled([...stock[tier], ...chests.map(({ id }) => placed[id] ?? 0)].sort((a, b) => a - b));
    for (const { id } of chests) placed[id] = numbers.pop() ?? 0;
    stock[tier] = numbers.sort((a, b) => a - b);
  }
  return imagined;
}
