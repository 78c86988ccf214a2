import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../../games/planning';
import { BadRequest, type Scenario } from '../../games/scenario';
import type { Answer } from '../../kernel/decision';
import { unique } from '../../kernel/lists';
import { botFor } from '../../match/bots';
import { messageOf } from '../../match/errors';
import { LARGEST_SEED } from '../../match/setup';
import { type GamePlan, isModule, STANDARD } from '../play';
import { imaginedGame } from './game';
import type { Bot as AuthorsBot, Turn } from './index';

const GRAINS = 2 ** 32;

async function defaultExportOf(file: string): Promise<AuthorsBot> {
  if (!existsSync(file)) throw new BadRequest(`There is no file ${file}. Give the path of a bot's module.`);
  const module = (await import(/* @vite-ignore */ pathToFileURL(file).href).catch((error: unknown) => {
    throw new BadRequest(`The bot ${file} could not be loaded: ${messageOf(error)}`);
  })) as { default?: unknown };
  if (typeof module.default !== 'function')
    throw new BadRequest(`The bot ${file} must export a function as its default.`);
  return module.default as AuthorsBot;
}

/** The author's code is handed only copies, so that it cannot change the game by mistake. */
function asBot(scenario: Scenario, file: string, author: AuthorsBot): Bot {
  const standard = botFor(scenario, STANDARD);
  return (view, decision, random, imagine) => {
    let copy: unknown;
    const turn: Turn = {
      get view() {
        return (copy ??= structuredClone(view));
      },
      decision: structuredClone(decision),
      random: () => random.below(GRAINS) / GRAINS,
      imagine: () => imagine && imaginedGame(scenario, imagine(), { decision, view }, random.below(LARGEST_SEED)),
      standard: () => structuredClone(standard(view, decision, random)),
    };
    let answer: unknown;
    try {
      answer = author(turn);
    } catch (cause) {
      throw new Error(`The bot ${file} threw at "${decision.topic}": ${messageOf(cause)}`, { cause });
    }
    if (!(answer instanceof Promise)) return answer as Answer;
    answer.catch(() => undefined);
    throw new Error(`The bot ${file} returned a promise. It must answer at once.`);
  };
}

/** The scenario, with a bot for each level that is the path of a module. Only the command line may name one. */
export async function withModuleBots(scenario: Scenario, levels: GamePlan['levels']): Promise<Scenario> {
  const files = unique(Object.values(levels)).filter(isModule);
  if (files.length === 0) return scenario;
  const bots = { ...scenario.bots };
  for (const file of files) bots[file] = asBot(scenario, file, await defaultExportOf(file));
  return { ...scenario, bots };
}
