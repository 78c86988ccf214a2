import { missingExpansion } from '../../../../games/descent1/campaign/cards/boxes';
import { withCampaignChanges } from '../../../../games/descent1/campaign/cards/changes';
import { roadToLegendInfo } from '../../../../games/descent1/campaign/info';
import type { Content, HeroCard } from '../../../../games/descent1/model/cards';
import { memoized } from '../../../../kernel/memo';
import type { Config } from '../../../../kernel/rule-set';
import { content } from '../in-use';

const campaignContent = memoized(withCampaignChanges);

/** The cards as a scenario plays them. */
export const contentOf = ({ id }: { id: string }): Content =>
  id === roadToLegendInfo.id ? campaignContent(content) : content;

/** The heroes of the expansions that are in, by name. */
export function heroesFor({ heroes }: Content, config: Config): HeroCard[] {
  return Object.values(heroes)
    .filter(({ id }) => !missingExpansion(config, id))
    .sort((a, b) => a.name.localeCompare(b.name));
}
