import { networkInterfaces } from 'node:os';
import type { Links } from '../match/protocol';

const isLoopback = (name: string): boolean => /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(name);

/** This machine's address on its network, if it has one. */
export function networkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
}

export const listensEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** A link that says "localhost" is of no use to a friend. `asked` is the name by which the server was reached. */
export function reachOf(host: string, port: number, asked: string): Pick<Links, 'address' | 'localOnly'> {
  if (!isLoopback(asked)) return { address: null, localOnly: false };
  const address = listensEverywhere(host) ? networkAddress() : undefined;
  return { address: address === undefined ? null : `http://${address}:${port}`, localOnly: address === undefined };
}
