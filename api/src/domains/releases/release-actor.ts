import type { Identity } from '../../core/http/access';
import { Refusal } from '../../core/http/refusal';

/** Who is acting, as the history names them, and the one remote that they are limited to. */
export interface Actor {
  readonly name: string;
  readonly remote?: string | null;
}

export const INSTALLATION: Actor = { name: 'installation' };
export const CANARY_GUARD: Actor = { name: 'canary guard' };

export function actorOf(identity: Identity | null): Actor {
  if (identity?.kind === 'deployer') {
    return { name: `token ${identity.name}`, remote: identity.remote };
  }
  return { name: identity?.kind === 'customer' ? `staff ${identity.customerId}` : 'operator' };
}

export function requireRemoteAccess(actor: Actor, remote: string): void {
  if (!actor.remote || actor.remote === remote) return;
  const message = `This deploy token is for ${actor.remote}, and cannot act on ${remote}`;
  throw new Refusal(403, 'wrong_remote', message);
}
