import { byId } from '../cards';
import { content as standard } from '../content';
import type { Content, Law } from '../model/cards';
import { avatarFigures, avatars } from './cards/avatars';
import { withCampaignChanges } from './cards/changes';
import { cities, partyUpgrades } from './cards/cities';
import { incidents } from './cards/incidents';
import { lieutenantFigures, lieutenants, monsterBoxes, reinforcements } from './cards/lieutenants';
import { locationLaws } from './cards/locations';
import { plots, questItems } from './cards/plots';
import { places, trails } from './cards/terrinoth';
import { upgrades } from './cards/upgrades';
import { indoorsLaw } from './fights/indoors';
import { outdoorsLaw } from './fights/outdoors';
import { campaignLaw, mapLaw } from './laws';
import { darkLaw } from './overland/purchases';
import type { RealmContent } from './realm';

const upgradeLaws = upgrades.flatMap(({ id, name, origin, text, hooks }): Law[] =>
  hooks ? [{ id: darkLaw(id), name, origin, text, hooks }] : [],
);

/** Some cards as a campaign plays them, with its laws. */
export function campaignContentOf(content: Content): Content {
  const changed = withCampaignChanges(content);
  const laws = byId([campaignLaw, mapLaw, indoorsLaw, outdoorsLaw, ...locationLaws, ...upgradeLaws]);
  return { ...changed, laws: { ...changed.laws, ...laws } };
}

/** All that a scene of a campaign needs. Flows also need its maps, which the page never loads. */
export const realmContent: RealmContent = {
  ...campaignContentOf(standard),
  monsters: byId([...Object.values(standard.monsters), ...lieutenantFigures, ...avatarFigures]),
  realm: {
    places: byId(places),
    trails,
    cities: byId(cities),
    partyUpgrades: byId(partyUpgrades),
    avatars: byId(avatars),
    upgrades: byId(upgrades),
    lieutenants: byId(lieutenants),
    plots: byId(plots),
    plotCards: byId(plots.flatMap(({ opener, steps }) => [opener, ...steps])),
    questItems: byId(questItems),
    incidents: byId(incidents),
    reinforcements,
    monsterBoxes,
  },
};
