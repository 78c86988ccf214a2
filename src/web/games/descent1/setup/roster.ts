import { missingExpansion } from '../../../../games/descent1/campaign/cards/boxes';
import { withCampaignChanges } from '../../../../games/descent1/campaign/cards/changes';
import { roadToLegendInfo } from '../../../../games/descent1/campaign/info';
import { content } from '../../../../games/descent1/content';
import type { Content, HeroCard } from '../../../../games/descent1/model/cards';
import type { Config } from '../../../../kernel/rule-set';

const campaignContent = withCampaignChanges(content);

/** The cards as a scenario plays them. */
export const contentOf = ({ id }: { id: string }): Content => (id === roadToLegendInfo.id ? campaignContent : content);

/** The heroes of the expansions that are in, by name. */
export function heroesFor({ heroes }: Content, config: Config): HeroCard[] {
  return Object.values(heroes)
    .filter(({ id }) => !missingExpansion(config, id))
    .sort((a, b) => a.name.localeCompare(b.name));
}
