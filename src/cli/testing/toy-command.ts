import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

interface Bundler {
  COMMAND: object;
  SOAK: object;
  bundle: (entries: object, folder: string, plugins: object[]) => Promise<unknown>;
}

export interface Ran {
  status: number | string;
  out: string;
  err: string;
}

export interface Serving {
  url: string;
  child: ChildProcess;
  kill(): Promise<void>;
}

/** The real command, built with the toy game for its catalog, in a folder of its own. */
export class ToyCommand {
  readonly folder: string;
  private readonly servers: ChildProcess[] = [];

  constructor() {
    // Within the project, so that the bundle finds the packages that it leaves out.
    mkdirSync(join(ROOT, '.cache'), { recursive: true });
    this.folder = mkdtempSync(join(ROOT, '.cache/cli-test-'));
  }

  async build(): Promise<void> {
    const { bundle, COMMAND, SOAK } = (await import(join(ROOT, 'scripts/bundle.js'))) as Bundler;
    const resolveId = { filter: { id: /games\/catalog$/ }, handler: () => join(ROOT, 'src/match/testing/toy.ts') };
    await bundle({ ...COMMAND, ...SOAK }, this.folder, [{ name: 'toy-catalog', resolveId }]);
  }

  run(line: string, program = 'cli.js'): Promise<Ran> {
    return new Promise((resolve) => {
      execFile(process.execPath, [program, ...line.split(' ')], { cwd: this.folder }, (error, out, err) =>
        resolve({ status: error?.code ?? 0, out, err }),
      );
    });
  }

  async serve(flags: string): Promise<Serving> {
    const child = spawn(process.execPath, ['cli.js', '--port', '0', ...flags.split(' ')], { cwd: this.folder });
    this.servers.push(child);
    child.stderr.resume();
    const [printed] = (await once(child.stdout, 'data')) as [Buffer];
    const kill = async (): Promise<void> => {
      child.kill('SIGKILL');
      await once(child, 'exit');
    };
    return { url: /http:\S+/.exec(printed.toString())?.[0] ?? '', child, kill };
  }

  dispose(): void {
    for (const server of this.servers) server.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
