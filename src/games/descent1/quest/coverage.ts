import type { Scenario, Setting } from '../../scenario';
import type { OverlordCard } from '../model/overlord';
import type { State } from '../model/state';
import { randomSwitches, seenIn } from '../party/coverage';
import { type Dungeon, dungeonOf } from '../rules/dungeon';
import { fitsEquipped } from '../rules/limits';
import type { QuestContent } from './library';

const GAMES_TO_A_RELIC = 7;

function curse(game: Dungeon, relic: string): void {
  const { heroes } = game.state;
  if (heroes.some(({ equipped }) => equipped.includes(relic))) return;
  const bearer = heroes.find((hero) => fitsEquipped(game, hero, relic));
  if (!bearer) return;
  bearer.equipped.push(relic);
  game.reindex(bearer);
}

/** What a quest adds to the cards that Descent Quest covers: its areas, with their monsters, items and triggers, and all that needs an overlord. */
export function questCoverage(content: QuestContent, settings: readonly Setting[]): Scenario<State>['coverage'] {
  const { quest, overlordCards, skills, feats, items } = content;
  const needy = [skills, feats, items].flatMap((cards) =>
    Object.values<{ id: string; needs?: string; threat?: number }>(cards),
  );
  const canBeBought = ({ treachery }: OverlordCard): boolean =>
    !!treachery && treachery.cost <= (quest.treachery?.[treachery.colour] ?? 0);
  const playable = Object.values(overlordCards).filter(
    (card) => card.cost !== null && (!card.treachery || card.basic || card.expansion || canBeBought(card)),
  );
  const forSale = playable.filter(canBeBought).map(({ id }) => id);
  const relics = Object.values(items).flatMap(({ id, threat }) => (threat ? id : []));
  return {
    all: () => [
      ...quest.areas.flatMap(({ laid, features, residents, triggers = [] }) => [
        laid.room,
        ...features.flatMap(({ entry }) => entry.item ?? entry.terrain ?? []),
        ...residents.flatMap(({ entry }) => [
          `${entry.master ? 'master-' : ''}${entry.monster ?? ''}`,
          ...Object.keys(entry.gives ?? {}),
        ]),
        ...triggers.map((_, index) => `${laid.room}#${index}`),
      ]),
      ...playable.map(({ id }) => `overlord/${id}`),
      ...quest.doors.flatMap(({ key }) => key ?? []),
      'monkey',
      ...needy.flatMap(({ id, needs, threat }) => ((threat ?? (needs && needs !== 'allies')) ? id : [])),
    ],
    seen: (state, events) => seenIn(content, state, events),
    configs: (random) => ({
      ...randomSwitches(settings, random),
      heroes: 2 + random.below(3),
      surpriseDeck: random.below(4) > 0,
    }),
    rig(game, seed) {
      const { state } = game;
      if (!state.plot || state.round > 0) return;
      // In turn, since chance would leave some out.
      const card = forSale[seed % forSale.length];
      const relic = seed % GAMES_TO_A_RELIC === 0 && relics[(seed / GAMES_TO_A_RELIC) % relics.length];
      const { hand } = state.plot;
      if (card && hand.length > 0 && !hand.includes(card)) hand[0] = card;
      if (relic && state.phases.some(({ type }) => type === 'treachery')) curse(dungeonOf(game, content), relic);
    },
  };
}
