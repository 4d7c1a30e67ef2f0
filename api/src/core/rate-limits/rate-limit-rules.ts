export interface Allowance {
  times: number;
  minutes: number;
}

export interface Rule {
  /** Completes "Too many …". */
  what: string;
  /** Tight: for one account, mailbox, order or cart. */
  subject: Allowance;
  /** Loose, since a whole mobile network can share one address. */
  address: Allowance;
}

const per = (times: number, minutes: number): Allowance => ({ times, minutes });

export const RULES = {
  password: { what: 'wrong passwords', subject: per(10, 15), address: per(500, 15) },
  registration: { what: 'registrations', subject: per(5, 60), address: per(600, 10) },
  link: { what: 'requests for a link', subject: per(5, 15), address: per(500, 15) },
  stockAlert: { what: 'stock alerts', subject: per(20, 60), address: per(500, 15) },
  contact: { what: 'messages', subject: per(5, 60), address: per(100, 15) },
  tracking: { what: 'tries at tracking', subject: per(10, 15), address: per(500, 15) },
  code: { what: 'wrong codes', subject: per(10, 15), address: per(500, 15) },
  unpaidHold: { what: 'unpaid orders', subject: per(20, 45), address: per(3000, 10) },
  eligibility: { what: 'checks with a lender', subject: per(60, 15), address: per(6000, 10) },
  paymentLook: { what: 'looks at a payment', subject: per(30, 15), address: per(6000, 10) },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
