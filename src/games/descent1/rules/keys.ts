import { type Pose, UPRIGHT } from '../../../grid/base';

/** Makes the keys of options that name a pose, such as `move:513`. Each is built once, since a turn offers hundreds. */
export function keysFor(kind: string): (pose: Pose) => string {
  const keys = new Array<string | undefined>(2 * UPRIGHT);
  return (pose) => (keys[pose] ??= [kind, pose].join(':'));
}
