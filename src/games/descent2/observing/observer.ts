import { pointOf } from '../../../grid/sketch';
import { countWhere, must } from '../../../kernel/lists';
import { capitalised, plural } from '../../../kernel/words';
import type { Blow, Margin, Notebook, Observer, Watcher } from '../../observer';
import type { QuestEvent } from '../model/action';
import type { Content } from '../model/powers';
import { type Field, type Figure, OFF_MAP, otherSide, type Side, type State } from '../model/state';
import { lawIdOf } from '../quest/laws';
import { forParty } from '../quest/schema';
import { cellOf, isHero, isMonster } from '../rules/figures';
import { chartsOf, roomId, roomsOf, triggerId } from './charts';

const mapOf = ({ quest, encounter }: Field): string => lawIdOf(quest, encounter);

/** What the loser of an encounter still lacked, in hundredths of the points or of the rounds that it needed. */
function marginIn({ quests }: Content, { figures }: State, field: Field): Margin {
  const { needs, rounds, timeUp } = must(quests[field.quest]?.encounters[field.encounter], 'the encounter');
  const heroes = countWhere(figures, ({ kind }) => kind === 'hero');
  const winner = field.winner ?? 'heroes';
  const loser = otherSide(winner);
  const lacking = (short: number, of: number, unit: string): Margin => ({
    amount: Math.round((100 * short) / of),
    text: `The ${loser} fell ${plural(short, unit)} short.`,
  });
  const [points, last] = [forParty(needs[loser] ?? 0, heroes), forParty(rounds, heroes)];
  const { score } = field;
  const lead = score[winner] - score[loser];
  const ways = [
    ...(points > 0 ? [lacking(Math.max(1, points - score[loser]), points, 'point')] : []),
    ...(timeUp === loser ? [lacking(last - field.round + 1, last, 'round')] : []),
    { amount: 100 + Math.abs(lead), text: score[winner] > 0 ? `It ended ${score[winner]} to ${score[loser]}.` : '' },
  ];
  return ways.reduce((a, b) => (b.amount < a.amount ? b : a));
}

function watch(content: Content, state: State, notebook: Notebook): Watcher {
  const banked: Record<Side, number> = { heroes: 0, overlord: 0 };
  let ended: Field | undefined;
  let margin: Margin = { amount: 0, text: '' };
  /** A defeat is put down to the damage just before it. */
  let latest: { figure: string; by: Blow['by'] } | undefined;
  const find = (id: string | undefined): Figure | undefined => state.figures.find((figure) => figure.id === id);

  const dealerOf = ({ by, cause }: QuestEvent): Blow['by'] => {
    const dealer = find(by);
    if (dealer && isMonster(dealer))
      return { kind: 'monster', name: content.sheets[dealer.sheet]?.name ?? dealer.name };
    return {
      kind: 'other',
      name: dealer && isHero(dealer) ? 'The heroes themselves' : capitalised(cause ?? 'the quest'),
    };
  };

  const follow = (field: Field, hero: Figure, event: QuestEvent): void => {
    const map = mapOf(field);
    const rooms = roomsOf(must(content.quests[field.quest]?.layouts[field.encounter], 'a map'));
    for (const cell of [cellOf(hero), ...(event.type === 'moved' ? (event.path ?? []) : [])]) {
      const room = rooms.get(cell);
      if (room) notebook.reached(map, roomId(room));
    }
    const where = { map, ...pointOf(cellOf(hero)) };
    if (event.type === 'damage') {
      latest = { figure: hero.id, by: dealerOf(event) };
      notebook.hurt({ where, by: latest.by, wounds: event.amount ?? 0, deaths: 0 });
    }
    if (event.type === 'defeated')
      notebook.hurt({ where, by: latest?.figure === hero.id ? latest.by : dealerOf(event), wounds: 0, deaths: 1 });
  };

  const scoreOf = (side: Side): number =>
    state.campaign
      ? countWhere(state.log, ({ winner }) => winner === side)
      : banked[side] + (state.field && state.field !== ended ? state.field.score[side] : 0);

  return {
    see(happening) {
      const event = happening as QuestEvent;
      const { field } = state;
      if (!field) return;
      notebook.played(mapOf(field));
      if (event.type === 'turn' || event.type === 'attack') latest = undefined;
      if (event.trigger !== undefined) notebook.reached(mapOf(field), triggerId(event.trigger));
      const figure = find(event.figure);
      if (figure?.kind === 'hero' && figure.pose !== OFF_MAP) follow(field, figure, event);
      if (event.type !== 'ended' || field === ended) return;
      ended = field;
      banked.heroes += field.score.heroes;
      banked.overlord += field.score.overlord;
      margin = marginIn(content, state, field);
    },
    scores: () => ({ heroes: scoreOf('heroes'), overlord: scoreOf('overlord') }),
    margin: () => margin,
  };
}

export function observerOf(content: Content, isCampaign: boolean): Observer<State> {
  return {
    words: {
      round: 'round',
      score: isCampaign ? 'quests won' : 'points',
      victims: 'heroes',
      wounds: 'damage',
      deaths: 'knockouts',
      monsters: 'monsters',
    },
    watch: (state, notebook) => watch(content, state, notebook),
    maps: () => Object.values(content.quests).flatMap(chartsOf),
  };
}
