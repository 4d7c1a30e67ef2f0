import type { Browser } from '@playwright/test';
import type { BenchShop } from '../bench-shop';

const SIZE = { width: 4000, height: 3000 };
// Fractal noise has detail at every scale, as a photograph has.
const NOISE = `<body style="margin:0"><svg width="4000" height="3000"><filter id="noise">
  <feTurbulence type="fractalNoise" baseFrequency="0.002" numOctaves="7" /></filter>
  <rect width="100%" height="100%" filter="url(#noise)" /></svg>`;

/** Publishes a copy of the home page whose hero has a camera-sized picture, and returns its path. */
export async function publishOwnHero(shop: BenchShop, browser: Browser): Promise<string> {
  const page = await browser.newPage({ viewport: SIZE });
  await page.setContent(NOISE);
  const picture = await page.screenshot({ type: 'jpeg', quality: 92 });
  await page.close();

  const { url } = await shop.operator<{ url: string }>('/api/operator/pictures', picture);
  const { data } = await shop.operator<{ data: { sections: object[] } }>(
    '/api/operator/pages/home',
  );
  const [hero, ...others] = data.sections;
  const sections = [{ ...hero, picture_url: url }, ...others];
  await shop.operator(
    '/api/operator/pages/own-hero',
    { title: 'Own hero', status: 'live', sections },
    'PUT',
  );
  return '/pages/own-hero';
}
