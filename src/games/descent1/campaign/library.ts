import { must } from '../../../kernel/lists';
import type { SiteContent } from '../quest/library';
import type { Scene } from '../rules/scene';
import type { ScriptContent } from '../script/library';
import type { Level } from './levels/level';
import type { RealmContent } from './realm';
import { campaignOf } from './table';

/** A level's file is named by its shelf and its id, as in `levels/the-mine`. */
export type Shelf = 'levels' | 'rumors' | 'legendary' | 'lairs' | 'locations';

/** Only flows and bots need the maps, so the page can do without. */
export interface CampaignContent extends RealmContent, ScriptContent, SiteContent {
  levelFiles: readonly string[];
  /** A file is read when it is first wanted. */
  levelIn(file: string): Level;
}

const libraryOf = ({ content }: Scene): CampaignContent => content as CampaignContent;

export const levelOf = (scene: Scene, file: string): Level => libraryOf(scene).levelIn(file);

export const levelInPlay = (scene: Scene): Level =>
  levelOf(scene, must(campaignOf(scene.state).fight, 'a fight').level);

const EVERY_BOX = 3;

/** The files of a deck, less those of expansions that are not in. */
export function filesOn(scene: Scene, shelf: Shelf): string[] {
  const { boxes } = campaignOf(scene.state);
  const isIn = (file: string): boolean => {
    const { box } = levelOf(scene, file);
    return !box || boxes.includes(box);
  };
  return libraryOf(scene).levelFiles.filter(
    (file) => file.startsWith(`${shelf}/`) && (boxes.length === EVERY_BOX || isIn(file)),
  );
}
