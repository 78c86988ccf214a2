import { describe, expect, it } from 'vitest';
import { CONQUEST, handOf, threatOf, twoRooms, versus } from '../testing/plots';
import { table } from '../testing/table';
import { correct } from './referee';

function corrected(correction) {
  const legend = {
    A: { hero: 'tester', equipped: ['axe'], hand: ['fend'] },
    m: { monster: 'skeleton' },
    K: { monster: 'kobold', leader: true },
  };
  const play = table('A.mK\n1..r', legend);
  const request = { ...correction, ...(correction.cell && { cell: play.at(correction.cell) }) };
  let line;
  play.arrange((state) => (line = correct(play.content, state, request, ['hero1'])));
  // The game must play on from any correction.
  play.answer('begin');
  return { play, line };
}

const figure = 'hero1';

describe('the referee', () => {
  it.each([
    [{ type: 'wounds', figure, value: 5 }, (play) => play.hero('A').wounds === 5],
    [{ type: 'fatigue', figure, value: 1 }, (play) => play.hero('A').fatigue === 1],
    [{ type: 'coins', figure, value: 25 }, (play) => play.hero('A').coins === 25],
    [{ type: 'tokens', figure, effect: 'curse', value: 2 }, (play) => play.hero('A').tokens.curse === 2],
    [{ type: 'conquest', value: 9 }, (play) => play.state.conquest === 9],
    [{ type: 'threat', value: 3 }, (play) => play.quest.threat === 3],
    [{ type: 'place', figure: 'm', cell: '1' }, (play) => play.monster('m').at === play.at('1')],
    [{ type: 'place', figure, cell: null }, (play) => play.hero('A').at === null],
    [{ type: 'give-card', figure, card: 'tough' }, (play) => play.scene.rank(play.hero('A'), 'maxWounds') === 16],
    [
      { type: 'give-card', figure, card: 'bone-blade' },
      (play) => play.hero('A').pack[0] === 'bone-blade' && !play.state.decks.copper[0].includes('bone-blade'),
    ],
    [{ type: 'take-card', figure, card: 'axe' }, (play) => play.hero('A').equipped.length === 0],
    [
      { type: 'add-monster', card: 'medusa', master: true, cell: '1' },
      (play) => play.scene.figureAt(play.at('1')).master,
    ],
    [{ type: 'remove-monster', figure: 'm' }, (play) => !play.monster('m')],
    [{ type: 'steer-monsters', value: true }, (play) => play.quest.steering],
  ])('applies and logs %j', (correction, holds) => {
    const { play, line } = corrected(correction);
    expect([holds(play), line]).toEqual([true, expect.stringMatching(/^The referee .+\.$/)]);
  });

  it('does not name a feat in the log', () => {
    expect(corrected({ type: 'take-card', figure, card: 'fend' }).line).toBe('The referee takes a feat from Tester.');
  });

  it.each([
    [{ type: 'wounds', figure, value: 12 }, 'from 0 to 11'],
    [{ type: 'coins', figure: 'm', value: 1 }, 'Only a hero'],
    [{ type: 'wounds', figure: 'nobody', value: 1 }, 'no such figure'],
    [{ type: 'place', figure, cell: 'r' }, 'cannot stand there'],
    [{ type: 'add-monster', card: 'constructor', master: false, cell: '1' }, 'no monster "constructor"'],
    [{ type: 'remove-monster', figure: 'K' }, 'waits for its death'],
    [{ type: 'take-card', figure, card: 'sword' }, 'does not have'],
    [{ type: 'smite' }, 'not a correction'],
  ])('refuses %j with the reason', (correction, reason) => {
    expect(() => corrected(correction)).toThrow(reason);
  });
});

describe('the referee, with an overlord', () => {
  const card = (type, id) => ({ type, figure: 'overlord', card: id });
  function applied(correction, play = versus('A', { A: { hero: 'tester' } }, { hand: ['aim'], top: ['rage'] })) {
    let line;
    play.arrange((state) => (line = correct(play.content, state, correction, ['overlord'])));
    return { line, play: play.endRound() };
  }

  it('sets the threat', () => {
    expect(threatOf(applied({ type: 'threat', value: 0 }).play)).toBe(0 + 1);
  });

  it.each([
    [card('give-card', 'rage'), ['aim', 'rage'], []],
    [card('give-card', 'mimic'), ['aim', 'mimic'], []],
    [card('take-card', 'aim'), ['rage'], ['aim']],
  ])('applies %j, keeping the count of cards and naming none', (correction, hand, discards) => {
    const { play, line } = applied(correction);
    expect([handOf(play).filter((id) => id !== 'danger'), play.state.overlord.discards]).toEqual([hand, discards]);
    expect(line).toMatch(/^The referee (gives the overlord a card|takes a card from the overlord)\.$/);
  });

  it('leaves the overlord a full draw after giving away the last card of the deck', () => {
    const arrange = ({ overlord, plot }) => Object.assign(overlord, { discards: plot.deck[0].splice(1), deckSize: 1 });
    const { play } = applied(card('give-card', 'danger'), versus('A', { A: { hero: 'tester' } }, {}, { arrange }));
    expect([handOf(play).length, play.state.conquest]).toEqual([3, CONQUEST]);
  });

  it.each([
    [card('take-card', 'mimic'), 'does not have that card'],
    [card('give-card', 'constructor'), 'no overlord card "constructor"'],
    [{ type: 'threat', value: -1 }, 'from 0 to 999'],
    [{ type: 'steer-monsters', value: true }, 'The overlord moves the monsters.'],
  ])('refuses %j with the reason', (correction, reason) => {
    expect(() => applied(correction)).toThrow(reason);
  });

  it('refuses a card while the deck is being made, and with no overlord', () => {
    expect(() => applied(card('give-card', 'aim'), twoRooms({ building: true }))).toThrow('still being made');
    expect(() => corrected(card('give-card', 'aim'))).toThrow('no overlord in this game');
  });
});

describe("the referee, and the other side's secrets", () => {
  const play = versus('A', { A: { hero: 'tester', hand: ['fend'], pack: ['axe'] } }, { hand: ['aim'] });
  const attempt = (seat, type, figure, card) => () =>
    correct(play.content, structuredClone(play.state), { type, figure, card }, [seat]);

  it.each(['give-card', 'take-card'])('refuses %s alike for a card that is held and one that is not', (type) => {
    for (const card of ['aim', 'mimic'])
      expect(attempt('hero1', type, 'overlord', card)).toThrow("The overlord's cards are secret.");
    for (const card of ['fend', 'evade'])
      expect(attempt('overlord', type, 'hero1', card)).toThrow("Tester's feats are secret.");
  });

  it('lets either side correct the cards that lie face up', () => {
    expect(attempt('overlord', 'take-card', 'hero1', 'axe')()).toBe('The referee takes Axe from Tester.');
  });
});
