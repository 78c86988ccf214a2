import { type CatalogEntry, userEntries } from '../games/catalog';
import { BadRequest, type Scenario } from '../games/scenario';
import { didYouMean } from '../script/spelling';

/** Enough to load a scenario on any thread. With no files, the built-in ones. */
export interface ScenarioSource {
  scenario: string;
  files?: Readonly<Record<string, string>>;
}

const MOST_KEPT = 16;

/** Loads a catalog's scenarios, and keeps the latest few, so that games on the same files share one. */
export class Scenarios {
  private readonly loaded = new Map<string, Scenario>();

  constructor(readonly catalog: readonly CatalogEntry[]) {}

  entry(id: string): CatalogEntry {
    const entry = [...this.catalog, ...userEntries].find(({ info }) => info.id === id);
    if (entry) return entry;
    const ids = this.catalog.map(({ info }) => info.id);
    throw new BadRequest(`There is no scenario "${id}". ${didYouMean(id, ids)}`);
  }

  async load({ scenario: id, files }: ScenarioSource): Promise<Scenario> {
    const key = JSON.stringify([id, files]);
    const scenario = this.loaded.get(key) ?? (await this.entry(id).load(files));
    this.loaded.delete(key);
    this.loaded.set(key, scenario);
    for (const oldest of [...this.loaded.keys()].slice(0, -MOST_KEPT)) this.loaded.delete(oldest);
    return scenario;
  }
}
