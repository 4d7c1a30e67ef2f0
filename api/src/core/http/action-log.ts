import type { Endpoint } from '@afiya/contracts/common/endpoint';
import type { Identity } from './access';
import { Refusal } from './refusal';

export interface Action {
  identity: Identity;
  /** The method and the route's pattern. */
  call: string;
  description: string;
}

export interface OpenAction {
  /** Neither of these rejects: the call's own outcome must still reach its caller. */
  finish(description: string): Promise<void>;
  withdraw(): Promise<void>;
}

export type OpenActionEntry = (action: Action) => Promise<OpenAction>;

/**
 * Replaces the route's summary in the log with a sentence such as "Packed order AF-…". Work that
 * goes on after the answer also gives its `outcome`, which replaces that sentence in turn.
 */
export type LogAs = (description: string, outcome?: Promise<string>) => void;

export function isOperatorWrite({
  method,
  access,
  isQuery,
}: { method: string } & Pick<Endpoint, 'access' | 'isQuery'>): boolean {
  return method !== 'GET' && !isQuery && access !== 'public' && access !== 'customer';
}

/** For a handler that gives no sentence of its own. Bodies are left out: they may hold anything. */
export function plainDescription(summary: string, ...parts: unknown[]): string {
  const named = parts
    .flatMap((part) => Object.entries(part ?? {}))
    .map(([key, value]) => `${key.replaceAll('_', ' ')}: ${String(value)}`);
  return named.length > 0 ? `${summary} (${named.join(', ')})` : summary;
}

/** The entry is written before the work, so that not even a crash leaves a change unlogged. */
export async function logged<Answer>(
  open: OpenActionEntry,
  action: Action,
  work: (logAs: LogAs) => Promise<Answer>,
): Promise<Answer> {
  const entry = await open(action);
  let { description } = action;
  let outcome: Promise<string | undefined> | undefined;
  try {
    const answer = await work((sentence, later) => {
      description = sentence;
      outcome = later?.catch(() => undefined);
    });
    await entry.finish(description);
    void outcome?.then((sentence) => (sentence ? entry.finish(sentence) : undefined));
    return answer;
  } catch (error) {
    // A refusal has changed nothing. After a fault nobody knows, so that entry stays unfinished.
    if (error instanceof Refusal) await entry.withdraw();
    throw error;
  }
}
