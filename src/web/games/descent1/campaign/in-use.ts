import { realmContent as builtIn } from '../../../../games/descent1/campaign/content';

/** As `content` in `../in-use.ts`, for a campaign. */
export let realmContent = builtIn;

export function showRealm(shown = builtIn): void {
  realmContent = shown;
}
