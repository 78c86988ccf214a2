/**
 * Remembers the latest answers of a pure function, so that a long run takes no more memory than a short one. When it
 * is full it forgets whatever has not been asked for since it was last full.
 */
export class Memo<Key, Value> {
  private fresh = new Map<Key, Value>();
  private stale = new Map<Key, Value>();

  constructor(private readonly room: number) {}

  get(key: Key, find: () => Value): Value {
    let value = this.fresh.get(key);
    if (value !== undefined) return value;
    value = this.stale.get(key) ?? find();
    if (this.fresh.size >= this.room) [this.stale, this.fresh] = [this.fresh, new Map<Key, Value>()];
    this.fresh.set(key, value);
    return value;
  }
}

/** Works something out once for each card, or for each set of cards. */
export function memoized<Card extends object, Result>(derive: (card: Card) => Result): (card: Card) => Result {
  const known = new WeakMap<Card, Result>();
  let latest: Card | undefined;
  let latestResult: Result | undefined;
  return (card) => {
    // Most callers ask about the same one every time.
    if (card === latest) return latestResult as Result;
    let result = known.get(card);
    if (result === undefined) known.set(card, (result = derive(card)));
    latest = card;
    return (latestResult = result);
  };
}
