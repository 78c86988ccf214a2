import type { Deedbook, Doer } from '../../games/chronicler';
import type { Scenario } from '../../games/scenario';
import { must } from '../../kernel/lists';
import type { ChunkSource } from '../history';
import type { Deeds, DoerDeeds } from '../protocol';
import type { Place } from '../table';
import { reckon } from './luck';
import { type StoryStep, stepsBackFrom } from './steps';

interface Page {
  counts: Map<string, number>;
  blow: DoerDeeds['bestBlow'];
  luck: { rolls: number; rolled: number; expected: number; variance: number };
}

class Book implements Deedbook {
  readonly pages = new Map<Doer, Page>();

  pageOf(doer: Doer): Page {
    const page = this.pages.get(doer) ?? {
      counts: new Map(),
      blow: null,
      luck: { rolls: 0, rolled: 0, expected: 0, variance: 0 },
    };
    this.pages.set(doer, page);
    return page;
  }

  readonly count: Deedbook['count'] = (doer, deed, amount = 1) => {
    const { counts } = this.pageOf(doer);
    counts.set(deed, (counts.get(deed) ?? 0) + amount);
  };

  readonly blow: Deedbook['blow'] = (doer, amount, target) => {
    const page = this.pageOf(doer);
    if (amount > (page.blow?.amount ?? 0)) page.blow = { amount, target };
  };

  readonly rolled: Deedbook['rolled'] = (doer, dice) => {
    if (dice.length === 0) return;
    const { luck } = this.pageOf(doer);
    const { rolled, expected, variance } = reckon(dice);
    luck.rolls++;
    luck.rolled += rolled;
    luck.expected += expected;
    luck.variance += variance;
  };
}

/** What everyone did in the story that ends at a place. Only public events count, so anyone may read it. */
export async function deedsOf({ rules, chronicler }: Scenario, chunkAt: ChunkSource, end: Place): Promise<Deeds> {
  const book = new Book();
  let last: StoryStep | undefined;
  let later: StoryStep | undefined;
  for await (const step of stepsBackFrom(chunkAt, end)) {
    const events = later?.events.filter(({ audience }) => audience === 'all') ?? [];
    if (later && events.length > 0) chronicler.note({ before: step.state, events, after: later.state }, book);
    last ??= step;
    later = step;
  }
  const seated = rules.seats(must(last, 'a step').state).map(({ id, name }) => ({ seat: id, name }));
  const unseated = book.pages.has(null) ? [{ seat: null, name: chronicler.unseated }] : [];
  return {
    luckCounts: chronicler.luckCounts,
    doers: [...seated, ...unseated].map(({ seat, name }) => {
      const { counts, blow, luck } = book.pageOf(seat);
      const { variance, ...totals } = luck;
      return {
        seat,
        name,
        counts: Object.entries(chronicler.deeds).flatMap(([deed, label]) => {
          const count = counts.get(deed);
          return count ? { label, count } : [];
        }),
        bestBlow: blow,
        luck: { ...totals, deviation: Math.sqrt(variance) },
      };
    }),
  };
}
