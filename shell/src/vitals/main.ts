// A script of its own, which a page fetches long after its first load.
import { VITALS_PATH } from '@afiya/contracts/releases/browser-reports';
import { onCLS, onINP, onLCP, type Metric } from 'web-vitals';
import { PAGE_DATA_ID, type PageData } from '../composition/page-data';

const data = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;
const parts = [data.page, ...data.fills].map((part) => part?.remote);
const releases = data.snapshot
  .filter(({ remote }) => parts.includes(remote))
  .map(({ release }) => release);

const measured: Record<string, number> = {};
const note = ({ name, value }: Metric): void => void (measured[name.toLowerCase()] = value);
for (const observe of [onLCP, onINP, onCLS]) observe(note, { reportAllChanges: true });

// Once, when the page is first hidden, which on a phone may be the last event that it gets.
addEventListener('visibilitychange', function send() {
  if (!document.hidden || Object.keys(measured).length === 0) return;
  removeEventListener('visibilitychange', send);
  navigator.sendBeacon(VITALS_PATH, JSON.stringify({ releases, ...measured }));
});
