import type { Flow } from '../../../../kernel/flow';
import { maxBy, sumBy } from '../../../../kernel/lists';
import { OVERLORD, type OverlordCard, type Play } from '../../model/overlord';
import type { AttackPlan, Hero } from '../../model/state';
import { makeAttack } from '../../rules/attack';
import { describePlan } from '../../rules/attack-offers';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { forbidden } from '../../rules/stats';
import { planKey, plansFor } from '../../rules/targets';
import { isDisarmed } from '../../rules/traps';
import { weaponsOf } from '../../rules/weapons';
import { attackWorth, heroesInDungeon } from '../advice';
import { chooseFigure, purple } from './card';
import { becomeMonkey, saves, sprung, trap, UNSAVED } from './springing';

/** The attacks that a hero could be made to make, each with its worth. */
function betrayals(game: Dungeon, hero: Hero, selfOnly: boolean): { plan: AttackPlan; worth: number }[] {
  const cell = hero.at;
  if (cell === null || forbidden(game, hero, 'attack')) return [];
  hero.charmed = true;
  const onSelf = Object.entries(weaponsOf(game, hero)).flatMap(([weapon, { type, byCardOnly }]) =>
    byCardOnly ? [] : { weapon, type, from: cell, cell, distance: 0, target: hero.id },
  );
  const onOthers = selfOnly ? [] : plansFor(game, hero).filter(({ target }) => game.figure(target)?.kind !== 'monster');
  const plans = [...onSelf, ...onOthers].map((plan) => ({ plan, worth: attackWorth(game, hero, plan) }));
  hero.charmed = undefined;
  return plans;
}

const worthOf = (game: Dungeon, hero: Hero, selfOnly: boolean): number =>
  UNSAVED * Math.max(0, ...betrayals(game, hero, selfOnly).map(({ worth }) => worth));

function* charm(game: Dungeon, hero: Hero, selfOnly: boolean): Flow {
  const plans = betrayals(game, hero, selfOnly);
  if (plans.length === 0 || game.state.outcome || (yield* saves(game, hero, 'the charm'))) return;
  const best = maxBy(plans, ({ worth }) => worth)?.plan;
  const choices = plans.map(({ plan }) => ({
    key: `attack:${planKey(plan)}`,
    label: describePlan(game, hero, plan),
    action: { type: 'attack', plan } as const,
    advised: plan === best,
  }));
  const { action } = yield* choose(
    game,
    OVERLORD,
    { topic: 'charm', prompt: `Whom does ${game.nameOf(hero)} attack?` },
    choices,
  );
  hero.charmed = true;
  yield* makeAttack(game, hero, action.plan, { interrupt: true });
  hero.charmed = undefined;
}

function onEveryHero(game: Dungeon, worthOn: (hero: Hero) => number, act: (hero: Hero) => Flow): Play {
  const heroes = heroesInDungeon(game);
  const run = function* (): Flow {
    for (const hero of heroes) if (hero.at !== null) yield* act(hero);
  };
  return sprung(game, heroes, sumBy(heroes, worthOn), run, { reason: heroes.length === 0 ? NOBODY : undefined });
}

const NOBODY = 'No hero is in the dungeon.';

export const charms: readonly OverlordCard[] = [
  trap(
    'Dark Charm',
    [8, 2],
    'As your turn starts: a hero of your choice rolls a power die. Unless it is blank, you make one attack with them on any hero, themself included.',
    {
      basic: 1,
      ...purple(1),
      promise: 6,
      plays: {
        ownTurn(game) {
          const heroes = heroesInDungeon(game).filter((hero) => !forbidden(game, hero, 'attack'));
          return {
            worth: Math.max(0, ...heroes.map((hero) => worthOf(game, hero, false))),
            reason: heroes.length === 0 ? 'No hero in the dungeon can attack.' : undefined,
            *run() {
              const hero = yield* chooseFigure(game, 'Which hero is charmed?', heroes, (each) =>
                worthOf(game, each, false),
              );
              if (hero && !(yield* isDisarmed(game, [hero]))) yield* charm(game, hero, false);
            },
          };
        },
      },
    },
  ),
  trap(
    'Animate Weapons',
    [20, 4],
    'As your turn starts: each hero in the dungeon rolls a power die. Unless it is blank, you make one attack with them on themself.',
    {
      ...purple(2),
      promise: 9,
      plays: {
        ownTurn: (game) =>
          onEveryHero(
            game,
            (hero) => worthOf(game, hero, true),
            (hero) => charm(game, hero, true),
          ),
      },
    },
  ),
  trap(
    'Dance of the Monkey God',
    [25, 5],
    'As your turn starts: each hero in the dungeon rolls a power die. Unless it is blank, they are a monkey for their next 2 turns.',
    {
      ...purple(3),
      promise: 9,
      plays: {
        ownTurn: (game) =>
          onEveryHero(
            game,
            (hero) => 3 + game.state.monsters.filter((monster) => game.within(monster, hero, 5)).length,
            function* (hero) {
              if (!(yield* saves(game, hero, 'the dance'))) yield* becomeMonkey(game, hero);
            },
          ),
      },
    },
  ),
];
