import { type Flow, NOTHING } from '../../../../kernel/flow';
import type { Law } from '../../model/cards';
import type { Offer, WindowTable } from '../../model/hooks';
import { OVERLORD } from '../../model/overlord';
import type { Hero, Turn } from '../../model/state';
import { fundsOf, payThreat } from '../../overlord/hand';
import { cardOf, overlordOf, plotOf } from '../../overlord/table';
import type { Dungeon } from '../../rules/dungeon';
import { findRunekey, glyphLandings, goToTown } from '../../rules/markers';
import { changeConquest } from '../../rules/outcome';
import type { Scene } from '../../rules/scene';
import { isInTown } from '../../rules/stats';
import { figuresIn } from '../describe';
import { levelInPlay } from '../library';
import { swayIn } from '../realm';
import { earnRumor, gainTreasury } from '../rewards';
import { campaignOf, type Ending, TAMALIR } from '../table';
import { openTown } from '../town/town-phase';
import { AVATAR, avatarAppears, avatarHooks } from './avatar';
import { delveOf } from './delve';
import { INDOORS, isLeader, marked, sendAway } from './field';
import { chooseMinions, deployMonsters } from './minions';

const MARKER_PRICE = 15;
const LEADER = { coins: 100, conquest: 2 };
const LAST_LEADER = { coins: 250, conquest: 4 };
const DEEP = 3;

export const markerPrice = (scene: Scene): number => MARKER_PRICE + swayIn(scene, 'markerPrice');

function end({ state }: Scene, ending: Ending): void {
  const { fight } = campaignOf(state);
  if (fight) fight.ending ??= ending;
}

/** The party has all left the map, and someone has found the way down. */
export function levelEnding({ state: { heroes } }: Scene): Ending | undefined {
  return heroes.some(({ away }) => away === 'portal') && heroes.every((hero) => hero.away ?? isInTown(hero))
    ? 'portal'
    : undefined;
}

function* stock(game: Dungeon, { area, monsters }: WindowTable['furnished']): Flow {
  const { markers, story } = game.state;
  for (const marker of markers)
    if (marker.kind === 'chest' && marker.chest) marker.chest.tier = campaignOf(game.state).level;
  for (const cell of story.marks[area]?.portal ?? []) markers.push({ kind: 'portal', cell });
  if (area === 0) monsters.push(...(yield* deployMonsters(game, figuresIn(yield* chooseMinions(game)))));
  if (story.marks[area]?.[AVATAR]) yield* avatarAppears(game, monsters);
}

function* leaderFalls(game: Dungeon, { figure, harm }: WindowTable['fallen']): Flow {
  const { fight, final } = campaignOf(game.state);
  const level = levelInPlay(game);
  const { monsters, story, heroes, map } = game.state;
  const isToCome = level.areas.some(
    ({ residents }, index) => map.areas[index]?.hidden && residents.some(({ entry }) => entry.leader),
  );
  const isInReserve = level.reserves?.some(({ leader, tag = '' }) => leader && !story.arrived.includes(tag));
  if (figure.kind !== 'monster' || !figure.leader || !fight || fight.leaderIsDead || level.deck === 'lair') return;
  if (monsters.some(isLeader) || isToCome || isInReserve) return;
  const { depth } = delveOf(game);
  const { coins, conquest } = depth === DEEP || (depth > DEEP && !final) ? LAST_LEADER : LEADER;
  const killer = harm.by?.kind === 'hero' ? harm.by : (heroes.find(({ at }) => at !== null) ?? heroes[0]);
  fight.leaderIsDead = true;
  gainTreasury(game, coins);
  changeConquest(game, conquest, `for ${game.nameOf(figure)}`);
  if (killer && !level.keyless && !story.keys.includes('red')) findRunekey(game, killer, 'red');
  if (!level.rumor?.byTrigger) yield* earnRumor(game, killer);
}

function restock(game: Dungeon, hero: Hero, turn: Turn): Flow {
  turn.stage = 'end';
  if (!campaignOf(game.state).final) openTown(game, 'restock', TAMALIR, [hero]);
  return NOTHING;
}

/** What a hero may do in the place of a turn. */
function townOffers(game: Dungeon, { figure: hero, turn }: WindowTable['turn']): Offer[] {
  if (hero.kind !== 'hero' || turn.stage !== 'prepare') return [];
  const { final } = campaignOf(game.state);
  if (isInTown(hero)) {
    const isGathered = game.state.heroes.every(isInTown);
    return [
      {
        key: 'restock',
        label: 'Restock in Tamalir',
        action: { type: 'choice' },
        reason: final ? "Tamalir's buildings are shut." : undefined,
        run: () => restock(game, hero, turn),
      },
      {
        key: 'flee',
        label: 'Flee the dungeon',
        action: { type: 'choice' },
        reason: final
          ? 'There is no fleeing the Keep.'
          : isGathered
            ? undefined
            : 'The whole party must be in Tamalir.',
        *run() {
          end(game, 'fled');
        },
      },
    ];
  }
  const glyph = glyphLandings(game).centres.get(hero.at ?? 0);
  if (glyph === undefined) return [];
  return [
    {
      key: 'to-town',
      label: 'Go to Tamalir, instead of a turn',
      action: { type: 'to-town', price: { movement: 0, fatigue: 0, risk: 0 } },
      reason: delveOf(game).avatarHasCome ? 'There is no leaving the Final Battle.' : undefined,
      *run() {
        yield* goToTown(game, hero, glyph);
        yield* restock(game, hero, turn);
      },
    },
  ];
}

function markerOffer(game: Dungeon): Offer | undefined {
  const delve = delveOf(game);
  if (delve.canSpawn || delve.avatarHasCome) return undefined;
  const price = markerPrice(game);
  const costs = plotOf(game.state).hand.flatMap((id) =>
    cardOf(game, id).kind === 'spawn' ? Number(cardOf(game, id).cost) : [],
  );
  const isWanted = !campaignOf(game.state).fight?.leaderIsDead && game.state.heroes.every(({ away }) => !away);
  return {
    key: 'reset-marker',
    label: `Turn the reinforcement marker up (${price} threat)`,
    action: { type: 'choice' },
    seat: OVERLORD,
    reason: fundsOf(game) < price ? `It costs ${price} threat, more than discarding could raise.` : undefined,
    advised: isWanted && overlordOf(game.state).threat >= price + Math.min(...costs),
    *run() {
      yield* payThreat(game, price);
      delve.canSpawn = true;
      game.note('The overlord turns the reinforcement marker up.');
    },
  };
}

/** What holds on every level of a campaign's dungeon. */
export const indoorsLaw: Law = {
  id: INDOORS,
  name: 'A dungeon level',
  origin: 'printed',
  hooks: {
    modify: {
      forbidden: (reason, { deed, figure }) =>
        deed === 'glyph' && figure.at !== null
          ? 'Only a hero who starts the turn on or beside a lit glyph can use it.'
          : reason,
      cardBarred: (reason, { kind }, scene) =>
        kind === 'spawn' && !delveOf(scene).canSpawn ? 'The reinforcement marker is face down.' : reason,
      shareLeft: (_, __, scene) => (delveOf(scene).levels - delveOf(scene).depth + 0.6) / DEEP,
    },
    on: {
      furnished: stock,
      *fallen(game, facts) {
        yield* leaderFalls(game, facts);
        avatarHooks.fallen(game, facts);
      },
      killed: (game, facts) => avatarHooks.killed(game, facts),
      turnEnd: (game, facts) => avatarHooks.turnEnd(game, facts),
      entered(game, { figure }) {
        if (figure.kind !== 'hero' || !marked(game, 'portal').includes(figure.at ?? 0)) return NOTHING;
        game.note(`${game.nameOf(figure)} steps through the portal.`);
        sendAway(game, figure, 'portal');
        return NOTHING;
      },
      *cardPlayed(game, { card }) {
        if (cardOf(game, card).kind === 'spawn') delveOf(game).canSpawn = false;
      },
      *deckSpent(game) {
        if (--delveOf(game).decksLeft > 0) return;
        game.note("The overlord's deck has run out for the last time. The party can stay no longer.");
        end(game, 'fled');
      },
    },
    may: { turn: townOffers, overlordTurn: markerOffer },
  },
};
