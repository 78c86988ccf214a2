import { type Flow, NOTHING } from '../../../../kernel/flow';
import { countOf, maxBy, removeOne, sumBy, unique } from '../../../../kernel/lists';
import type { Offer } from '../../model/hooks';
import { type Budget, OVERLORD, type OverlordCard, TREACHERY, type Treachery } from '../../model/overlord';
import type { Phase } from '../../model/state';
import { recount } from '../../overlord/hand';
import { cardOf, overlordOf, plotOf } from '../../overlord/table';
import { basicDeck, treacheryCopies } from '../../overlord/treachery';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { closePhase, decide, ending, isOpen } from '../decide';

const COLOURS: Partial<Record<OverlordCard['kind'], Treachery>> = { event: 'event', trap: 'trap', spawn: 'monster' };
const PLAIN_CARDS_A_POINT = 2;

/** What the overlord would rather take into the open, the best first. */
const WANTED = [
  'rage',
  'dark-charm',
  'crushing-block',
  'spiked-pit',
  'beastman-war-party',
  'skeleton-patrol',
  'aim',
  'charge',
  'dodge',
];

/** The copies of a card that have no treachery cost. No power counts. */
function plainCopies(scene: Scene, card: OverlordCard): number {
  return COLOURS[card.kind] ? countOf(basicDeck(scene.content, overlordOf(scene.state)), card.id) : 0;
}

/** The treachery left once a lieutenant's hand is paid for. Below 0, it cannot be. */
export function treacheryAfter(scene: Scene, hand: readonly string[]): Budget {
  const spent = { event: 0, trap: 0, monster: 0 };
  const plain = { ...spent };
  for (const card of unique(hand).map((id) => cardOf(scene, id))) {
    const [count, colour] = [countOf(hand, card.id), COLOURS[card.kind]];
    const cheap = Math.min(count, plainCopies(scene, card));
    if (colour) plain[colour] += cheap;
    if (card.treachery) spent[card.treachery.colour] += (count - cheap) * card.treachery.cost;
  }
  const { treachery } = overlordOf(scene.state);
  const left = (colour: Treachery): number =>
    treachery[colour] - spent[colour] - Math.ceil(plain[colour] / PLAIN_CARDS_A_POINT);
  return { event: left('event'), trap: left('trap'), monster: left('monster') };
}

export const hasTreachery = (scene: Scene): boolean =>
  sumBy(TREACHERY, (colour) => overlordOf(scene.state).treachery[colour]) > 0;

/** One change, in secret, to the hand that treachery buys for a lieutenant's encounter. */
export function stepCouncil(game: Dungeon, phase: Phase): Flow {
  const plot = plotOf(game.state);
  const { bought } = plot;
  const { without = [] } = overlordOf(game.state);
  const change = (kind: 'buy' | 'return', card: string, act: () => unknown, reason?: string): Offer => ({
    key: `${kind}:${card}`,
    label: `${kind === 'buy' ? 'Take' : 'Give back'} ${cardOf(game, card).name}`,
    action: { type: 'build', change: kind, card },
    reason,
    run() {
      act();
      return NOTHING;
    },
  });
  const purchases = Object.values(game.content.overlordCards).flatMap((card) => {
    const copies = plainCopies(game, card) + treacheryCopies(game, card.id);
    if (copies <= 0 || without.includes(card.id)) return [];
    const left = treacheryAfter(game, [...bought, card.id]);
    const lacking = TREACHERY.find((colour) => left[colour] < 0);
    const reason =
      countOf(bought, card.id) >= copies
        ? 'No copy is left.'
        : lacking && `There is not enough ${lacking} treachery left.`;
    return change('buy', card.id, () => bought.push(card.id), reason);
  });
  const rank = ({ key }: Offer): number => {
    const id = key.slice('buy:'.length);
    return WANTED.includes(id) ? 100 - WANTED.indexOf(id) : cardOf(game, id).value;
  };
  const best = maxBy(purchases.filter(isOpen), rank);
  if (best) best.advised = true;
  const finish = (): void => {
    plot.hand = bought.splice(0);
    recount(game);
    closePhase(game, phase);
  };
  const returns = unique(bought).map((id) => change('return', id, () => removeOne(bought, id)));
  const prompt = 'Spend treachery on a hand for this fight. One point also buys two cards that have no treachery cost.';
  return decide(game, 'council', [
    { seat: OVERLORD, prompt, offers: [...purchases, ...returns, ending('Take this hand', finish)] },
  ]);
}
