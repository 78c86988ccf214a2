import type { Cast, Chronicler, Deedbook, Doer, RecordedStep } from '../../chronicler';
import type { QuestEvent } from '../model/action';
import type { Content } from '../model/powers';
import { type Figure, OVERLORD, type Rolled, type State } from '../model/state';

const DEEDS = {
  dealt: 'Damage dealt',
  taken: 'Damage taken',
  kills: 'Foes felled',
  knockouts: 'Knocked out',
  lost: 'Monsters lost',
  finds: 'Finds',
};

type Deed = keyof typeof DEEDS;

function castOf({ faces }: Content, { die, face }: Rolled): Cast {
  return {
    worth: faces[die].map(({ miss, hearts, surges, shields }) => (miss ? null : hearts + surges + shields)),
    face,
  };
}

function note(content: Content, { before, events, after }: RecordedStep<State>, book: Deedbook<Deed>): void {
  const find = (id: string): Figure | undefined =>
    before.figures.find((figure) => figure.id === id) ?? after.figures.find((figure) => figure.id === id);
  /** Nothing, for an ally or a thing that is no hero's. */
  const doerOf = (id: string): Doer | undefined => {
    const figure = find(id);
    if (figure?.kind === 'hero') return id;
    return figure?.owner ?? (figure?.side === 'heroes' ? undefined : OVERLORD);
  };

  for (const event of events as readonly QuestEvent[]) {
    const { type, figure, by, amount = 0, dice } = event;
    if (figure === undefined) continue;
    const doer = doerOf(figure);
    const dealer = by === undefined ? undefined : doerOf(by);
    const isByFoe = dealer !== undefined && (dealer === OVERLORD) !== (doer === OVERLORD);
    // What befalls a hero's familiar does not befall the hero.
    const isOwn = doer === figure || doer === OVERLORD;
    if (type === 'damage' && isOwn) book.count(doer, 'taken', amount);
    if (type === 'damage' && isByFoe) {
      book.count(dealer, 'dealt', amount);
      book.blow(dealer, amount, find(figure)?.name ?? 'a monster');
    }
    if (type === 'defeated' && isOwn) book.count(doer, doer === OVERLORD ? 'lost' : 'knockouts');
    if (type === 'defeated' && isByFoe) book.count(dealer, 'kills');
    if (type === 'found' && isOwn) book.count(doer, 'finds');
    if (dice && event.inAttack && doer !== undefined)
      book.rolled(
        doer,
        dice.map((rolled) => castOf(content, rolled)),
      );
  }
}

export function chroniclerOf(content: Content, roundName: (state: State) => string): Chronicler<State, Deed> {
  return {
    roundName,
    beginsTurn: ({ type }) => type === 'turn',
    deeds: DEEDS,
    unseated: 'The monsters',
    luckCounts: 'the damage, surges and shields of each first roll to attack or defend, and nothing for a miss',
    note: (step, book) => note(content, step, book),
  };
}
