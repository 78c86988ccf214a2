import { type Pose, UPRIGHT } from '../../../grid/base';

/** A string that has been a field's name is told from any other such without reading either. */
const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

/** Makes the keys of options that name a pose, such as `move:513`. Each is built once, since a turn offers hundreds. */
export function keysFor(kind: string): (pose: Pose) => string {
  const keys = new Array<string | undefined>(2 * UPRIGHT);
  return (pose) => (keys[pose] ??= interned(`${kind}:${pose}`));
}
