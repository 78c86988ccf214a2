import type { PickOne } from '../../../kernel/decision';
import { deckOf } from '../../../kernel/deck';
import { askAny, drawAmong, type Flow, NOTHING } from '../../../kernel/flow';
import { countOf, flatMap, joined, minBy, removeOne, repeat, sumBy, unique } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import { plural } from '../../../kernel/words';
import type { Action } from '../model/actions';
import type { Content } from '../model/cards';
import type { Offer } from '../model/hooks';
import { type Budget, DARK_GLYPHS, OVERLORD, type Overlord, type Plot, TREACHERY } from '../model/overlord';
import type { Phase } from '../model/state';
import { menuOf, offerFor } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import { darkGlyphs, GLYPH_TREACHERY } from './glyphs';
import { drawCards, HAND_LIMIT } from './hand';
import { cardOf, overlordOf, plotOf, powersInPlay } from './table';

const OPENING_HAND = 3;

/** What the suggested deck buys, as far as the treachery goes, and what it leaves out first. */
const SUGGESTED = [
  ...['legions-of-the-dead', 'legions-of-the-dead', 'lone-troll', 'lone-manticore', 'death-on-the-wing', 'lone-naga'],
  ...['danger', 'danger', 'enraged', 'crushing-blow', 'enraged', 'dark-power'],
  ...['poison-spikes', 'poison-spikes', 'scything-blades', 'dark-charm'],
];
const WEAKEST = ['gust-of-wind', 'dodge', 'aim', 'charge'];

const allCards = memoized(({ overlordCards }: Content) => Object.values(overlordCards));
const treacheryCards = memoized((content: Content) => allCards(content).filter(({ treachery }) => treachery));

export function basicDeck(content: Content, { expanded, without }: Pick<Overlord, 'expanded' | 'without'>): string[] {
  return flatMap(allCards(content), ({ id, basic = 0, expansion = 0 }) =>
    without?.includes(id) ? [] : repeat(id, basic + (expanded ? expansion : 0)),
  );
}

export interface DeckBuilding extends Phase {
  type: 'treachery';
  /** The suggested deck is drawn at random. */
  surprise: boolean;
  /** Treachery left over buys no more cards for the first hand. */
  hand?: number;
}

type Build = Pick<Plot, 'bought' | 'removed' | 'glyphPool'>;

export function treacheryLeft(scene: Scene, { bought, glyphPool }: Build): Budget {
  const { event, trap, monster } = overlordOf(scene.state).treachery;
  const left = { event, trap, monster };
  for (const id of bought) {
    const { treachery } = cardOf(scene, id);
    if (treachery) left[treachery.colour] -= treachery.cost;
  }
  for (const dark of glyphPool) left[darkGlyphs[dark].colour] -= GLYPH_TREACHERY;
  return left;
}

/** Every 2 treachery left over, of any colours, is one more card. */
export function openingHand(scene: Scene, build: Build): number {
  const { hand } = scene.state.phases.find((phase): phase is DeckBuilding => phase.type === 'treachery') ?? {};
  if (hand !== undefined) return hand;
  const left = treacheryLeft(scene, build);
  return Math.min(HAND_LIMIT, OPENING_HAND + Math.floor(sumBy(TREACHERY, (colour) => left[colour]) / 2));
}

export function basicsKept(scene: Scene, { removed }: Build): string[] {
  const kept = basicDeck(scene.content, overlordOf(scene.state));
  for (const id of [...removed, ...powersInPlay(scene.state)]) removeOne(kept, id);
  return kept;
}

/** The copies that treachery can buy. A lieutenant's power comes from the basic deck if it can, and else from these. */
export function treacheryCopies(scene: Scene, id: string): number {
  const { kind, treachery } = cardOf(scene, id);
  const copies = treachery?.copies ?? 0;
  const inPlay = kind === 'power' ? countOf(powersInPlay(scene.state), id) : 0;
  if (inPlay === 0) return copies;
  return copies - Math.max(0, inPlay - countOf(basicDeck(scene.content, overlordOf(scene.state)), id));
}

function overBudget(budget: Budget, colour: keyof Budget, cost: number): string | undefined {
  const left = budget[colour];
  return cost > left ? `It takes ${cost} ${colour} treachery, and ${left} is left.` : undefined;
}

function buyFault(scene: Scene, build: Build, id: string, left = treacheryLeft(scene, build)): string | undefined {
  const { treachery } = cardOf(scene, id);
  if (overlordOf(scene.state).without?.includes(id)) return 'Its expansion is not in this game.';
  if (!treachery || countOf(build.bought, id) >= treacheryCopies(scene, id)) return 'No copy is left.';
  return overBudget(left, treachery.colour, treachery.cost);
}

/** The weakest basic card makes way, until the overlord says otherwise. */
function buy(scene: Scene, build: Build, id: string): void {
  build.bought.push(id);
  const weakest = minBy(basicsKept(scene, build), (other) => (WEAKEST.includes(other) ? WEAKEST.indexOf(other) : 9));
  if (weakest && build.removed.length < build.bought.length) build.removed.push(weakest);
}

function* buyAtRandom(game: Dungeon, plot: Plot): Flow {
  for (;;) {
    const cards = Object.keys(game.content.overlordCards).filter((id) => !buyFault(game, plot, id));
    const glyphs = DARK_GLYPHS.filter(
      (dark) => !overBudget(treacheryLeft(game, plot), darkGlyphs[dark].colour, GLYPH_TREACHERY),
    );
    if (cards.length === 0) return;
    const id = yield* drawAmong('treachery', [...cards, ...glyphs]);
    const dark = glyphs.find((each) => each === id);
    if (dark) plot.glyphPool.push(dark);
    else buy(game, plot, id);
  }
}

/** Shuffles the deck as it has been built, and draws a first hand. */
export function* dealDeck(game: Dungeon, hand: number): Flow {
  const plot = plotOf(game.state);
  plot.deck = deckOf([...basicsKept(game, plot), ...plot.bought]);
  yield* drawCards(game, hand);
}

function buildOffers(game: Dungeon, phase: DeckBuilding): Offer[] {
  const plot = plotOf(game.state);
  const offer = (
    change: Extract<Action, { type: 'build' }>['change'],
    card: string,
    label: string,
    act: () => unknown,
    reason?: string,
  ): Offer => ({
    key: `${change}:${card}`,
    label,
    action: { type: 'build', change, card },
    reason,
    run() {
      act();
      return NOTHING;
    },
  });
  const nameOf = (id: string): string => cardOf(game, id).name;
  const surplus = plot.bought.length - plot.removed.length;
  const left = treacheryLeft(game, plot);
  const giveBack = (id: string): void => {
    removeOne(plot.bought, id);
    plot.removed.splice(plot.bought.length);
  };
  const whole: Offer[] = [
    {
      key: 'suggest',
      label: 'Use the suggested deck',
      action: { type: 'choice' },
      advised: plot.bought.length + plot.glyphPool.length === 0 && SUGGESTED.some((id) => !buyFault(game, plot, id)),
      *run() {
        Object.assign(plot, { bought: [], removed: [], glyphPool: [] });
        if (phase.surprise) yield* buyAtRandom(game, plot);
        else for (const id of SUGGESTED) if (!buyFault(game, plot, id)) buy(game, plot, id);
      },
    },
    {
      key: 'end',
      label: `Start with ${plural(openingHand(game, plot), 'card')} in hand`,
      action: { type: 'end' },
      reason: surplus > 0 ? `Each card bought replaces one. Take ${surplus} more out of the deck.` : undefined,
      *run() {
        yield* dealDeck(game, openingHand(game, plot));
        removeOne<Phase>(game.state.phases, phase);
      },
    },
  ];
  const forSale = treacheryCards(game.content).filter(
    ({ treachery }) => !game.quiet || (treachery && treachery.cost <= left[treachery.colour]),
  );
  return joined([
    whole,
    forSale.map(({ id }) =>
      offer('buy', id, `Buy ${nameOf(id)}`, () => buy(game, plot, id), buyFault(game, plot, id, left)),
    ),
    unique(plot.bought).map((id) => offer('return', id, `Give back ${nameOf(id)}`, () => giveBack(id))),
    unique(surplus > 0 || !game.quiet ? basicsKept(game, plot) : []).map((id) =>
      offer(
        'remove',
        id,
        `Take out ${nameOf(id)}`,
        () => plot.removed.push(id),
        surplus > 0 ? undefined : 'A card leaves only for one that is bought. Put another back first.',
      ),
    ),
    unique(plot.removed).map((id) => offer('restore', id, `Put back ${nameOf(id)}`, () => removeOne(plot.removed, id))),
    DARK_GLYPHS.map((dark) =>
      offer(
        'buy-glyph',
        dark,
        `Buy a ${darkGlyphs[dark].name}`,
        () => plot.glyphPool.push(dark),
        overBudget(left, darkGlyphs[dark].colour, GLYPH_TREACHERY),
      ),
    ),
    unique(plot.glyphPool).map((dark) =>
      offer('return-glyph', dark, `Give back a ${darkGlyphs[dark].name}`, () => removeOne(plot.glyphPool, dark)),
    ),
  ]);
}

/** One change to the deck, in secret, before play. */
export function* stepTreachery(game: Dungeon, phase: DeckBuilding): Flow {
  const offers = buildOffers(game, phase);
  const menu = menuOf(game, offers);
  const { options } = menu;
  const next =
    options.find(({ advised }) => advised) ?? options.find(({ key }) => key === 'end' || key.startsWith('remove:'));
  const decision: PickOne<Action> = {
    kind: 'one',
    seat: OVERLORD,
    topic: 'treachery',
    prompt: `Spend treachery on your deck.${phase.hand === undefined ? ' Every 2 left over is one more card in your first hand.' : ''}`,
    ...menu,
    suggested: next?.key ?? 'suggest',
  };
  const offer = offerFor(offers, (yield* askAny([decision])).answer);
  if (offer) yield* offer.run();
}
