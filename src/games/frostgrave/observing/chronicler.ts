import type { Chronicler, Deedbook, RecordedStep } from '../../chronicler';
import type { Content } from '../model/cards';
import type { TableEvent } from '../model/events';
import type { Figure, State } from '../model/state';

const DEEDS = {
  dealt: 'Damage dealt',
  taken: 'Damage taken',
  kills: 'Foes felled',
  casualties: 'Casualties',
  spells: 'Spells cast',
  fizzles: 'Spells failed',
  treasure: 'Treasure carried off',
};

type Deed = keyof typeof DEEDS;

const D20 = Array.from({ length: 20 }, (_, face) => face + 1);

function note({ before, events, after }: RecordedStep<State>, book: Deedbook<Deed>): void {
  const find = (id: string | undefined): Figure | undefined =>
    [before.field, after.field]
      .flatMap(({ figures, reserve, gone }) => [...figures, ...reserve, ...gone])
      .find((figure) => figure.id === id);

  for (const event of events as readonly TableEvent[]) {
    if (event.type === 'rolled')
      for (const { purpose, figure, die } of event.rolls) {
        const roller = purpose === 'table' ? undefined : find(figure);
        if (roller) book.rolled(roller.side, [{ worth: D20, face: die - 1 }]);
      }
    const figure = 'figure' in event ? find(event.figure) : undefined;
    if (!figure) continue;
    if (event.type === 'cast') book.count(figure.side, event.worked ? 'spells' : 'fizzles');
    if (event.type === 'treasure' && event.deed === 'secured') book.count(figure.side, 'treasure');
    if (event.type !== 'harmed' && event.type !== 'fell') continue;
    if (event.type === 'fell') book.count(figure.band, 'casualties');
    else book.count(figure.band, 'taken', event.amount);
    const dealer = find(event.by);
    if (!dealer || dealer.side === figure.side) continue;
    if (event.type === 'fell') book.count(dealer.side, 'kills');
    else {
      book.count(dealer.side, 'dealt', event.amount);
      book.blow(dealer.side, event.amount, figure.name);
    }
  }
}

export function chroniclerOf({ battles }: Content): Chronicler<State, Deed> {
  return {
    roundName({ field: { battle, stage, turn }, results }) {
      const game = results.length + (stage === 'over' ? 0 : 1);
      const when = stage === 'over' ? 'after the game' : turn === 0 ? 'setting up' : `turn ${turn}`;
      return battles[battle] ? `${game > 1 ? `Game ${game}: ` : ''}${battles[battle].name}, ${when}` : 'Getting ready';
    },
    beginsTurn: ({ type }) => type === 'activated',
    deeds: DEEDS,
    unseated: 'The creatures',
    luckCounts: 'each d20 that a figure rolled to fight, shoot, cast or resist',
    note,
  };
}
