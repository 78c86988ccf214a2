import { drawAmong } from '../../../kernel/flow';
import { rollPowerDie } from '../rules/dice';
import { setDoor } from '../rules/map';
import { pushTurns } from '../rules/phases';
import { cellsOfPlace, type Doers } from '../script/context';
import type { CoopVerb } from '../script/effect';
import { drawMonsterCard } from './cards';
import { spawnBand } from './monsters/bands';
import { forgetTargets } from './monsters/turn';
import { coopOf } from './table';
import { rollDarkPower } from './threat';

/** The verbs that need Descent Quest's own decks and round. */
export const coopVerbs: Doers<CoopVerb> = {
  darkPower: rollDarkPower,
  *calm(game, rounds) {
    coopOf(game.state).calmUntil = game.state.round + rounds;
  },
  *spawn(game, { groups, at, behind, ambush }, context) {
    const [around] = at ? yield* cellsOfPlace(game, at, context) : [];
    const band = yield* spawnBand(game, groups, { source: context.source, around, behind });
    if (band.length === 0 || !(ambush ?? (yield* rollPowerDie(game, 'a sudden attack')) === 'surge')) return;
    game.emit({ type: 'ambush', text: 'They strike at once!' });
    forgetTargets(game);
    pushTurns(
      game.state,
      band.filter((monster) => !game.isInert(monster)),
    );
  },
  *monsterCard(game, { at }, context) {
    yield* drawMonsterCard(game, context.source.area, at ? (yield* cellsOfPlace(game, at, context))[0] : undefined);
  },
  *holdDoor(game, rounds, { door }) {
    setDoor(game, door ?? '', { shutUntil: game.state.round + rounds });
  },
  *caveIn(game, _, { door }) {
    const quest = coopOf(game.state);
    const ids = Object.keys(quest.exits);
    if (ids.length < 2) {
      game.note('The roof groans, but the only way on stays open.');
      return;
    }
    const sealed = door ?? (yield* drawAmong('door', ids));
    const slots = quest.exits[sealed]?.slots ?? [];
    quest.exits = Object.fromEntries(Object.entries(quest.exits).filter(([id]) => id !== sealed));
    Object.values(quest.exits)
      .at(-1)
      ?.slots.push(...slots);
    setDoor(game, sealed);
    game.note('A doorway is buried. Whatever lay beyond must be reached another way.');
  },
};
