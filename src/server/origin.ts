import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

/** A name that another site owns can be pointed at this machine. An address, or `localhost`, cannot. */
function isOwnName(hostname: string, allowed: readonly string[]): boolean {
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
  return isAddress || hostname === 'localhost' || allowed.some((name) => name.toLowerCase() === hostname);
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** Why a request may have been made by another site's page, or nothing if it is sound. */
export function crossSiteFault({ host, origin }: IncomingHttpHeaders, allowed: readonly string[]): string | undefined {
  const target = urlOf(`http://${host ?? ''}`);
  if (!target) return 'The request has no valid Host header.';
  if (!isOwnName(target.hostname, allowed))
    return `This server does not answer to "${target.hostname}". To allow that name, start it with --allow-host.`;
  if (origin !== undefined && urlOf(origin)?.host !== target.host)
    return 'Pages of other sites may not use this server.';
  return undefined;
}
