import { must } from '../../../kernel/lists';
import type { CoopContent } from '../coop/library';
import type { Table } from '../model/state';
import type { Scene } from '../rules/scene';
import type { Script } from '../script/library';
import type { Quest, Site } from './file/quest';

/** Content for maps that are laid out in advance. */
export interface SiteContent {
  /** The one that is on the table. */
  siteOn(table: Table): Site;
}

/** Descent Quest's library comes along, for play with no overlord. */
export interface QuestContent extends CoopContent, SiteContent {
  quest: Quest;
}

export function questOf({ content }: Scene): Quest {
  return must((content as Partial<QuestContent>).quest, 'a quest');
}

export function siteOf({ content, state }: Scene): Site {
  return must((content as Partial<SiteContent>).siteOn?.(state), 'a map');
}

export function scriptsOf({ areas }: Site): Script[] {
  return areas.map(({ laid, name: title, triggers = [] }) => ({ id: laid.room, title, triggers, sharesMarks: true }));
}
