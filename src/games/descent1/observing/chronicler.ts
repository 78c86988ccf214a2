import type { Cast, Chronicler, Deedbook, Doer, RecordedStep } from '../../chronicler';
import type { Content } from '../model/cards';
import type { DungeonEvent } from '../model/events';
import { TIERS } from '../model/keywords';
import { OVERLORD } from '../model/overlord';
import type { Figure, RolledDie, State } from '../model/state';
import { dieOf, STEALTH_DIE } from '../rules/dice';
import { Scene } from '../rules/scene';

const DEEDS = {
  dealt: 'Wounds dealt',
  taken: 'Wounds taken',
  kills: 'Kills',
  deaths: 'Deaths',
  lost: 'Monsters lost',
  misses: 'Misses',
  glyphs: 'Glyphs lit',
  treasures: 'Treasures',
  coins: 'Coins won',
};

type Deed = keyof typeof DEEDS;

function castOf(content: Content, { die, face }: RolledDie): Cast {
  const worth = dieOf(content, die).faces.map(({ miss, damage = 0, surges = 0, enhancement = 0 }) =>
    miss ? null : damage + surges + enhancement,
  );
  return { worth, face };
}

function note(content: Content, { before, events, after }: RecordedStep<State>, book: Deedbook<Deed>): void {
  const dark = after.overlord ? OVERLORD : null;
  const find = (id: string): Figure | undefined =>
    [before, after]
      .flatMap(({ heroes, monsters, familiars }) => [...heroes, ...monsters, ...familiars])
      .find((figure) => figure.id === id);
  // A figure that neither state has is a monster that came and went within the step.
  const doerOf = (id: string): Doer => {
    const figure = find(id);
    return figure?.kind === 'hero' ? id : (figure?.owner ?? dark);
  };
  const areFoes = (one: string, other: string): boolean => (doerOf(one) === dark) !== (doerOf(other) === dark);
  const nameOf = (id: string): string => {
    const figure = find(id);
    return figure ? new Scene(content, after).nameOf(figure) : 'a monster';
  };

  for (const event of events as readonly DungeonEvent[]) {
    if (event.type === 'wounded' || event.type === 'killed') {
      const { figure, by } = event;
      const victim = doerOf(figure);
      // What befalls a hero's familiar does not befall the hero.
      const isOwn = victim === figure || victim === dark;
      if (isOwn && event.type === 'wounded') book.count(victim, 'taken', event.amount);
      if (isOwn && event.type === 'killed') book.count(victim, victim === dark ? 'lost' : 'deaths');
      if (by === undefined || !areFoes(by, figure)) continue;
      if (event.type === 'killed') book.count(doerOf(by), 'kills');
      else {
        book.count(doerOf(by), 'dealt', event.amount);
        book.blow(doerOf(by), event.amount, nameOf(figure));
      }
    } else if (event.type === 'missed') book.count(doerOf(event.figure), 'misses');
    else if (event.type === 'glyph') book.count(event.figure, 'glyphs');
    else if (event.type === 'gained') {
      const { figure, card = '', coins = 0 } = event;
      if (TIERS.some((tier) => tier === content.items[card]?.deck)) book.count(figure, 'treasures');
      // A campaign's coins are the whole party's.
      if (coins > 0 && !after.tally) book.count(figure, 'coins', coins);
    } else if (event.type === 'dice' && event.fresh && event.figure !== undefined) {
      const dice = event.fresh.flatMap((place) => event.dice[place] ?? []).filter(({ die }) => die !== STEALTH_DIE);
      book.rolled(
        doerOf(event.figure),
        dice.map((rolled) => castOf(content, rolled)),
      );
    }
  }
}

const roundOf = ({ round }: State): string => (round === 0 ? 'Getting ready' : `Round ${round}`);

export function chroniclerOf(content: Content, roundName = roundOf): Chronicler<State, Deed> {
  return {
    roundName,
    beginsTurn: ({ type }) => type === 'turn',
    deeds: DEEDS,
    unseated: 'The monsters',
    luckCounts: 'the damage, surges and enhancements of each attack roll, and nothing for a miss',
    note: (step, book) => note(content, step, book),
  };
}
