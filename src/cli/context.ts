import type { readScenarioFile } from '../games/catalog';
import type { Scenarios } from '../match/scenarios';

/** What the commands are given by the program that runs them. */
export interface Context {
  scenarios: Scenarios;
  readScenarioFile: typeof readScenarioFile;
  /** The module that worker threads run. */
  worker: URL;
  /** The folder of the built page. */
  page: URL;
}
