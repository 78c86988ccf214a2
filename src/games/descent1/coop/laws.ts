import type { Flow } from '../../../kernel/flow';
import type { Law } from '../model/cards';
import type { WindowTable } from '../model/hooks';
import { addRanks } from '../model/keywords';
import { faceOf } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { changeConquest, endGame } from '../rules/outcome';
import { turnOf } from '../rules/phases';
import { shareTreasure } from '../rules/treasure';
import { explore, tryDoor } from './exploring';
import type { Spoils } from './loot';
import { syncAreaGifts } from '../script/area-gifts';
import { SCORCHED } from './monsters/behaviour';
import { steererOf } from './monsters/turn';
import { openEarlyDoor } from './round';
import { loseIfSpent } from '../script/run';
import { fireTriggers, isAwaited } from '../script/triggers';
import { coopOf, treasureStage } from './table';
import { changeThreat } from './threat';
import { blow } from '../script/wind';

const CHEST_CONQUEST = 2;

function* onFallen(game: Dungeon, { figure, harm }: WindowTable['fallen']): Flow {
  const { state } = game;
  if (figure.kind !== 'monster') {
    loseIfSpent(game);
    return;
  }
  const quest = coopOf(state);
  const { band = -1 } = figure;
  const source = quest.bands[band];
  const killer = harm.by?.kind === 'hero' ? harm.by : undefined;
  delete figure.band;
  if (figure.leader && !state.monsters.some(({ leader }) => leader))
    endGame(game, {
      winner: 'heroes',
      text: `${game.nameOf(figure)} is dead, and what is left of the horde flees. The dungeon is won.`,
    });
  if (!source) return;
  yield* fireTriggers(game, { when: 'monster-killed', area: source.area, hero: killer, which: figure.card });
  if (!(band in quest.bands) || state.monsters.some((other) => other.band === band)) return;
  quest.bands = Object.fromEntries(Object.entries(quest.bands).filter(([id]) => Number(id) !== band));
  const spoils: Spoils = { type: 'spoils', source, ...(killer && { killer: killer.id }) };
  if (source.deck) state.phases.push(spoils);
}

/** How Descent Quest differs from the core rules. */
export const questLaw: Law = {
  id: 'descent-quest',
  name: 'Descent Quest',
  origin: 'printed',
  hooks: {
    modify: {
      controller: (seat, { figure }, scene) => seat ?? steererOf(scene, figure),
      treasureForSale: (_, __, { state }) => [treasureStage(coopOf(state))],
      drainable: (_, __, { state }) => coopOf(state).options.threatPool - coopOf(state).threat,
      lacks: (_, { need }, { state }) => need !== 'allies' || state.heroes.length === 1,
      forbidden(reason, { deed, door, figure }, scene) {
        const { state } = scene;
        if (deed === 'altar' && !isAwaited(scene, 'altar-woken', scene.cellsOf(figure)[0] ?? 0))
          return 'Nothing answers here.';
        const until = deed === 'door' ? coopOf(state).exits[door?.id ?? '']?.shutUntil : undefined;
        return until && until > state.round ? `It will not open before round ${until}.` : reason;
      },
    },
    on: {
      declared: (game, { figure, turn }) => openEarlyDoor(game, figure, turn),
      openingDoor: tryDoor,
      *doorOpened(game, { figure, door }) {
        if (door.unexplored) yield* explore(game, figure, door);
      },
      *chestOpened(game, { figure }) {
        changeConquest(game, CHEST_CONQUEST, 'for the chest');
        yield* shareTreasure(game, figure, treasureStage(coopOf(game.state)), 1);
      },
      *entered(game, { figure }) {
        if (figure.kind === 'monster') syncAreaGifts(game, figure);
        if (figure.kind === 'hero' && figure.at !== null)
          yield* fireTriggers(game, { when: 'hero-enters', hero: figure, cell: figure.at });
      },
      *wounded(game, { figure, harm }) {
        if (harm.cause === 'aura') turnOf(game.state, figure)?.notes.push(SCORCHED);
      },
      *waking(game, { figure }) {
        if (figure.kind === 'monster') syncAreaGifts(game, figure);
      },
      stopped: (game, { figure }) => blow(game, figure),
      fallen: onFallen,
      threatDrained: (game, { amount }) => changeThreat(game, amount),
      corrupted: (game, { wounds }) => changeThreat(game, -wounds),
      pickedUp: (game, { figure, item }) => fireTriggers(game, { when: 'item-taken', hero: figure, which: item }),
      travelling: (game, { figure, cell }) => fireTriggers(game, { when: 'hero-leaves', hero: figure, cell }),
      altarWoken: (game, { figure, cell }) =>
        fireTriggers(game, { when: 'altar-woken', hero: figure.kind === 'hero' ? figure : undefined, cell }),
      taskDone(game, { figure, task }) {
        const [area, which = ''] = task.id.split(':');
        return fireTriggers(game, { when: 'task-done', area: Number(area), hero: figure, which });
      },
    },
  },
};

const option = (id: string, name: string, text: string, hooks: Law['hooks']): Law => ({
  id: `option-${id}`,
  name,
  origin: 'printed',
  text,
  hooks,
});

export const optionLaws: readonly Law[] = [
  option('surge-damage', 'Surge damage', 'Monsters deal +1 damage for every 2 surges that they roll.', {
    on: {
      *hit(game, { figure, attack }) {
        if (game.withHeroes(figure)) return;
        const surges = attack.rolled.reduce((sum, die) => sum + (faceOf(game.content, die).surges ?? 0), 0);
        addRanks(attack.bonus, { damage: Math.floor(surges / 2) });
      },
    },
  }),
  option('fliers-perch', 'Fliers perch', 'A flier may stop on rubble and water.', {
    modify: { perches: (_, { figure }, scene) => scene.has(figure, 'fly') },
  }),
  option('leap-hits-all', 'Reckless leaps', 'A Leap strikes friends that it passes over too.', {
    modify: { sparesFriends: (spares, { plan }) => spares && plan.shape !== 'leap' },
  }),
  option('corruption-for-all', 'Hungry ground', "Corrupted ground feeds on monsters' wounds too.", {
    on: {
      *wounded(game, { figure, amount }) {
        if (figure.kind === 'monster' && game.terrainUnder(figure).some(({ id }) => id === 'corrupted'))
          yield* changeThreat(game, -amount);
      },
    },
  }),
];
