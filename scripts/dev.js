import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { watch } from 'rolldown';
import { createServer } from 'vite';
import { bundleOptions, COMMAND } from './bundle.js';
import { root } from './shell.js';

async function freePort() {
  const probe = createSocketServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Vite serves the page and passes `/api` to the server, which restarts whenever its sources change. */
export async function dev(serveFlags) {
  const port = await freePort();
  const folder = join(root, '.cache/dev');
  let server;

  const stopServer = async () => {
    if (server?.exitCode === null && server.kill()) await once(server, 'exit');
    server = undefined;
  };
  const restart = async () => {
    await stopServer();
    const args = ['serve', '--data', join(folder, 'data'), ...serveFlags, '--port', `${port}`];
    server = spawn(process.execPath, ['--enable-source-maps', join(folder, 'server/cli.js'), ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  };

  const options = bundleOptions(COMMAND, join(folder, 'server'), [{ name: 'restart', writeBundle: restart }]);
  const watcher = watch({ ...options, output: { ...options.output, sourcemap: true } });
  watcher.on('event', ({ code, error }) => code === 'ERROR' && console.error(error.message));

  // The Host header is passed on unchanged, so that the server's Origin check holds.
  const proxy = { '^/api/': { target: `http://127.0.0.1:${port}`, ws: true, changeOrigin: false } };
  const page = await createServer({ configFile: join(root, 'vite.config.ts'), server: { proxy } });
  await page.listen();
  page.printUrls();

  process.on('exit', () => server?.kill());
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await Promise.all([watcher.close(), page.close(), stopServer()]);
}
