import './cards.css';
import type { ReactElement } from 'react';
import { statName } from '../../../../games/frostgrave/campaign/profile';
import { STATS, type Stats } from '../../../../games/frostgrave/model/warband';
import { Tip } from '../../../ui/Tip';
import { STAT_MEANINGS, statValue } from '../text/cards';

/** Where `effective` differs from the real stat, both are shown, as a split stat. */
export function StatLine({ stats, effective = stats }: { stats: Stats; effective?: Stats }): ReactElement {
  return (
    <dl className="stat-line">
      {STATS.map((stat) => {
        const isSplit = effective[stat] !== stats[stat];
        const split = isSplit ? ' The second number counts gear and injuries, and is the one that is used.' : '';
        return (
          <Tip key={stat} tip={`${statName(stat)}. ${STAT_MEANINGS[stat]}${split}`} onTap>
            <div>
              <dt aria-label={statName(stat)}>{statName(stat).charAt(0)}</dt>
              <dd>
                {statValue(stat, stats[stat])}
                {isSplit && `/${statValue(stat, effective[stat])}`}
              </dd>
            </div>
          </Tip>
        );
      })}
    </dl>
  );
}
