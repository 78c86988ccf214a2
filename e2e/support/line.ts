import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** One browser's own way to the test's server, which the test can spoil and mend. */
export class Line {
  url;
  #relay;
  #sockets = new Set();
  #state = 'sound';

  static async to(serverUrl) {
    const line = new Line();
    line.#relay = createServer((browser) => line.#carry(browser, Number(new URL(serverUrl).port)));
    await once(line.#relay.listen(0, '127.0.0.1'), 'listening');
    line.url = `http://127.0.0.1:${line.#relay.address().port}`;
    return line;
  }

  #carry(browser, port) {
    if (this.#state === 'cut') return browser.destroy();
    const server = connect(port, '127.0.0.1');
    browser.pipe(server);
    server.on('data', (bytes) => this.#state === 'sound' && browser.write(bytes));
    for (const [socket, other] of [
      [browser, server],
      [server, browser],
    ]) {
      this.#sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => other.destroy());
    }
  }

  swallowReplies() {
    this.#state = 'deaf';
  }

  cut() {
    this.#state = 'cut';
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  mend() {
    this.#state = 'sound';
  }

  close() {
    this.cut();
    this.#relay.close();
  }
}
