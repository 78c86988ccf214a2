import type { Dungeon } from '../../rules/dungeon';
import { placeOf } from '../realm';
import { campaignOf, PARTY } from '../table';

export function moveParty(game: Dungeon, to: string): void {
  const campaign = campaignOf(game.state);
  if (campaign.party === to) return;
  game.emit({
    type: 'travelled',
    who: PARTY,
    from: campaign.party,
    to,
    text: `The party comes to ${placeOf(game, to).name}.`,
  });
  campaign.party = to;
}
