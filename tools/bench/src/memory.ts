import { withCleanup } from './with-cleanup';
import { engineName, serverUrl } from './databases';
import { shuffled } from './bench-products';
import { applyLoad, median } from './load';
import { report } from './report';
import { proportionalBytes, residentBytes } from './resident-memory';
import { openStockedShop } from './stocked-shop';

const MINUTES = 10;

/** Resident memory under unbroken load. No garbage collection is forced. */
export function benchmarkMemory(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(await openStockedShop(5000, serverUrl));
    const draw = shuffled(
      Object.values(shop.pages).concat(Object.values(await shop.calls(shop.url))),
    );
    const mixture = { origin: shop.url, next: () => draw()[0].next() };

    const minutes = [];
    let answers = 0;
    for (let minute = 0; minute < MINUTES; minute += 1) {
      // A heap fills and empties, so one reading would say little.
      const readings: number[] = [];
      const ids = Object.values(shop.processes);
      const reader = setInterval(
        async () => readings.push((await residentBytes(...ids)) / 1e6),
        2000,
      );
      answers += (await applyLoad(mixture, 60).finally(() => clearInterval(reader))).waits.length;
      minutes.push(median(readings.slice(-5)));
    }

    const [first = 0, last = 0] = [minutes[0], minutes.at(-1)];
    console.log(`  ${answers} pages and calls, with 5,000 products on ${engineName}`);
    console.log(`  MB of shell and API, by the minute: ${minutes.map(Math.round).join(', ')}`);
    const { api, shell } = shop.processes;
    const [ofApi, ofShell, divided] = (
      await Promise.all([residentBytes(api), residentBytes(shell), proportionalBytes(api, shell)])
    ).map((bytes) => Math.round(bytes / 1e6));
    console.log(
      `  MB at the end: API ${ofApi}, shell and renderers ${ofShell}; ${divided} with shared memory divided`,
    );
    const isLevel = report('Growth', 'times ', last / first, { atMost: 1.1 });
    // The embedded database lives in the API's process, and is no part of that target.
    return (!serverUrl || report('MB at the end', '', last, { atMost: 500 })) && isLevel;
  });
}
