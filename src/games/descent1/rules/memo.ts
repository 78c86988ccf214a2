/** Works something out once for each card, or for each set of cards. */
export function memoized<Card extends object, Result>(derive: (card: Card) => Result): (card: Card) => Result {
  const known = new WeakMap<Card, Result>();
  return (card) => {
    let result = known.get(card);
    if (result === undefined) known.set(card, (result = derive(card)));
    return result;
  };
}
