import type { Card } from '../model/cards';
import type { Dungeon } from '../rules/dungeon';
import { endGame } from '../rules/outcome';
import { plotOfCampaign } from './realm';
import { campaignOf, scoreOf } from './table';

/** A line for the log that the chronicle keeps too. */
export function chronicle(game: Dungeon, text: string, detail?: string): void {
  campaignOf(game.state).news.push(text);
  game.note(text, detail);
}

/** Shows a card to the table. */
export function readOut(game: Dungeon, deck: string, card: Card & { story?: string }, rules = card.text ?? ''): void {
  const { id, name, origin, story } = card;
  const detail = [story, rules].filter(Boolean).join(' ');
  game.emit({ type: 'card', deck, card: id, name, story, rules, origin, text: `${name}.`, detail });
}

export function closeChapter({ state }: Dungeon): void {
  const campaign = campaignOf(state);
  const { week, news, final } = campaign;
  const { heroes, overlord } = scoreOf(state);
  const record = { week, heroes: heroes + (final?.heroes ?? 0), overlord: overlord + (final?.overlord ?? 0), news };
  campaign.chronicle = Object.freeze([...campaign.chronicle, record]);
  campaign.news = [];
}

/** Ends the campaign with the plot's last card. `how` is what decided it, if the plot itself did not. */
export function conclude(game: Dungeon, winner: 'heroes' | 'overlord', how?: string): void {
  if (game.state.outcome) return;
  const { id, origin, ending } = plotOfCampaign(game);
  if (how) chronicle(game, how);
  closeChapter(game);
  readOut(game, 'plot', { id: `${id}-ending`, name: ending.name, origin, story: ending[winner] });
  endGame(game, { winner, text: [how, ending[winner]].filter(Boolean).join(' ') });
}
