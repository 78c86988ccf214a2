import { capitalised } from '../../../kernel/words';
import type { OverlandAction } from '../model/actions';
import { TIERS } from '../model/keywords';
import type { State } from '../model/state';
import { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import { purchaseOffers } from './overland/purchases';
import { breakingPoint, siegeDice } from './overland/sieges';
import { DANGERS, isStanding, lieutenantsAt } from './overland/trails';
import type { Week } from './overland/week-phase';
import { campaignOf, levelIndex, scoreOf, thresholdOf } from './table';

export interface Siege {
  city: string;
  tokens: number;
  /** The tokens at which it is rolled for. */
  breaksAt: number;
  besiegers: string[];
  /** The weeks until the first roll, if every besieger keeps at it. With none, the siege is lifted instead. */
  weeks: number | undefined;
  /** Of being razed by one roll. */
  chance: number;
}

export function siegeAt(scene: Scene, city: string): Siege {
  const tokens = campaignOf(scene.state).cities[city]?.siege ?? 0;
  const [breaksAt, besiegers] = [breakingPoint(scene, city), lieutenantsAt(scene, city)];
  const week = scene.state.phases.find((phase): phase is Week => phase.type === 'week');
  const unordered = week?.stage === 'overlord' ? besiegers.filter((id) => !week.ordered.includes(id)).length : 0;
  const lacking = Math.max(0, breaksAt - tokens - unordered);
  return {
    city,
    tokens,
    breaksAt,
    besiegers,
    weeks: besiegers.length > 0 ? 1 + Math.ceil(lacking / besiegers.length) : undefined,
    // A surge razes it, as a surge brings an encounter on a yellow trail.
    chance: 1 - (1 - DANGERS.yellow.faces / 6) ** siegeDice(scene, city),
  };
}

/** The standing cities that have a siege token or a lieutenant at the gate, the first to fall first. */
export function sieges(scene: Scene): Siege[] {
  return Object.keys(campaignOf(scene.state).cities)
    .filter((city) => isStanding(scene, city))
    .map((city) => siegeAt(scene, city))
    .filter(({ tokens, besiegers }) => tokens + besiegers.length > 0)
    .sort((a, b) => (a.weeks ?? Number.MAX_VALUE) - (b.weeks ?? Number.MAX_VALUE));
}

/** What the combined conquest brings next, and how much it takes. */
export function nextStage({ state }: Scene): { name: string; at: number; left: number } | undefined {
  const campaign = campaignOf(state);
  if (campaign.final) return undefined;
  const { heroes, overlord } = scoreOf(state);
  const stage = levelIndex(state) + 1;
  const [tier, at] = [TIERS[stage], thresholdOf(campaign, stage)];
  return {
    name: tier ? capitalised(tier) : 'the Final Battle',
    at,
    left: campaign.hastened ? 0 : Math.max(0, at - heroes - overlord),
  };
}

export interface Prospect {
  does: OverlandAction['does'];
  card: string;
  name: string;
  xp: number;
  /** What forbids it, apart from its price. */
  waitsFor: string | undefined;
}

/** All that is left for the overlord to buy, the cheapest first. */
export function darkProspects({ content, state }: Scene): Prospect[] {
  if (!campaignOf(state).plot) return [];
  // The offers are only read, and never run.
  const game = new Dungeon(content, { state: state as State, quiet: true, emit: () => undefined });
  return purchaseOffers(game, { xp: Number.POSITIVE_INFINITY, pay: () => undefined })
    .flatMap(({ action, label, reason }) =>
      action.type === 'overland'
        ? { does: action.does, card: action.card ?? '', name: label, xp: action.xp ?? 0, waitsFor: reason }
        : [],
    )
    .sort((a, b) => a.xp - b.xp);
}
