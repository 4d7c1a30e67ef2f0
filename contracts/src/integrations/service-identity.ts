/** Holds a JWT about the signed-in caller of a service. A guest's request has none. */
export const IDENTITY_HEADER = 'x-afiya-identity';

export const JWKS_PATH = '/.well-known/jwks.json';

export interface IdentityClaims {
  /** The shop's `PUBLIC_URL`. */
  iss: string;
  /** The service's name. */
  aud: string;
  /** The customer's id, which webhooks give as `customer_id`. It is never used again. */
  sub: string;
  /** False for staff too, while their session still owes its second factor. */
  staff: boolean;
  /** With `staff`: `packer`, `manager` or `owner`. */
  role?: string;
  email: string;
  email_verified: boolean;
  given_name: string;
  family_name: string;
}
