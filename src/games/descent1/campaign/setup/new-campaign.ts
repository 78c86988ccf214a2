import type { Config } from '../../../../kernel/rule-set';
import { BadRequest } from '../../../scenario';
import { OVERLORD } from '../../model/overlord';
import type { State } from '../../model/state';
import { emptyPlot } from '../../overlord/secrets';
import type { Muster } from '../../party/outfitting';
import { leaveOut, newTable } from '../../party/setup';
import { boxesIn, cardsOf, missingExpansion } from '../cards/boxes';
import { OBELISK } from '../cards/plots';
import { BOXES, type Box } from '../levels/level';
import { newWeek } from '../overland/week-phase';
import type { RealmContent } from '../realm';
import { CAMPAIGN, type Campaign, PARTY_SIZE, TAMALIR, thresholdOf } from '../table';
import type { Draft } from './draft';
import { STARTING_COINS } from './kit';
import type { Rising } from './rising';
import { avatarIn, type Sortie, WHOLE_CAMPAIGN } from './sortie';

const SHORT_PACE = 3;
/** About what a party has put by, or spent on training, when Silver begins. */
const COINS_AT_SILVER = 7200;

function newCampaign({ realm }: RealmContent, config: Config): Campaign {
  return {
    week: 0,
    level: config.start === 'silver' ? 'silver' : 'copper',
    pace: config.short === true ? SHORT_PACE : 1,
    boxes: boxesIn(config),
    party: TAMALIR,
    visited: [],
    explored: [],
    cities: Object.fromEntries(Object.keys(realm.cities).map((id) => [id, { siege: 0, razed: false }])),
    spent: {},
    partyUpgrades: [],
    secrets: {},
    avatar: null,
    plot: null,
    upgrades: [],
    usedUp: [],
    grades: { humanoid: 0, beast: 0, eldritch: 0 },
    lieutenants: {},
    graveyard: [],
    items: { [OBELISK]: TAMALIR },
    enslaved: [],
    rumor: null,
    rumorsOver: [],
    levelsMet: [],
    trade: { stock: null, potions: 0 },
    delve: null,
    fight: null,
    hastened: false,
    final: null,
    news: [],
    chronicle: [],
  };
}

/** The spawn cards whose monsters are in no box of this game. */
function cardsLeftOut({ overlordCards, realm }: RealmContent, boxes: readonly Box[]): string[] {
  const isMissing = (box: Box | undefined): boolean => box !== undefined && !boxes.includes(box);
  return Object.values(overlordCards).flatMap(({ id, spawns = [] }) =>
    spawns.some(({ monster }) => isMissing(realm.monsterBoxes[monster])) ? id : [],
  );
}

function checkParty({ heroes }: RealmContent, config: Config, party: Muster['party']): void {
  for (const id of party) {
    const box = id && missingExpansion(config, id);
    if (box)
      throw new BadRequest(
        `${heroes[id]?.name ?? id} comes with ${box.name}, which is left out. Pick another hero, or turn on "${box.key}".`,
      );
  }
}

export function setUpCampaign(content: RealmContent, config: Config): State {
  const campaign = newCampaign(content, config);
  const { boxes, level, pace } = campaign;
  const conquest = level === 'silver' ? Math.ceil(thresholdOf(campaign, 1) / 2) : 0;
  const feats = config.feats !== false && boxes.includes('tomb-of-ice');
  const fight = String(config.fight ?? WHOLE_CAMPAIGN);
  const sortie: Sortie[] = fight === WHOLE_CAMPAIGN ? [] : [{ type: 'sortie', fight }];
  const rising: Rising = {
    type: 'rising',
    avatar: avatarIn(fight) ?? String(config.avatar ?? 'choose'),
    plot: String(config.plot ?? 'choose'),
  };
  const state = newTable(
    content,
    { ...config, heroes: PARTY_SIZE, feats },
    {
      foe: 'overlord',
      conquest,
      phases: [newWeek(), ...sortie, rising],
      laws: { first: ['quest', OVERLORD], last: [CAMPAIGN] },
    },
  );
  // The heroes are drafted, where another game would deal them.
  const { party, shops } = state.phases.pop() as Muster;
  checkParty(content, config, party);
  leaveOut(state, BOXES.filter((box) => !boxes.includes(box)).flatMap(cardsOf));
  const draft: Draft = { type: 'draft', party, passed: [], byHand: shops };
  state.phases.push(draft);
  state.mode = campaign;
  state.tally = {
    treasury: STARTING_COINS + (level === 'silver' ? COINS_AT_SILVER / pace : 0),
    darkConquest: conquest,
  };
  state.plot = emptyPlot();
  state.overlord = {
    threat: 0,
    handSize: 0,
    deckSize: 0,
    discards: [],
    treachery: { event: 0, trap: 0, monster: 0 },
    expanded: boxes.includes('well-of-darkness') || boxes.includes('altar-of-despair'),
    without: cardsLeftOut(content, boxes),
    deckless: true,
    candid: true,
  };
  return state;
}
