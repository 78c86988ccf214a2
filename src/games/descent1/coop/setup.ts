import { NORTH } from '../../../grid/cell';
import { deckOf } from '../../../kernel/deck';
import { must } from '../../../kernel/lists';
import type { Config } from '../../../kernel/rule-set';
import type { State } from '../model/state';
import { newTable, partySize } from '../party/setup';
import { copiesOf } from './cards';
import { STACK } from './exploring';
import { addRoom } from './furnish';
import { layEntrance } from './layout';
import { type CoopContent, type Library, roomsOfKind } from './library';
import type { Round } from './round';
import { STANDARD_POOL } from './settings';
import { strongerMonsters } from './stronger-monsters';
import type { CoopTable } from './table';

const STARTING_CONQUEST = 5;

/** What it takes to play any dungeon with no overlord: the laws, the first phase and the table's own facts. */
export function coopOpening(library: Library, config: Config): { laws: string[]; round: Round; table: CoopTable } {
  const threatPool = Number(config.threatPool ?? STANDARD_POOL);
  const stronger = strongerMonsters(config);
  return {
    laws: ['no-overlord', ...(config.surgeDamage === true ? ['option-surge-damage'] : []), ...stronger.laws],
    round: { type: 'round', stage: 'threat' },
    table: {
      options: {
        objective: String(config.objective ?? 'random'),
        skeletonRange: config.skeletonRange === true,
        soloGlyph: config.soloGlyph === true,
        threatPool,
        ...stronger.options,
      },
      threat: threatPool,
      awake: false,
      eventDue: false,
      calmUntil: 0,
      turned: 0,
      exits: {},
      decks: {
        dungeon: deckOf(roomsOfKind(library, 'dungeon-card').map(({ id }) => id)),
        monster: deckOf(copiesOf(library.spawns)),
        event: deckOf(copiesOf(library.events)),
        door: deckOf(copiesOf(library.doors)),
      },
      objective: null,
      targeted: {},
      swarmTarget: null,
      steering: false,
    },
  };
}

export function setUpCoop(content: CoopContent, config: Config): State {
  const { laws, round, table } = coopOpening(content.library, config);
  const state = newTable(content, config, {
    foe: 'dungeon',
    conquest: config.scaledConquest === true ? 7 - partySize(config) : STARTING_CONQUEST,
    phases: [round],
    laws: { last: ['descent-quest', ...laws] },
  });
  state.mode = table;
  const entrance = must(roomsOfKind(content.library, 'entrance')[0], 'an entrance');
  addRoom(state, entrance, layEntrance(content, entrance), STACK, NORTH);
  return state;
}
