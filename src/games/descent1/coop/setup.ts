import { NORTH } from '../../../grid/cell';
import { deckOf } from '../../../kernel/deck';
import { must, repeat } from '../../../kernel/lists';
import type { Config } from '../../../kernel/rule-set';
import { BadRequest } from '../../scenario';
import type { Content } from '../model/cards';
import type { Discipline, Tier } from '../model/keywords';
import type { State } from '../model/state';
import { STACK } from './exploring';
import { addRoom } from './furnish';
import { layEntrance } from './layout';
import { type CoopContent, roomsOfKind } from './library';
import { type Muster } from '../party/outfitting';
import type { Round } from './round';
import { copiesOf } from '../script/run';
import { STANDARD_POOL } from './settings';
import type { CoopTable } from './table';

const STARTING_CONQUEST = 5;
const OPTION_LAWS = {
  surgeDamage: 'option-surge-damage',
  fliersPerch: 'option-fliers-perch',
  leapHitsAll: 'option-leap-hits-all',
  corruptionForAll: 'option-corruption-for-all',
};

function decksOf({ items, skills, feats }: Content): State['decks'] {
  const treasure = (tier: Tier): string[][] =>
    deckOf(Object.values(items).flatMap((card) => (card.deck === tier ? repeat(card.id, card.copies) : [])));
  const skillsOf = (discipline: Discipline): string[][] =>
    deckOf(Object.values(skills).flatMap((card) => (card.discipline === discipline ? card.id : [])));
  const featsOf = (discipline: Discipline): string[][] =>
    deckOf(
      Object.values(feats).flatMap((card) => (card.discipline === discipline ? repeat(card.id, card.copies) : [])),
    );
  return {
    copper: treasure('copper'),
    silver: treasure('silver'),
    gold: treasure('gold'),
    'fighting-skills': skillsOf('fighting'),
    'subterfuge-skills': skillsOf('subterfuge'),
    'wizardry-skills': skillsOf('wizardry'),
    'fighting-feats': featsOf('fighting'),
    'subterfuge-feats': featsOf('subterfuge'),
    'wizardry-feats': featsOf('wizardry'),
  };
}

export function setUpCoop(content: CoopContent, config: Config): State {
  const { library } = content;
  const heroes = Number(config.heroes ?? 4);
  const chosen = String(config.party ?? '')
    .split(',')
    .filter(Boolean);
  if (chosen.length > heroes)
    throw new BadRequest(
      `The party names ${chosen.length} heroes, but "heroes" is ${heroes}. Raise it, or name fewer.`,
    );
  const threatPool = Number(config.threatPool ?? STANDARD_POOL);
  const quest: CoopTable = {
    options: {
      objective: String(config.objective ?? 'random'),
      fullSetup: config.fullSetup === true,
      skeletonRange: config.skeletonRange === true,
      soloGlyph: config.soloGlyph === true,
      threatPool,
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
    bands: {},
    objective: null,
    marks: [],
    entries: [],
    fired: {},
    areaGifts: {},
    wind: null,
    targeted: {},
    swarmTarget: null,
    steering: false,
  };
  const round: Round = { type: 'round', stage: 'threat' };
  const muster: Muster = { type: 'muster', party: [...chosen, ...repeat(null, heroes - chosen.length)] };
  const options = Object.entries(OPTION_LAWS).flatMap(([key, law]) => (config[key] === true ? law : []));
  const state: State = {
    round: 0,
    phases: [round, muster],
    laws: ['core', ...(config.feats === false ? [] : ['feats']), 'descent-quest', ...options],
    map: { areas: [], doors: [], links: [] },
    markers: [],
    tasks: [],
    heroes: [],
    monsters: [],
    familiars: [],
    attacks: [],
    conquest: config.scaledConquest === true ? 7 - heroes : STARTING_CONQUEST,
    shop: Object.fromEntries(
      Object.values(content.items).flatMap((card) => (card.deck === 'shop' ? [[card.id, card.copies]] : [])),
    ),
    monsterLevel: Math.min(3, heroes - 1),
    serial: 0,
    outcome: null,
    mode: quest,
    decks: decksOf(content),
    featDiscards: [],
    hands: {},
  };
  const entrance = must(roomsOfKind(library, 'entrance')[0], 'an entrance');
  addRoom(state, entrance, layEntrance(content, entrance), STACK, NORTH);
  return state;
}
