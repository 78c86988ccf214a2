import type { Scenario } from '../../games/scenario';
import { must } from '../../kernel/lists';
import { begin } from '../../match/begin';
import * as changes from '../../match/changes';
import type { Chunk } from '../../match/history';
import type { Draft, Ledger } from '../../match/ledger';
import { type Summary, summaryOf } from '../../match/outlook';
import { SAVE_VERSION, type Setup } from '../../match/save';
import { toy } from '../../match/testing/toy';
import type { Pass, Store } from '../store';

export interface StoredToy {
  id: string;
  host: Pass;
  setup: Setup;
  ledger: Ledger;
  /** The chunks that have filled. */
  full: Chunk[];
  summary(): Summary;
  /** Returns the last answer's draft. */
  play(answers?: number): Promise<Draft | undefined>;
}

/** A toy game with no end in sight, played straight into a store. */
export async function storedToy(store: Store, scenario = toy() as Scenario, browser?: string): Promise<StoredToy> {
  const [setup, ledger] = begin(scenario, { seed: 1, config: { heroes: 1, rounds: 5000 } });
  const summary = (): Summary => summaryOf(scenario, ledger);
  const save = { version: SAVE_VERSION, setup, older: [], newest: ledger.chunk };
  const { game, host } = await store.create({ save, summary: summary(), browser, maker: 'tester' });
  const full: Chunk[] = [];
  const play = async (answers = 1): Promise<Draft | undefined> => {
    let draft: Draft | undefined;
    for (let answer = 0; answer < answers; answer++) {
      const decision = must(ledger.engine.open[0], 'a decision');
      draft = ledger.draft(changes.answer(ledger, decision, decision.topic === 'turn' ? 'rest' : 'ready', 'person'));
      await store.append(game.id, draft, summary()).catch((error: unknown) => {
        ledger.discard();
        throw error;
      });
      ledger.keep(draft);
      if (draft.rollover) full.push(draft.rollover.full);
    }
    return draft;
  };
  return { id: game.id, host, setup, ledger, full, summary, play };
}
