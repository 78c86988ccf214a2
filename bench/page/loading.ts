import type { Browser, Page } from '@playwright/test';

export interface Fetched {
  /** As they came over the wire, without headers. */
  scriptBytes: number;
  otherHosts: string[];
}

/** What a browser with an empty cache fetches for an address, by the time that it is `ready` and has gone quiet. */
export async function fetchedFor(browser: Browser, address: string, ready: string): Promise<Fetched> {
  const page: Page = await browser.newPage();
  const hosts = new Set<string>();
  const sizes: Promise<number>[] = [];
  page.on('request', (request) => {
    hosts.add(new URL(request.url()).host);
    if (request.resourceType() === 'script') sizes.push(request.sizes().then((size) => size.responseBodySize));
  });
  await page.goto(address);
  await page.locator(ready).first().waitFor();
  await page.waitForLoadState('networkidle');
  const scriptBytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  await page.close();
  return { scriptBytes, otherHosts: [...hosts].filter((host) => host !== '' && host !== new URL(address).host) };
}
