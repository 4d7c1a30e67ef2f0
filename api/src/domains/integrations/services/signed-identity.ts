import { eq } from 'drizzle-orm';
import { calculateJwkThumbprint, exportJWK, generateKeyPair, SignJWT } from 'jose';
import { JWKS_PATH, type IdentityClaims } from '@afiya/contracts/integrations/service-identity';
import { rotateSigningKey } from '@afiya/contracts/integrations/services';
import type { Core } from '../../../core/core';
import type { Identity } from '../../../core/http/access';
import { findCustomers } from '../../customers';
import { signingKeys } from './service-tables';

const ALGORITHM = 'ES256';
const PURPOSE = 'service identity';
const LIFETIME = '2 minutes';

type SigningKey = typeof signingKeys.$inferSelect;

/** Undefined for an account that has just been deleted. */
export type SignIdentity = (
  who: Extract<Identity, { kind: 'customer' }>,
  service: string,
) => Promise<string | undefined>;

async function newKey(): Promise<SigningKey> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  const jwk = await exportJWK(privateKey);
  return { purpose: PURPOSE, jwk: { ...jwk, kid: await calculateJwkThumbprint(jwk) } };
}

export function createIdentitySigner({ routes, db, config, onStart }: Core): SignIdentity {
  const isOurs = eq(signingKeys.purpose, PURPOSE);
  const readKey = async () =>
    ((await db.select().from(signingKeys).where(isOurs))[0] as SigningKey).jwk;

  onStart(async () => {
    const key = await newKey();
    await db.insert(signingKeys).values(key).onConflictDoNothing();
  });

  routes.serveRaw(
    {
      method: 'GET',
      path: JWKS_PATH,
      summary: 'The public keys that verify x-afiya-identity',
      access: 'public',
      produces: 'application/json',
    },
    async () => {
      const { kty, crv, x, y, kid } = await readKey();
      return { keys: [{ kty, crv, x, y, kid, alg: ALGORITHM, use: 'sig' }] };
    },
  );

  routes.serve(rotateSigningKey, async ({ logAs }) => {
    const { jwk } = await newKey();
    await db.update(signingKeys).set({ jwk }).where(isOurs);
    logAs("Replaced the key that signs shoppers' identities for services");
    return { data: { kid: jwk.kid } };
  });

  return async ({ customerId, role }, service) => {
    const [[customer], key] = await Promise.all([findCustomers(db, [customerId]), readKey()]);
    if (!customer) return undefined;
    const claims: IdentityClaims = {
      iss: config.publicUrl,
      aud: service,
      sub: String(customer.id),
      staff: role !== null,
      ...(role && { role }),
      email: customer.email,
      email_verified: customer.provedAt !== null,
      given_name: customer.firstName,
      family_name: customer.lastName,
    };
    // By the real time and not the shop's clock, since the service checks it against its own.
    return new SignJWT({ ...claims })
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: key.kid })
      .setIssuedAt()
      .setExpirationTime(LIFETIME)
      .sign(key);
  };
}
