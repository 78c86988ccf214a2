import type { PickOne } from '../../../../kernel/decision';
import type { Action, OverlandAction } from '../../model/actions';

export type Asked = PickOne<Action>;

export type Options = Pick<Asked, 'options'>;

export type OverlandOption = OverlandAction & { key: string };

/** The campaign's own actions that are on offer, of some kinds. */
export function deedsIn({ options }: Options, ...kinds: OverlandAction['does'][]): OverlandOption[] {
  return options.flatMap(({ key, action }) =>
    action.type === 'overland' && kinds.includes(action.does) ? { ...action, key } : [],
  );
}

export const offered = ({ options }: Options, key: string): string | undefined =>
  options.some((option) => option.key === key) ? key : undefined;
