// A worker thread's entry. It tries a release out, away from the thread that serves shoppers.
import { parentPort, workerData } from 'node:worker_threads';
import type { Release } from '@afiya/contracts/releases/registry';
import { evaluateContainer } from '../releases/evaluate-container';
import { fetchContainer } from '../releases/fetch-container';

const { release, apiUrl } = workerData as { release: Release; apiUrl: string };

await evaluateContainer(
  await fetchContainer(release, apiUrl),
  release.description,
  release.release,
);
parentPort?.postMessage('loaded');
