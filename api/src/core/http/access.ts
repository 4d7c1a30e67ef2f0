import type { Caller, Endpoint } from '@afiya/contracts/common/endpoint';
import { isAtLeast, SECOND_FACTOR_DUE, type StaffRole } from '@afiya/contracts/common/roles';
import type { Scope } from '@afiya/contracts/common/scopes';
import { msg } from '@afiya/contracts/i18n/msg';
import { isSameSecret } from '../secrets';
import { Refusal } from './refusal';

/** Who a bearer token belongs to. */
export type Identity =
  | { kind: 'operator' }
  /** `remote` is null for a token that may release any. */
  | { kind: 'deployer'; name: string; remote: string | null }
  | { kind: 'key'; id: number; name: string; scopes: readonly Scope[] }
  | {
      kind: 'customer';
      customerId: number;
      email: string;
      /** Null for a shopper, and for staff while a second factor is due. */
      role: StaffRole | null;
      due?: FactorDue;
    };

/** What a staff session must do to get its rights: give a code, or first set up an app. */
export type FactorDue = 'code' | 'setup';

const DUE: Record<FactorDue, string> = {
  code: msg('Open the back office and enter the code from your authenticator app first'),
  setup: 'This shop requires a second factor. Open the back office to set one up',
};

export const factorDueOf = (who: Identity | null): FactorDue | undefined =>
  who?.kind === 'customer' ? who.due : undefined;

export const factorRefusal = (due: FactorDue): Refusal =>
  new Refusal(403, SECOND_FACTOR_DUE, DUE[due]);

/** Who is acting, as histories name them: an address, `operator`, `token NAME` or `key NAME`. */
export function actorName(who: Identity | null): string {
  if (!who) return 'a guest';
  if (who.kind === 'operator') return 'operator';
  if (who.kind === 'customer') return who.email;
  return `${who.kind === 'key' ? 'key' : 'token'} ${who.name}`;
}

/**
 * For a handler that allows a lower role only part of its call. The operator token has every role,
 * and so has an API key, which its scopes limit instead.
 */
export function hasRole(who: Identity | null, least: StaffRole): boolean {
  if (who?.kind === 'customer') return isAtLeast(who.role, least);
  return who?.kind === 'operator' || who?.kind === 'key';
}

const ONLY_FOR: Record<StaffRole, string> = {
  packer: 'This is for staff',
  manager: 'This is for managers and owners. If you need it, ask an owner to change your role',
  owner: 'This is for owners. Please ask one of them',
};

export function requireRole(who: Identity | null, least: StaffRole): void {
  const due = factorDueOf(who);
  if (due) throw factorRefusal(due);
  if (!hasRole(who, least)) throw new Refusal(403, 'forbidden', ONLY_FOR[least]);
}

/** Answers null for a token that is not one of its own. */
export type Identify = (token: string) => Promise<Identity | null>;

export interface Visitor {
  identity: Identity | null;
  customerId: number | null;
  /** The bearer token as it was sent, whether or not it is known. */
  token: string | null;
}

type Guarded = Pick<Endpoint, 'access' | 'scope' | 'role'>;

export interface Access {
  identifyWith(identify: Identify): void;
  admit(route: Guarded, authorization: string | undefined): Promise<Visitor>;
}

const isStaff = (who: Identity): boolean => who.kind === 'customer' && Boolean(who.role ?? who.due);

const ALLOWED: Record<Exclude<Caller, 'public'>, (identity: Identity) => boolean> = {
  customer: ({ kind }) => kind === 'customer',
  operator: (who) => who.kind === 'operator' || isStaff(who),
  deployer: ({ kind }) => kind === 'operator' || kind === 'deployer',
  'release-keeper': (who) => who.kind === 'operator' || who.kind === 'deployer' || isStaff(who),
  owner: ({ kind }) => kind === 'operator',
};

const NEEDS: Record<keyof typeof ALLOWED, string> = {
  customer: msg('Please sign in to continue'),
  operator: 'This call needs the operator token or a staff token',
  deployer: 'This call needs the operator token or a deploy token',
  'release-keeper': 'This call needs the operator token, a deploy token or a staff token',
  owner: 'This call needs the operator token',
};

function requireScope(scopes: readonly Scope[], { access, scope }: Guarded): void {
  if (access !== 'operator' || !scope)
    throw new Refusal(403, 'forbidden', 'No API key may make this call');
  if (!scopes.includes(scope))
    throw new Refusal(403, 'missing_scope', `This call needs a key with the scope ${scope}`);
}

export function createAccess(operatorToken: string): Access {
  const identifiers: Identify[] = [
    async (token) => (isSameSecret(token, operatorToken) ? { kind: 'operator' } : null),
  ];

  async function identify(token: string): Promise<Identity | null> {
    for (const identifier of identifiers) {
      const identity = await identifier(token);
      if (identity) return identity;
    }
    return null;
  }

  return {
    identifyWith: (identifier) => void identifiers.push(identifier),
    async admit({ access, scope, role }, authorization) {
      const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1] ?? null;
      const identity = token ? await identify(token) : null;
      if (access !== 'public') {
        if (!identity) throw new Refusal(401, 'unauthenticated', NEEDS[access]);
        if (identity.kind === 'key') requireScope(identity.scopes, { access, scope });
        else if (!ALLOWED[access](identity)) throw new Refusal(403, 'forbidden', NEEDS[access]);
        else if (access !== 'customer' && isStaff(identity))
          requireRole(identity, role ?? 'manager');
      }
      const customerId = identity?.kind === 'customer' ? identity.customerId : null;
      return { identity, customerId, token };
    },
  };
}
