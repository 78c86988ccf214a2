import type { Flow } from '../../../../kernel/flow';
import type { Offer, WindowTable } from '../../model/hooks';
import { addRanks } from '../../model/keywords';
import { OVERLORD } from '../../model/overlord';
import type { Phase } from '../../model/state';
import { stepsToParty, strikingRange } from '../../overlord/advice';
import { fundsOf, payThreat } from '../../overlord/hand';
import { overlordOf } from '../../overlord/table';
import type { Dungeon } from '../../rules/dungeon';
import { hostiles } from '../../rules/spawn';
import { runEffects } from '../../script/run';
import { type Ploy, realmOf } from '../realm';
import { upgradeOffers } from './dice-upgrades';
import { fightOf } from './reinforcing';

// What threat buys in the open, beside reinforcements.

const BOOST_COST = 2;
/** Threat beyond this is more than reinforcements will use. */
const PLENTY = 7;

function paid(
  game: Dungeon,
  key: string,
  label: string,
  cost: number,
  advised: boolean,
  act: () => Flow | undefined,
): Offer {
  return {
    key,
    label: `${label} (${cost} threat)`,
    action: { type: 'use', card: key },
    seat: OVERLORD,
    reason: fundsOf(game) < cost ? `It costs ${cost} threat.` : undefined,
    advised: advised && overlordOf(game.state).threat >= cost,
    *run() {
      yield* payThreat(game, cost);
      game.note(`The overlord pays ${cost} threat: ${label}.`);
      const flow = act();
      if (flow) yield* flow;
    },
  };
}

const hasSpare = (game: Dungeon): boolean => fightOf(game).leaderIsDead || overlordOf(game.state).threat > PLENTY;

/** The incident's own abilities that have not been used in this turn of the overlord's. */
function ploysLeft(game: Dungeon): { ploy: Ploy; spend: () => void }[] {
  const turn = game.state.phases.findLast((phase): phase is Phase & { ploys?: string[] } => phase.type === 'monsters');
  const ploys = turn ? (realmOf(game).incidents[fightOf(game).incident ?? '']?.ploys ?? []) : [];
  return ploys
    .filter(({ name }) => !turn?.ploys?.includes(name))
    .map((ploy) => ({ ploy, spend: () => turn && (turn.ploys ??= []).push(ploy.name) }));
}

export function ployOffers(game: Dungeon): Offer[] {
  const monsters = hostiles(game);
  const isFresh = monsters.every(({ acted }) => !acted);
  return ploysLeft(game).flatMap(({ ploy: { name, cost, do: effects }, spend }) => {
    if (!effects) return [];
    const isIdle = effects.some(({ monsters: all }) => all?.heal) && monsters.every(({ wounds }) => wounds < 2);
    return paid(
      game,
      `ploy:${name}`,
      name,
      cost,
      isFresh && !isIdle && (hasSpare(game) || game.state.round % 2 === 0),
      () => {
        spend();
        return runEffects(game, effects, { name, source: { area: 0 } });
      },
    );
  });
}

export function strideOffer(game: Dungeon, { figure, turn }: WindowTable['turn']): Offer | undefined {
  if (figure.kind !== 'monster' || figure.owner || turn.stage !== 'act') return undefined;
  const isOneShort =
    turn.attacks > 0 &&
    turn.spent.attacks === 0 &&
    stepsToParty(game, figure) - strikingRange(game, figure) === turn.movement + 1;
  return paid(game, 'stride', 'Move 1 more space', BOOST_COST, isOneShort, () => {
    turn.movement++;
    return undefined;
  });
}

export function boostOffers(game: Dungeon, { figure, attack }: WindowTable['aiming']): Offer[] {
  if (figure.kind !== 'monster' || figure.owner) return [];
  const dice = upgradeOffers(game, figure, attack, 1, true).map(({ key, label, ranks }, index) => ({
    ...paid(game, key, label, BOOST_COST, index === 0 && hasSpare(game), () => void addRanks(attack.bonus, ranks)),
    repeatable: true,
  }));
  const strikes = (figure.leader ? ploysLeft(game) : []).flatMap(({ ploy: { name, cost, strike }, spend }) =>
    strike
      ? paid(game, `ploy:${name}`, name, cost, true, () => {
          spend();
          addRanks(attack.bonus, strike);
          return undefined;
        })
      : [],
  );
  return [...strikes, ...dice];
}
