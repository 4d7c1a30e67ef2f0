import { createHmac } from 'node:crypto';
import { isSameSecret } from '../../core/secrets';
import type { ReleaseName } from './release-store';

export interface PreviewGrant extends ReleaseName {
  readonly expiresAt: Date;
}

export function signPreview(secret: string, { remote, release, expiresAt }: PreviewGrant): string {
  const claim = `${remote}.${release}.${expiresAt.getTime()}`;
  return `${claim}.${createHmac('sha256', secret).update(`preview ${claim}`).digest('base64url')}`;
}

export function verifyPreview(secret: string, token: string, now: Date): PreviewGrant | null {
  const [remote = '', release = '', expiry] = token.split('.');
  const grant = { remote, release, expiresAt: new Date(Number(expiry)) };
  return isSameSecret(token, signPreview(secret, grant)) && now < grant.expiresAt ? grant : null;
}
