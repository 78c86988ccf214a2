import { type Flow, NOTHING } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import type { Law } from '../model/cards';
import type { WindowTable } from '../model/hooks';
import type { Figure, Hero, Marker } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { syncWithStory } from './area-gifts';
import { freeHopelessDoors, freeUnlockedDoors } from './keyed-doors';
import { isWarded, meetRings, syncStanding } from './standing';
import type { Trigger } from './trigger';
import { fireTriggers, isAwaited } from './triggers';
import { blow } from './wind';

function* onFallen(game: Dungeon, { figure: monster, harm, cells }: WindowTable['fallen']): Flow {
  // A raised monster has fallen once already.
  if (monster.kind !== 'monster' || (monster.owner && monster.at === null && !game.isBystander(monster))) return;
  if (monster.tag) game.state.story.slain.push(monster.tag);
  syncStanding(game);
  const killer = game.figure(harm.by?.kind === 'hero' ? harm.by.id : monster.hurtBy);
  const hero = killer?.kind === 'hero' ? killer : undefined;
  yield* fireTriggers(game, { when: 'monster-killed', monster, hero, cell: cells[0] });
}

function tell(game: Dungeon, when: Trigger['when'], hero: Figure): Flow {
  return hero.kind === 'hero' && hero.at !== null ? fireTriggers(game, { when, hero, cell: hero.at }) : NOTHING;
}

function sync(game: Dungeon, figure: Figure): Flow {
  if (figure.kind === 'monster') syncWithStory(game, figure);
  syncStanding(game);
  return NOTHING;
}

function* takeMarker(game: Dungeon, hero: Hero, marker: Marker): Flow {
  removeOne(game.state.markers, marker);
  syncStanding(game);
  yield* fireTriggers(game, { when: 'marker-taken', hero, cell: marker.cell });
  yield* tell(game, 'hero-enters', hero);
}

function arrive(game: Dungeon, figure: Figure, cell: Figure['at']): Flow {
  sync(game, figure);
  if (figure.kind !== 'hero' || cell === null || figure.at !== cell) return NOTHING;
  for (const marker of game.state.markers)
    if (marker.cell === cell && marker.kind === 'encounter' && isAwaited(game, 'marker-taken', cell))
      return takeMarker(game, figure, marker);
  return tell(game, 'hero-enters', figure);
}

function* arriveAmongRings(game: Dungeon, { figure, how }: WindowTable['entered']): Flow {
  const cell = figure.at;
  yield* meetRings(game, figure, how);
  yield* arrive(game, figure, cell);
}

function* stopInTheWind(game: Dungeon, figure: Figure): Flow {
  yield* blow(game, figure);
  yield* tell(game, 'hero-stops', figure);
}

/** Tells a scenario file's triggers what happens at the table. */
export const scriptLaw: Law = {
  id: 'script',
  name: 'The scenario',
  origin: 'printed',
  hooks: {
    modify: {
      damageTaken: (damage, { figure }, scene) => (isWarded(scene, figure) ? 0 : damage),
      altarAnswers: (_, { figure }, scene) => isAwaited(scene, 'altar-woken', scene.cellsOf(figure)[0] ?? 0),
    },
    on: {
      entered: (game, facts) =>
        game.state.story.standing ? arriveAmongRings(game, facts) : arrive(game, facts.figure, facts.figure.at),
      waking(game, { figure }) {
        if (figure.kind === 'hero') freeHopelessDoors(game);
        return sync(game, figure);
      },
      revealed(game) {
        freeUnlockedDoors(game);
        syncStanding(game);
        return NOTHING;
      },
      stopped: (game, { figure }) =>
        game.state.story.wind ? stopInTheWind(game, figure) : tell(game, 'hero-stops', figure),
      turnEnd(game, { figure }) {
        syncStanding(game);
        return tell(game, 'hero-turn-end', figure);
      },
      wounding(game, facts) {
        if (!isWarded(game, facts.figure)) return NOTHING;
        facts.amount = 0;
        game.note(`${game.nameOf(facts.figure)} cannot be wounded.`);
        return NOTHING;
      },
      fallen: onFallen,
      rescued: (game, { figure }) => fireTriggers(game, { when: 'villager-saved', monster: figure }),
      pickedUp: (game, { figure, item }) => fireTriggers(game, { when: 'item-taken', hero: figure, which: item }),
      *travelling(game, { figure, cell }) {
        game.state.story.leftBy[figure.id] = cell;
        yield* fireTriggers(game, { when: 'hero-leaves', hero: figure, cell });
      },
      *returned({ state: { story } }, { figure }) {
        story.leftBy = Object.fromEntries(Object.entries(story.leftBy).filter(([id]) => id !== figure.id));
      },
      altarWoken: (game, { figure, cell }) =>
        fireTriggers(game, { when: 'altar-woken', hero: figure.kind === 'hero' ? figure : undefined, cell }),
      taskDone(game, { figure, task }) {
        const [area, which = ''] = task.id.split(':');
        return fireTriggers(game, { when: 'task-done', area: Number(area), hero: figure, which });
      },
    },
  },
};
