import type { Flow } from '../../../kernel/flow';
import type { Law } from '../model/cards';
import type { WindowTable } from '../model/hooks';
import { addRanks } from '../model/keywords';
import { option } from '../party/letter';
import { faceOf } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { changeConquest, endGame } from '../rules/outcome';
import { turnOf } from '../rules/phases';
import { shareTreasure } from '../rules/treasure';
import { explore, rollForAmbush, tryDoor } from './exploring';
import type { Spoils } from './loot';
import { SCORCHED } from './monsters/behaviour';
import { steererOf } from './monsters/turn';
import { openEarlyDoor } from './round';
import { betterDice, campaignMonsters } from './stronger-monsters';
import { coopOf, treasureStage } from './table';
import { changeThreat } from './threat';

const CHEST_CONQUEST = 2;

/** When the last of a card's monsters is dead, what they carried is to be taken. */
function* closeBand(game: Dungeon, { figure, harm }: WindowTable['fallen']): Flow {
  const { monsters, phases, story } = game.state;
  if (figure.kind !== 'monster') return;
  const { band = -1 } = figure;
  const source = story.bands[band];
  figure.band = undefined;
  if (!source || monsters.some((other) => other.band === band)) return;
  story.bands = Object.fromEntries(Object.entries(story.bands).filter(([id]) => Number(id) !== band));
  const spoils: Spoils = { type: 'spoils', source, ...(harm.by?.kind === 'hero' && { killer: harm.by.id }) };
  if (source.deck) phases.push(spoils);
}

/** What takes the overlord's place, in a random dungeon or in a quest. */
const noOverlord: Law = {
  id: 'no-overlord',
  name: 'No overlord',
  origin: 'printed',
  hooks: {
    modify: {
      controller: (seat, { figure }, scene) => seat ?? steererOf(scene, figure),
      drainable: (_, __, { state }) => coopOf(state).options.threatPool - coopOf(state).threat,
      lacks: (_, { need }, { state }) => need !== 'allies' || state.heroes.length === 1,
    },
    on: {
      declared: (game, { figure, turn }) => openEarlyDoor(game, figure, turn),
      *wounded(game, { figure, harm }) {
        if (harm.cause === 'aura') turnOf(game.state, figure)?.notes.push(SCORCHED);
      },
      *revealed(game, { figure, area, monsters }) {
        if (area === 0) return;
        Object.assign(coopOf(game.state), { awake: true, turned: coopOf(game.state).turned + 1 });
        // Only a hero who walks in can be ambushed.
        if (turnOf(game.state, figure) && monsters.some((each) => !game.isInert(each) && !game.withHeroes(each)))
          yield* rollForAmbush(game, figure);
      },
      fallen: closeBand,
      threatDrained: (game, { amount }) => changeThreat(game, amount),
      corrupted: (game, { wounds }) => changeThreat(game, -wounds),
      cursed: (game, { curses }) => changeThreat(game, -curses * game.state.heroes.length),
    },
  },
};

/** The dungeon that is drawn card by card. */
const randomDungeon: Law = {
  id: 'descent-quest',
  name: 'Descent Quest',
  origin: 'printed',
  hooks: {
    modify: {
      treasureForSale: (_, __, { state }) => [treasureStage(coopOf(state))],
    },
    on: {
      openingDoor: tryDoor,
      *doorOpened(game, { figure, door }) {
        if (door.unexplored) yield* explore(game, figure, door);
      },
      *chestOpened(game, { figure }) {
        changeConquest(game, CHEST_CONQUEST, 'for the chest');
        yield* shareTreasure(game, figure, treasureStage(coopOf(game.state)), 1);
      },
      *fallen(game, { figure }) {
        if (figure.kind !== 'monster' || !figure.leader || game.state.monsters.some(({ leader }) => leader)) return;
        const text = `${game.nameOf(figure)} is dead, and what is left of the horde flees. The dungeon is won.`;
        endGame(game, { winner: 'heroes', text });
      },
    },
  },
};

const surgeDamage = option(
  'surge-damage',
  'Surge damage',
  'Monsters deal +1 damage for every 2 surges that they roll.',
  {
    on: {
      *hit(game, { figure, attack }) {
        if (game.withHeroes(figure)) return;
        const surges = attack.rolled.reduce((sum, die) => sum + (faceOf(game.content, die).surges ?? 0), 0);
        addRanks(attack.bonus, { damage: Math.floor(surges / 2) });
      },
    },
  },
);

export const coopLaws: readonly Law[] = [noOverlord, randomDungeon, surgeDamage, betterDice, campaignMonsters];
