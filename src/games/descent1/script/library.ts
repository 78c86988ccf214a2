import { must } from '../../../kernel/lists';
import type { Content } from '../model/cards';
import type { Scene } from '../rules/scene';
import type { Doers } from './context';
import type { Verb } from './effect';
import type { Trigger } from './trigger';

/** The triggers of one area. */
export interface Script {
  id: string;
  title: string;
  triggers?: readonly Trigger[];
  /** Its triggers know the marks of every revealed area, and not just its own. */
  sharesMarks?: boolean;
}

/** Only flows and bots need these, so the page can do without. */
export interface ScriptContent extends Content {
  /** By each area's `room`. */
  scripts: Readonly<Record<string, Script>>;
  /** For content whose files are read only when they are wanted. */
  findScript?(room: string): Script | undefined;
  /** The verbs that the mode adds. */
  verbs: Partial<Doers<Verb>>;
}

export function scriptOf({ content, state }: Scene, area: number): Script | undefined {
  const library = content as Partial<ScriptContent>;
  const room = state.map.areas[area]?.room ?? '';
  return must(library.scripts, 'the scripts')[room] ?? library.findScript?.(room);
}
