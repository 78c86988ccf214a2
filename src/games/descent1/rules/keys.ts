import type { Pose } from '../../../grid/base';

/** Makes the keys of options that name a pose, such as `move:513`. Each is built once, since a turn offers hundreds. */
export function keysFor(kind: string): (pose: Pose) => string {
  const keys = new Map<Pose, string>();
  return (pose) => {
    let key = keys.get(pose);
    if (key === undefined) keys.set(pose, (key = [kind, pose].join(':')));
    return key;
  };
}
