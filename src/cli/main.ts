#!/usr/bin/env node
import { catalog, readScenarioFile } from '../games/catalog';
import { Scenarios } from '../match/scenarios';
import { torchfall, withDefaultCommand } from './program';
import { runCommand } from './run';

const program = torchfall({
  scenarios: new Scenarios(catalog),
  readScenarioFile,
  worker: new URL('./worker.js', import.meta.url),
  page: new URL('./web', import.meta.url),
});

await runCommand(program, withDefaultCommand(process.argv.slice(2)));
