import type { Locale } from '@afiya/contracts/i18n/locale';

/** A part of a message. All text is plain: the template escapes it. */
export type Block =
  | string
  | { button: string; url: string }
  | { title: string; lines: string[] }
  | { rows: { label: string; detail?: string; value: string; strong?: boolean }[] };

/** Names a file that is made only when the message is sent. */
export interface AttachmentRef {
  source: string;
  id: string;
}

export interface Attachment {
  filename: string;
  content: Buffer;
}

export interface Message {
  to: string;
  replyTo?: string;
  /** What its words are in. English unless given. */
  locale?: Locale;
  subject: string;
  heading: string;
  blocks: Block[];
  attachments?: AttachmentRef[];
  /** For a link that lapses: past this the message is deleted, not sent. 30 days unless given. */
  expiresAt?: Date;
  /** One of perhaps thousands, which must not hold up a receipt or a sign-in link. */
  isBulk?: boolean;
  /** Makes it marketing: a page for its footer, and an address for one-click POSTs (RFC 8058). */
  unsubscribe?: { label: string; page: string; oneClick: string };
}
