import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A second connection to a game, to arrange a situation and to see what the page should be showing. */
export class Remote {
  #socket;
  #requests = 0;
  #waiting = new Set();
  #replies = new Map();
  latest;
  /** Every event since it joined. */
  heard = [];
  pageUrl;

  /** Starts a game of Descent Quest. `game` is the rest of the request: `config`, `holders`, `seed`. */
  static async start(url, game) {
    const response = await fetch(new URL('/api/games', url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ scenario: 'descent-quest', ...game }),
    });
    const { id, key, error } = await response.json();
    if (error) throw new Error(error);
    return Remote.join(new URL(`/#/game/${id}/${key}`, url).href);
  }

  /** Joins the game that a page has open, as its player. */
  static async beside(page) {
    const key = await (
      await page.waitForFunction(() => location.hash.startsWith('#/game/') && history.state?.key)
    ).jsonValue();
    return Remote.join(`${page.url()}/${key}`);
  }

  static async join(pageUrl) {
    const { host, hash } = new URL(pageUrl);
    const [id, key] = hash.split('/').slice(2);
    const remote = new Remote();
    remote.pageUrl = pageUrl;
    remote.#socket = new WebSocket(`ws://${host}/api/games/${id}/socket`);
    remote.#socket.on('message', (data) => remote.#receive(JSON.parse(data)));
    await once(remote.#socket, 'open');
    remote.#socket.send(JSON.stringify({ type: 'hello', key }));
    await remote.until(() => remote.latest);
    return remote;
  }

  #receive(message) {
    if (message.type === 'update') {
      this.latest = message;
      this.heard.push(...message.frames.flatMap(({ events }) => events));
    } else if ('request' in message) this.#replies.set(message.request, message);
    for (const check of this.#waiting) check();
  }

  get view() {
    return this.latest.view;
  }

  get decision() {
    return this.latest.decisions[0];
  }

  /** The next decision for the person, once bots and standing orders are done. */
  async asked() {
    await this.until(() => this.decision);
    return this.decision;
  }

  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition()) return;
        this.#waiting.delete(check);
        resolve();
      };
      this.#waiting.add(check);
      check();
    });
  }

  async send(command) {
    const request = ++this.#requests;
    this.#socket.send(JSON.stringify({ ...command, request }));
    await this.until(() => this.#replies.has(request));
    const { reason } = this.#replies.get(request);
    if (reason) throw new Error(reason);
  }

  correct(correction) {
    return this.send({ type: 'correct', correction });
  }

  answer(answer, decision = this.decision) {
    return this.send({ type: 'answer', decision: decision.id, answer });
  }

  #hero(figure) {
    return this.view.heroes.find(({ id }) => id === figure);
  }

  /** A hero's skills, and the feats that the person may see. */
  drawnBy(figure) {
    return [...this.#hero(figure).skills, ...(this.view.hands[figure] ?? [])];
  }

  async takeAway(figure, cards) {
    for (const card of cards) await this.correct({ type: 'take-card', figure, card });
  }

  /** Takes away a hero's items, skills and feats, whatever was dealt, and gives these instead. */
  async deal(figure, cards) {
    const { pack, equipped } = this.#hero(figure);
    await this.takeAway(figure, [...pack, ...equipped, ...this.drawnBy(figure)]);
    for (const card of cards) await this.correct({ type: 'give-card', figure, card });
  }

  close() {
    this.#socket.terminate();
  }
}
