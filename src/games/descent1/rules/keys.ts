/** Makes the keys of one kind of option, such as `move:513`. Each is built once, since a turn offers hundreds. */
export function keysFor(kind: string): (name: string | number) => string {
  const keys = new Map<string | number, string>();
  return (name) => {
    let key = keys.get(name);
    if (key === undefined) keys.set(name, (key = [kind, name].join(':')));
    return key;
  };
}
