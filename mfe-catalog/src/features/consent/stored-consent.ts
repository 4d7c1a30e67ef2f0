import type { AnySettings } from '@afiya/contracts/catalog/tags';

const KEY = 'afiya:tag-consent';

export type Answer = 'granted' | 'denied';

/**
 * Consent applies to the tags that were set when it was given. When they change, the shop asks
 * again.
 */
function subjectOf(settings: AnySettings): string {
  const { tag_manager_id, ad_pixel_id, affiliate_script_url, email_identify_script_url } = settings;
  return [tag_manager_id, ad_pixel_id, affiliate_script_url, email_identify_script_url].join(' ');
}

export function readConsent(settings: AnySettings): Answer | null {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '') as {
      subject: string;
      answer: Answer;
    };
    return stored.subject === subjectOf(settings) ? stored.answer : null;
  } catch {
    return null;
  }
}

export function storeConsent(settings: AnySettings, answer: Answer): void {
  try {
    const at = new Date().toISOString();
    localStorage.setItem(KEY, JSON.stringify({ subject: subjectOf(settings), answer, at }));
  } catch {
    // The browser refuses storage, so the answer lasts for this page only.
  }
}

/** Hears another tab answer, or clear the storage. Returns the way to stop. */
export function onConsentInOtherTab(listener: () => void): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key === KEY || key === null) listener();
  };
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
