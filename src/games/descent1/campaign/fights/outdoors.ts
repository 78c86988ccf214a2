import { type Flow, NOTHING } from '../../../../kernel/flow';
import { must } from '../../../../kernel/lists';
import type { Law, MonsterSpec } from '../../model/cards';
import type { Offer, WindowTable } from '../../model/hooks';
import type { Dungeon } from '../../rules/dungeon';
import { changeConquest } from '../../rules/outcome';
import { payMovement, priceOf, shortOf } from '../../rules/paying';
import type { Scene } from '../../rules/scene';
import { hostiles } from '../../rules/spawn';
import { specOf } from '../../script/residents';
import { figuresIn } from '../describe';
import { lieutenantOf, realmOf } from '../realm';
import { gainTreasury } from '../rewards';
import type { Ending } from '../table';
import { marked, OUTDOORS, sendAway } from './field';
import { deployMonsters } from './minions';
import { boostOffers, ployOffers, strideOffer } from './ploys';
import { bringOn, fightOf, reinforceOffers } from './reinforcing';
import { soaring, soaringOffers } from './soaring';

const LEADER = { coins: 100, conquest: 2 };
const LIEUTENANT = { coins: 250, conquest: 4 };
const FLEEING_COST = 1;

export function encounterEnding(scene: Scene): Ending | undefined {
  const { heroes } = scene.state;
  if (hostiles(scene).length === 0) return 'victory';
  if (!heroes.every(({ away }) => away)) return undefined;
  return heroes.some(({ away }) => away === 'fled') ? 'escape' : 'wiped';
}

function foesOf(scene: Scene): MonsterSpec[] {
  const { incident = '', lieutenant } = fightOf(scene);
  if (lieutenant) {
    const { name, minions } = lieutenantOf(scene, lieutenant);
    return [{ card: lieutenant, master: true, name, leader: true }, ...figuresIn(minions)];
  }
  const { leader, minions = {} } = must(realmOf(scene).incidents[incident], 'an incident');
  return [specOf(scene.content, scene.state, { ...leader, leader: true }), ...figuresIn(minions)];
}

function onFallen(game: Dungeon, { figure }: WindowTable['fallen']): Flow {
  const fight = fightOf(game);
  if (figure.kind === 'hero') sendAway(game, figure, 'fallen');
  if (figure.kind !== 'monster' || !figure.leader || fight.leaderIsDead) return NOTHING;
  const { coins, conquest } = fight.lieutenant ? LIEUTENANT : LEADER;
  fight.leaderIsDead = true;
  if (fight.lieutenant) fight.ending = 'victory';
  gainTreasury(game, coins);
  changeConquest(game, conquest, `for ${game.nameOf(figure)}`);
  return NOTHING;
}

function fleeOffer(game: Dungeon, { figure, turn }: WindowTable['turn']): Offer[] {
  const mayFlee = figure.kind === 'hero' || figure.card === fightOf(game).lieutenant;
  if (!mayFlee || turn.stage !== 'act' || !game.cellsOf(figure).some((cell) => marked(game, 'exit').includes(cell)))
    return [];
  const run = (): Flow => {
    payMovement(game, figure, turn, FLEEING_COST);
    game.note(`${game.nameOf(figure)} flees.`);
    if (figure.kind === 'hero') sendAway(game, figure, 'fled');
    else fightOf(game).ending = 'lieutenant-fled';
    return NOTHING;
  };
  const action = { type: 'use', card: 'flee', price: priceOf(game, turn, FLEEING_COST) } as const;
  return [{ key: 'flee', label: 'Flee', action, reason: shortOf(game, figure, turn, FLEEING_COST), run }];
}

/** What holds in every fight in the open. */
export const outdoorsLaw: Law = {
  id: OUTDOORS,
  name: 'An encounter',
  origin: 'printed',
  hooks: {
    modify: { ...soaring.modify, shareLeft: () => 0.3 },
    on: {
      ...soaring.on,
      *furnished(game, { monsters }) {
        for (const cell of marked(game, 'exit')) game.state.markers.push({ kind: 'exit', cell });
        monsters.push(...(yield* deployMonsters(game, foesOf(game))));
      },
      fallen: onFallen,
      overlordBegun: bringOn,
    },
    may: {
      turn: (game, facts) => [
        ...fleeOffer(game, facts),
        ...soaringOffers(game, facts),
        ...[strideOffer(game, facts) ?? []].flat(),
      ],
      aiming: boostOffers,
      overlordTurn: (game) => [...ployOffers(game), ...reinforceOffers(game)],
    },
  },
};
