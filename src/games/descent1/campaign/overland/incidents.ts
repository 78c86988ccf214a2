import { drawAmong, type Flow } from '../../../../kernel/flow';
import { must, removeOne } from '../../../../kernel/lists';
import type { Card } from '../../model/cards';
import { OVERLORD } from '../../model/overlord';
import { choose } from '../../rules/choose';
import { rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { runEffects } from '../../script/run';
import { BIG_TROUBLE } from '../cards/upgrades';
import { incidentText } from '../describe';
import { beginEncounter } from '../fights/encounter';
import { filesOn, levelOf } from '../library';
import { readOut } from '../news';
import { type Incident, placeOf, type RealmContent, realmOf, type Shield } from '../realm';
import { campaignOf } from '../table';
import { hearRumor } from '../town/rumors';
import { openTown } from '../town/town-phase';
import { DANGERS, encounterChance, trailDice, type Way } from './trails';

const PICK_FROM = 3;

function incidentsFor(scene: Scene, shield: Shield): string[] {
  const { boxes } = campaignOf(scene.state);
  return Object.values(realmOf(scene).incidents).flatMap(({ id, shields, box }) =>
    shields.includes(shield) && (!box || boxes.includes(box)) ? id : [],
  );
}

/** The overlord draws three, and picks one. */
function* pickAmong(
  game: Dungeon,
  deck: string,
  cards: readonly string[],
  cardOf: (id: string) => Pick<Card, 'name'> & { fierce?: boolean },
): Flow<string> {
  const left = [...cards];
  const drawn: string[] = [];
  while (drawn.length < PICK_FROM && left.length > 0) {
    drawn.push(yield* drawAmong(deck, left));
    removeOne(left, drawn.at(-1));
  }
  const choices = drawn.map((key) => ({
    key,
    label: cardOf(key).name,
    action: { type: 'choice' } as const,
    advised: cardOf(key).fierce ?? false,
  }));
  return (yield* choose(game, OVERLORD, { topic: 'big-trouble', prompt: `Pick the encounter's ${deck}.` }, choices))
    .key;
}

function* makesTrouble(game: Dungeon, { trail, to }: Way): Flow<boolean> {
  const { upgrades, usedUp } = campaignOf(game.state);
  if (!upgrades.includes(BIG_TROUBLE)) return false;
  const isHurt = game.state.heroes.some((hero) => hero.wounds * 2 >= game.rank(hero, 'maxWounds'));
  const prompt = `The party sets out for ${placeOf(game, to).name}. Use up Big Trouble, and pick what it meets?`;
  const chance = Math.round(100 * encounterChance(game, trail));
  const { key } = yield* choose(game, OVERLORD, { topic: 'force-encounter', prompt }, [
    { key: 'pass', label: `Roll as usual (${chance}%)`, action: { type: 'pass' } },
    { key: 'trouble', label: 'Force an encounter', action: { type: 'choice' }, advised: isHurt },
  ]);
  if (key === 'pass') return false;
  removeOne(upgrades, BIG_TROUBLE);
  usedUp.push(BIG_TROUBLE);
  game.note('The overlord makes Big Trouble.');
  return true;
}

/** An incident with no fight in it. */
export function* meet(game: Dungeon, incident: Incident): Flow {
  const { name, meets, do: effects } = incident;
  readOut(game, 'incident', incident, incidentText(game.content as RealmContent, incident));
  if (meets === 'pedlar') {
    openTown(game, 'pedlar', campaignOf(game.state).party);
    return;
  }
  const hero = game.hero(
    yield* drawAmong(
      'hero',
      game.state.heroes.map(({ id }) => id),
    ),
  );
  yield* meets === 'rumor' ? hearRumor(game, hero) : runEffects(game, effects, { name, source: { area: 0 }, hero });
}

/** Rolls for an encounter on a trail, and starts it. */
export function* checkTrail(game: Dungeon, way: Way): Flow {
  const { trail } = way;
  const { incidents } = realmOf(game);
  const forced = yield* makesTrouble(game, way);
  if (!forced) {
    const results = yield* rollPowerDice(game, trailDice(game, trail), `the ${trail.shield} trail`);
    if (!results.includes(DANGERS[trail.shield].face)) return;
  }
  const legal = incidentsFor(game, trail.shield);
  const cardOf = (id: string): Incident => must(incidents[id], `the incident ${id}`);
  const incident = cardOf(
    yield* forced
      ? pickAmong(game, 'incident', legal, (id) => ({ name: cardOf(id).name, fierce: !!cardOf(id).leader }))
      : drawAmong('incident', legal),
  );
  if (!incident.leader) {
    yield* meet(game, incident);
    return;
  }
  readOut(game, 'incident', incident, incidentText(game.content as RealmContent, incident));
  const location = forced
    ? yield* pickAmong(game, 'location', filesOn(game, 'locations'), (file) => ({ name: levelOf(game, file).title }))
    : undefined;
  beginEncounter(game, { incident: incident.id, ...(location && { location }) });
}
