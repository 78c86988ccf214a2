import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `E2E_COMMAND` names another build to test. */
const BUILT_COMMAND = process.env.E2E_COMMAND ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** The built `torchfall serve`, on a free port and with a data folder of its own. A restart keeps both. */
export class TestServer {
  url = '';
  data = mkdtempSync(join(tmpdir(), 'torchfall-e2e-'));
  #flags;
  #process;

  constructor(flags = []) {
    this.#flags = flags;
  }

  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [BUILT_COMMAND, 'serve', '--port', port, '--data', this.data, '--rate', '100000', ...this.#flags];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = server;
    this.url = await new Promise((resolve, reject) => {
      let printed = '';
      server.stdout.on('data', (text) => {
        printed += text;
        const address = /(http:\/\/\S+)\s/.exec(printed);
        if (address) resolve(address[1]);
      });
      server.on('exit', (status) => reject(new Error(`The server ended with status ${status} before it listened`)));
    });
  }

  /** Kills it outright, as a flat battery would: whatever was acknowledged must survive. */
  async stop() {
    if (this.#process?.exitCode === null && this.#process.kill('SIGKILL')) await once(this.#process, 'exit');
    this.#process = undefined;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async dispose() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
