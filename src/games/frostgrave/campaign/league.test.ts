import { describe, expect, it } from 'vitest';
import { fixturesOf, standingsOf } from './standings';
import { veteran } from './testing/bands';
import { ended } from './testing/camp';

const SEATS = ['red', 'blue', 'green', 'yellow'];
const result = (secured, winner) => ({ battle: 'skirmish', secured, winner, text: '' });

describe('the league', () => {
  it.each([
    [2, 3],
    [3, 3],
    [4, 6],
  ])('has all of %i warbands meet in three rounds, none twice in a round', (count, games) => {
    const fixtures = fixturesOf(SEATS.slice(0, count), 3);
    expect(fixtures).toHaveLength(games);
    expect(new Set(fixtures.map(({ seats }) => seats.toSorted().join())).size).toBe((count * (count - 1)) / 2);
    expect(new Set(fixtures.flatMap(({ round, seats }) => seats.map((seat) => round + seat))).size).toBe(2 * games);
  });

  it('lets the last of three warbands sit out first, and each in turn', () => {
    expect(fixturesOf(SEATS.slice(0, 3), 3).map(({ seats }) => seats.join())).toEqual([
      'red,blue',
      'blue,green',
      'green,red',
    ]);
  });

  it('gives 3 for a win and 1 for a draw, and parts equals by treasure', () => {
    const results = [
      result({ red: 4, blue: 2 }, 'red'),
      result({ green: 5, yellow: 1 }, 'green'),
      result({ red: 3, green: 3 }, null),
    ];
    expect(standingsOf(SEATS, results)).toMatchObject([
      { seat: 'green', place: 1, points: 4, secured: 8, conceded: 4 },
      { seat: 'red', place: 2, points: 4, played: 2, won: 1, drawn: 1 },
      { seat: 'blue', place: 3, points: 0, lost: 1 },
      { seat: 'yellow', place: 4 },
    ]);
    expect(standingsOf(SEATS, []).map(({ place }) => place)).toEqual([1, 1, 1, 1]);
  });

  it('pauses between games, and takes the grown warbands into the next', () => {
    const play = ended(veteran({ gold: 100 }), { then: [{ kind: 'league', rounds: 2 }] })
      .answer('hire:knight')
      .answer('done')
      .answer('done');
    expect(play.decision.prompt).toBe('Round 2 of 2: The Testers against The Rivals.');
    play.answer('play').answer('south');
    expect(play.field.reserve.map(({ profile }) => profile)).toContain('knight');
  });

  it('ends after its last round', () => {
    const arrange = ({ state }) => Object.assign(state.results[0], result({ red: 1, blue: 2 }, 'blue'));
    const play = ended(veteran(), { then: [{ kind: 'league', rounds: 1 }], arrange })
      .answer('done')
      .answer('done');
    expect(play.state.outcome).toEqual({
      winner: 'blue',
      text: 'The league goes to The Rivals, with 3 points and 2 treasures.',
    });
  });
});
