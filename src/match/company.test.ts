import { describe, expect, it } from 'vitest';
import { ask } from '../kernel/flow';
import { FOUNDER } from './company';
import { exportableBy } from './consent';
import { Harness } from './testing/harness';
import { toy, toyRules } from './testing/toy';

const VEY = 'vey';
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

/** The toy mine, with Cat on a side of her own. She is asked whether to heckle whenever somebody rests. */
const rivalry = {
  ...toy(),
  info: { ...toy().info, sides: ['heroes', 'rivals'] },
  rules: {
    ...toyRules,
    seats: (state) => toyRules.seats(state).map((seat) => (seat.id === 'cat' ? { ...seat, side: 'rivals' } : seat)),
    *step(game) {
      const events = [];
      yield* toyRules.step({ ...game, emit: (event) => events.push(event) });
      if (events.some(({ type }) => type === 'rested') && game.state.diggers.length > 2) {
        const options = ['heckle', 'pass'].map((key) => ({ key, label: key, action: null }));
        const standing = { order: 'double', answers: {} };
        yield* ask({ kind: 'one', seat: 'cat', topic: 'heckle', prompt: '', options, suggested: 'pass', standing });
      }
      for (const event of events) game.emit(event.type === 'bought' ? { ...event, reveals: true } : event);
    },
  },
};

/** The founder plays Ann. Each of `guests` is a player's id, with their seats. */
async function table(guests = { [VEY]: ['bob'] }, beginning = {}, scenario = rivalry) {
  const heroes = Object.values(guests).flat().includes('cat') ? 3 : 2;
  const game = await Harness.start({ gather: true, seedKnown: true, config: { heroes }, ...beginning }, scenario);
  await game.send({ type: 'hold', seat: 'ann', holder: 'person' });
  const heard = { [FOUNDER]: game.received };
  for (const [id, seats] of Object.entries(guests)) {
    await game.send({ type: 'join', name: id.toUpperCase(), seats }, id);
    heard[id] = await game.watch(id);
  }
  const now = (player) => heard[player].findLast(({ type }) => type === 'update');
  const answer = (player, seat, given) =>
    game.send(
      { type: 'answer', decision: now(player).decisions.find((open) => open.seat === seat).id, answer: given },
      player,
    );
  const vote = (player, agree = true) =>
    game.send({ type: 'consent', proposal: now(player).company.proposal.id, agree }, player);
  return { game, heard, now, answer, vote };
}

async function digging(guests, beginning, scenario) {
  const made = await table(guests, beginning, scenario);
  await made.game.send({ type: 'begin' });
  for (const player of Object.keys(made.heard))
    for (const { seat } of made.now(player).decisions) await made.answer(player, seat, 'ready');
  return made;
}

describe('gathering', () => {
  it('asks nothing and shows no secret until the host begins, and then gives empty seats to a bot', async () => {
    const { game, now } = await table({ [VEY]: ['cat'] });
    expect([now(VEY).decisions, now(VEY).view.diggers.filter(({ hand }) => hand)]).toEqual([[], []]);
    expect(now(VEY).seats.map(({ holder }) => holder)).toEqual(['friend', 'empty', 'person']);
    await expect(game.send({ type: 'answer', decision: 'cat:1', answer: 'ready' }, VEY)).rejects.toThrow('not begun');
    await expect(game.send({ type: 'begin' }, VEY)).rejects.toThrow('Only the host');
    await game.send({ type: 'begin' });
    expect(now(VEY).seats.map(({ holder }) => holder)).toEqual(['friend', 'standard', 'person']);
    expect(now(VEY).decisions.map(({ seat }) => seat)).toEqual(['cat']);
    expect(now(VEY).view.diggers.map(({ hand }) => hand)).toEqual([undefined, undefined, []]);
  });

  it.each([
    [{ name: ' \u200b ' }, 'Give a name'],
    [{ name: 'x'.repeat(41) }, 'up to 40'],
    [{ name: 'a\0b' }, 'control characters'],
    [{ name: 'vey' }, 'has that name'],
    [{ name: 'Zed', seats: ['ann'] }, 'Somebody else plays ANN'],
    [{ name: 'Zed', seats: ['bob', 'cat'] }, 'on one side'],
    [{ name: 'Zed', seats: ['__proto__'] }, 'no seat'],
  ])('refuses a newcomer with %j', async (joining, reason) => {
    const { game } = await table({ [VEY]: [] }, { config: { heroes: 3 } });
    await expect(game.send({ type: 'join', ...joining }, 'zed')).rejects.toThrow(reason);
  });

  it('keeps a name as text, fenced in the log', async () => {
    const name = "<b>'); DROP--\u202eשלום";
    const { game } = await table({});
    await game.send({ type: 'join', name: `${name}\u2069` }, VEY);
    expect([game.now.company.players[1].name, (await game.log()).at(-1)]).toEqual([name, `\u2068${name}\u2069 joins.`]);
  });
});

describe('seats', () => {
  it('answer only to their own player, side by side', async () => {
    const { game, now, answer } = await table();
    await game.send({ type: 'begin' });
    const bobs = now(VEY).decisions[0].id;
    await expect(game.send({ type: 'answer', decision: bobs, answer: 'ready' })).rejects.toThrow('is not yours');
    await expect(game.send({ type: 'standing', seats: ['bob'], order: 'double', mode: 'never' })).rejects.toThrow(
      'your own',
    );
    await expect(game.send({ type: 'hold', seat: 'ann', holder: 'standard' }, VEY)).rejects.toThrow('Only the host');
    await expect(game.send({ type: 'undo' }, 'stranger')).rejects.toThrow('not at this table');
    await answer(FOUNDER, 'ann', 'ready');
    await game.send({ type: 'answer', decision: bobs, answer: 'ready' }, VEY);
    expect(now(VEY).view.round).toBe(1);
  });

  it('go from an absent player to a bot or a newcomer, and can be taken back from the bot', async () => {
    const { game, now } = await digging();
    await game.send({ type: 'hold', seat: 'bob', holder: 'standard' });
    expect([now(VEY).decisions, now(VEY).view.diggers[1].hand]).toEqual([[], undefined]);
    await game.send({ type: 'hold', seat: 'bob', holder: 'person' }, VEY);
    expect(now(VEY).decisions).toHaveLength(1);

    await game.send({ type: 'hold', seat: 'bob', holder: 'empty' });
    expect(game.now.seats[1]).toMatchObject({ holder: 'empty', deciding: true });
    await game.send({ type: 'join', name: 'Zed', seats: ['bob'] }, 'zed');
    expect((await game.watch('zed')).at(-1).decisions).toMatchObject([{ seat: 'bob', topic: 'turn' }]);
  });

  it('cross sides only by consent, even for the host and by way of a bot', async () => {
    const { game, now, vote } = await digging({ [VEY]: ['cat'] });
    await game.send({ type: 'hold', seat: 'cat', holder: 'standard' });
    await game.send({ type: 'hold', seat: 'cat', holder: 'person' });
    expect(game.now.view.diggers[2].hand).toBeUndefined();
    expect(plain(now(VEY).company.proposal.text)).toBe(
      'Host asks that Host play CAT, and so see the secrets of another side.',
    );
    await vote(VEY);
    expect(game.now.view.diggers[2].hand).toEqual([]);
  });

  it('are run by an errand only for its own player', async () => {
    const { game, now } = await digging();
    await game.send({ type: 'errand', orders: { restUntil: 9 } });
    expect([game.now.view.round, now(VEY).decisions.length]).toEqual([1, 1]);
  });
});

describe('undo', () => {
  it('is free for one’s own last move, until a roll, a reveal or another’s move', async () => {
    const { game, now, answer } = await table();
    await game.send({ type: 'begin' });
    await answer(FOUNDER, 'ann', 'ready');
    expect([game.now.undo, now(VEY).undo]).toEqual(['free', 'consent']);
    await game.send({ type: 'undo' });
    await answer(FOUNDER, 'ann', 'buy');
    await answer(FOUNDER, 'ann', 1);
    expect(game.now.undo).toBe('consent');
    await answer(FOUNDER, 'ann', 'ready');
    await answer(VEY, 'bob', 'ready');
    expect([game.now.undo, now(VEY).undo]).toEqual(['consent', 'free']);
    await answer(FOUNDER, 'ann', 'dig');
    expect(game.now.undo).toBe('consent');
  });

  it('stays free through a silent pass, which nobody else is told of, but not through a reaction', async () => {
    const { game, now, answer } = await digging({ [VEY]: ['cat'] });
    await answer(FOUNDER, 'ann', 'rest');
    expect(game.now.seats.map(({ deciding }) => deciding)).toEqual([true, false, false]);
    expect([game.match.awaited, now(VEY).decisions[0].topic]).toEqual([VEY, 'heckle']);
    await answer(VEY, 'cat', 'pass');
    expect(game.now.undo).toBe('free');
    await game.send({ type: 'undo' });
    await answer(FOUNDER, 'ann', 'rest');
    await answer(VEY, 'cat', 'heckle');
    expect(game.now.undo).toBe('consent');
  });

  it('goes past a roll when everyone agrees, over a restart, and not when one refuses', async () => {
    const { game, heard, now, answer, vote } = await digging({ [VEY]: ['bob'], zed: ['cat'] });
    const before = game.stored.position;
    await answer(FOUNDER, 'ann', 'dig');
    await game.send({ type: 'undo' });
    await expect(vote(FOUNDER)).rejects.toThrow('not waiting for you');
    await expect(game.send({ type: 'undo' }, VEY)).rejects.toThrow('That comes first');
    await vote(VEY);
    await vote('zed', false);
    expect([game.now.company.proposal, game.now.decisions[0].topic]).toEqual([null, 'double']);

    await game.send({ type: 'undo' });
    await expect(game.send({ type: 'consent', proposal: 1, agree: true }, VEY)).rejects.toThrow('no longer open');
    await vote(VEY);
    await game.restart(rivalry);
    await game.watch('zed', heard.zed);
    expect(now('zed').company.proposal.waitsFor).toEqual(['zed']);
    await vote('zed');
    expect([game.stored.position, game.now.company.proposal]).toEqual([before, null]);
  });
});

describe('consent', () => {
  it('is needed to correct the game or go back, and a faulty correction troubles nobody', async () => {
    const { game, now, answer, vote } = await digging();
    await expect(game.send({ type: 'correct', correction: { seat: 'ann', gold: -1 } })).rejects.toThrow('below zero');
    await game.send({ type: 'correct', correction: { seat: 'ann', gold: 9 } });
    expect([game.now.view.diggers[0].gold, plain(now(VEY).company.proposal.text)]).toEqual([
      0,
      'Host asks for a correction: The referee gives ann 9 gold',
    ]);
    await vote(VEY);
    await answer(VEY, 'bob', 'rest');
    await game.send({ type: 'go-back', landmark: now(VEY).landmarks[0].id }, VEY);
    expect(game.now.view.diggers[0].gold).toBe(9);
    await vote(FOUNDER);
    expect([game.now.view.diggers[0].gold, now(VEY).decisions.length]).toEqual([0, 1]);
  });

  it('is needed for an export, which is of that moment and for that player, until the game is over', async () => {
    const { game, answer, vote } = await digging();
    await game.send({ type: 'hold', seat: 'bob', holder: 'standard' });
    const exportable = (player) => game.match.inspect((ledger) => exportableBy(ledger, player));
    expect([await exportable(FOUNDER), game.now.company.export]).toEqual([undefined, 'consent']);
    await game.send({ type: 'ask-export' });
    const agreedAt = game.match.sequence;
    await vote(VEY);
    await answer(FOUNDER, 'ann', 'rest');
    expect([await exportable(FOUNDER), await exportable(VEY)]).toEqual([agreedAt, undefined]);
    await game.send({ type: 'resign' });
    expect(await exportable(VEY)).toBe(game.match.sequence);
  });
});

describe('the dice to come', () => {
  const FRESH = [11, 22, 33, 44];

  it.each([
    [false, true],
    [true, false],
  ])('are made afresh when a newcomer first sits, unless the seed was chosen (%s)', async (seedKnown, isFresh) => {
    const game = await Harness.start({ seedKnown, holders: { bob: 'standard' } });
    await game.send({ type: 'join', name: 'Vey' }, VEY);
    await game.answer('ann', 'ready');
    const exported = game.stored.position.random;
    await game.send({ type: 'hold', seat: 'bob', holder: 'person' }, VEY);
    expect([game.stored.position.random, game.now.undo]).toEqual(isFresh ? [FRESH, 'none'] : [exported, 'free']);
  });

  it.each([
    ['an export is agreed', [{ type: 'ask-export' }]],
    ['a finished game goes on', [{ type: 'resign' }, { type: 'undo' }]],
  ])('are made afresh when %s', async (_, commands) => {
    const { game, answer, vote } = await digging({ [VEY]: ['cat'] }, { seedKnown: false });
    await answer(FOUNDER, 'ann', 'dig');
    for (const command of commands) await game.send(command, VEY);
    expect(game.stored.position.random).not.toEqual(FRESH);
    await vote(FOUNDER);
    expect(game.stored.position.random).toEqual(FRESH);
  });
});

describe('a request', () => {
  it('can be refused by somebody who had agreed, and lapses if play has overtaken it', async () => {
    const { game, answer, vote } = await digging({ [VEY]: ['bob'], zed: ['cat'] });
    const correction = { type: 'correct', correction: { seat: 'ann', gold: 9 } };
    await game.send(correction);
    await vote(VEY);
    await vote(VEY, false);
    await game.send(correction);
    await answer(VEY, 'bob', 'dig');
    for (const player of [VEY, 'zed']) await vote(player);
    expect([game.now.company.proposal, game.now.view.diggers[0].gold]).toEqual([null, 0]);
    expect((await game.log()).at(-1)).toBe('The request has lapsed: an action is under way.');
  });
});

describe('without its host', () => {
  it('a table can leave an absent player’s seat to a bot, and after a still week name another host', async () => {
    const { game } = await digging();
    const as = (command, more) => game.match.perform(command, { player: VEY, ...more });
    const [cover, claim] = [
      { type: 'hold', seat: 'ann', holder: 'standard' },
      { type: 'appoint', player: VEY },
    ];
    const [away, week] = [{ isAway: (player) => player === FOUNDER }, { stillMs: 7 * 86_400_000 }];
    await expect(as(cover)).rejects.toThrow('Only the host');
    await expect(as({ ...cover, holder: 'person' }, away)).rejects.toThrow('Only the host');
    for (const more of [away, week]) await expect(as(claim, more)).rejects.toThrow('for 7 days');
    await as(cover, away);
    await as(claim, { ...away, ...week });
    expect([game.now.seats[0].holder, game.now.company.host]).toEqual(['standard', VEY]);
  });

  it('a table gets another when the host resigns', async () => {
    const { game } = await digging();
    await game.send({ type: 'resign' });
    expect(game.now.company.host).toBe(VEY);
  });
});

it('keeps the standing orders of the other side’s seat from a player, even while a bot holds it', async () => {
  const { game } = await digging({ [VEY]: ['cat'] });
  await game.send({ type: 'hold', seat: 'cat', holder: 'standard' });
  const order = (seat) => game.send({ type: 'standing', seats: [seat], order: 'double', mode: 'never' });
  await expect(order('cat')).rejects.toThrow('your own');
  await order('bob');
  expect(game.now.seats.map(({ standing }) => standing.double)).toEqual(['ask', 'never', undefined]);
});

it('lets a bot answer each reaction of a step that began by itself, and names nobody as acting meanwhile', async () => {
  const question = { kind: 'amount', seat: 'bob', prompt: '', min: 0, max: 1, suggested: 0 };
  function* step(game) {
    if (game.state.phase === 'dawn') {
      yield* ask({ ...question, topic: 'guard', standing: { order: 'double', answers: {} } });
      yield* ask({ ...question, topic: 'boost', standing: { order: 'double', answers: {} } });
      yield* ask({ ...question, topic: 'target' });
    }
    yield* toyRules.step(game);
  }
  const { game, now } = await digging(undefined, {}, { ...toy(), rules: { ...toyRules, step } });
  for (const topic of ['guard', 'boost', 'target']) {
    expect([now(VEY).decisions[0].topic, game.now.seats[1].deciding]).toEqual([topic, topic === 'target']);
    await game.match.standInFor(VEY);
  }
  expect([game.now.view.round, game.match.awaited]).toEqual([1, undefined]);
});

describe('resigning', () => {
  it('leaves the seat to a bot while an ally plays on, who then needs nobody’s consent', async () => {
    const { game, answer } = await digging();
    await game.send({ type: 'resign' }, VEY);
    await answer(FOUNDER, 'ann', 'dig');
    expect([game.now.seats[1].holder, game.now.outcome, game.now.undo]).toEqual(['standard', null, 'past-chance']);
  });

  it('loses the game for the last player of a side, and can be taken back only by consent', async () => {
    const { game, now, vote } = await digging({ [VEY]: ['cat'] });
    await game.send({ type: 'resign' }, VEY);
    expect([game.now.outcome.winner, plain(game.now.outcome.text), game.now.decisions]).toEqual([
      'heroes',
      'VEY resigned.',
      [],
    ]);
    await game.send({ type: 'undo' }, VEY);
    expect(game.now.outcome).not.toBeNull();
    await vote(FOUNDER);
    expect([game.now.outcome, now(VEY).decisions.length]).toEqual([null, 1]);
  });

  it('lets the rules win a game that is played alone', async () => {
    const game = await Harness.start();
    await game.send({ type: 'resign' });
    await game.restart();
    expect(game.now.outcome).toEqual({ winner: 'mine', text: 'You resigned.' });
  });
});

it('lets a bot answer a reaction for an absent player, and never a turn', async () => {
  const { game, now, answer } = await digging({ [VEY]: ['cat'] });
  await game.match.standInFor(VEY);
  expect(now(VEY).decisions[0].topic).toBe('turn');
  await answer(FOUNDER, 'ann', 'rest');
  await game.match.standInFor(VEY);
  expect([now(VEY).decisions[0].topic, (await game.log()).at(-1)]).toEqual(['turn', 'ann rests in round 1']);
});

it('counts the lines since a player’s own last move', async () => {
  const { game, answer } = await digging();
  await answer(VEY, 'bob', 'rest');
  await answer(FOUNDER, 'ann', 'search');
  const { events, sinceOwnMove } = await game.match.log(VEY);
  expect(events.slice(-sinceOwnMove).map(({ text }) => text)).toEqual(['ann finds a charm', 'Round 2']);
});

it('sends nothing to those for whom nothing has changed', async () => {
  const { game, heard } = await digging();
  const [spectator, sofar] = [await game.watch(null), heard[VEY].length];
  await game.send({ type: 'standing', seats: ['ann'], order: 'double', mode: 'never' });
  expect([heard[VEY].length, spectator.length, game.now.seats[0].standing]).toEqual([sofar, 2, { double: 'never' }]);
});
