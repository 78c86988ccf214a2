import type { Flow } from '../../../kernel/flow';
import type { Law } from '../model/cards';
import type { WindowTable } from '../model/hooks';
import type { Dungeon } from '../rules/dungeon';
import { syncWithStory } from './area-gifts';
import { fireTriggers, isAwaited } from './triggers';
import { blow } from './wind';

function* onFallen(game: Dungeon, { figure: monster, harm, cells }: WindowTable['fallen']): Flow {
  // A raised monster has fallen once already.
  if (monster.kind !== 'monster' || (monster.owner && monster.at === null && !game.isBystander(monster))) return;
  if (monster.tag) game.state.story.slain.push(monster.tag);
  const killer = game.figure(harm.by?.kind === 'hero' ? harm.by.id : monster.hurtBy);
  const hero = killer?.kind === 'hero' ? killer : undefined;
  yield* fireTriggers(game, { when: 'monster-killed', monster, hero, cell: cells[0] });
}

/** Tells a scenario file's triggers what happens at the table. */
export const scriptLaw: Law = {
  id: 'script',
  name: 'The scenario',
  origin: 'printed',
  hooks: {
    modify: {
      forbidden: (reason, { deed, figure }, scene) =>
        deed === 'altar' && !isAwaited(scene, 'altar-woken', scene.cellsOf(figure)[0] ?? 0)
          ? 'Nothing answers here.'
          : reason,
    },
    on: {
      *entered(game, { figure }) {
        if (figure.kind === 'monster') syncWithStory(game, figure);
        if (figure.kind === 'hero' && figure.at !== null)
          yield* fireTriggers(game, { when: 'hero-enters', hero: figure, cell: figure.at });
      },
      *waking(game, { figure }) {
        if (figure.kind === 'monster') syncWithStory(game, figure);
      },
      *stopped(game, { figure }) {
        yield* blow(game, figure);
        if (figure.kind === 'hero' && figure.at !== null)
          yield* fireTriggers(game, { when: 'hero-stops', hero: figure, cell: figure.at });
      },
      *turnEnd(game, { figure }) {
        if (figure.kind === 'hero' && figure.at !== null)
          yield* fireTriggers(game, { when: 'hero-turn-end', hero: figure, cell: figure.at });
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
