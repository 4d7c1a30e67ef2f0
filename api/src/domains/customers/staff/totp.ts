import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import type { FactorOffer } from '@afiya/contracts/backoffice/membership';

const RECOVERY_CODES = 10;

/** With the library's defaults, which every app reads: SHA-1, six digits and 30 seconds. */
export function newOffer(issuer: string, label: string): FactorOffer {
  const totp = new TOTP({ issuer, label, secret: new Secret() });
  const uri = totp.toString();
  const svg = Buffer.from(renderSVG(uri, { border: 4, pixelSize: 1 })).toString('base64');
  return { secret: totp.secret.base32, uri, qr_code: `data:image/svg+xml;base64,${svg}` };
}

/** The step that a code belongs to, or null. A phone's clock may be one step out either way. */
export function stepOf(secret: string, code: string, now: Date): number | null {
  if (!/^\d{6}$/.test(code)) return null;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** Each has 80 random bits, so that a plain hash can keep it. */
export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: 10 }).base32.replace(/.{4}(?=.)/g, '$&-'),
  );
}
