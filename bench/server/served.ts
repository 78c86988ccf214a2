import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** `torchfall serve`, in a process of its own. A restart keeps its port. */
export class Served {
  url = '';
  private child: ChildProcess | undefined;

  constructor(
    private readonly command: string,
    private readonly flags: readonly string[],
  ) {}

  async start(): Promise<void> {
    const port = this.url === '' ? '0' : new URL(this.url).port;
    const child = spawn(process.execPath, [this.command, 'serve', '--port', port, ...this.flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    const [printed] = (await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])) as [unknown];
    const url = /http:\S+/.exec(String(printed))?.[0];
    if (url === undefined) throw new Error('The server ended before it listened.');
    this.url = url;
  }

  async kill(): Promise<void> {
    if (this.child?.exitCode === null && this.child.kill('SIGKILL')) await once(this.child, 'exit');
    this.child = undefined;
  }

  /** The whole process, with its worker threads. */
  async rssMb(): Promise<number> {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${this.child?.pid ?? 0}`]);
    return Number(stdout) / 1024;
  }

  async get(path: string, key = ''): Promise<unknown> {
    return this.read(await fetch(this.url + path, { headers: { authorization: `Bearer ${key}` } }));
  }

  async post(path: string, body: unknown): Promise<unknown> {
    const headers = { 'content-type': 'application/json' };
    return this.read(await fetch(this.url + path, { method: 'POST', headers, body: JSON.stringify(body) }));
  }

  private async read(response: Response): Promise<unknown> {
    if (!response.ok) throw new Error(`The server answered ${response.status}: ${await response.text()}`);
    return response.json();
  }
}
