import { msg } from '@afiya/contracts/i18n/msg';

export interface Allowance {
  times: number;
  minutes: number;
}

export interface Rule {
  refusal: string;
  /** Tight: for one account, mailbox, order or cart. */
  subject: Allowance;
  /** Loose, since a whole mobile network can share one address. */
  address: Allowance;
}

const per = (times: number, minutes: number): Allowance => ({ times, minutes });

export const RULES = {
  password: {
    refusal: msg('Too many wrong passwords'),
    subject: per(10, 15),
    address: per(500, 15),
  },
  secondFactor: {
    refusal: msg('Too many wrong codes'),
    subject: per(5, 15),
    address: per(500, 15),
  },
  registration: {
    refusal: msg('Too many registrations'),
    subject: per(5, 60),
    address: per(600, 10),
  },
  link: {
    refusal: msg('Too many requests for a link'),
    subject: per(5, 15),
    address: per(500, 15),
  },
  stockAlert: {
    refusal: msg('Too many stock alerts'),
    subject: per(20, 60),
    address: per(500, 15),
  },
  signUp: {
    refusal: msg('Too many requests for a link'),
    subject: per(3, 60),
    address: per(100, 15),
  },
  checkoutContact: {
    refusal: msg('Too many changes'),
    subject: per(30, 15),
    address: per(1000, 15),
  },
  consent: { refusal: msg('Too many changes'), subject: per(20, 60), address: per(500, 15) },
  contact: { refusal: msg('Too many messages'), subject: per(5, 60), address: per(100, 15) },
  tracking: {
    refusal: msg('Too many tries at tracking'),
    subject: per(10, 15),
    address: per(500, 15),
  },
  code: { refusal: msg('Too many wrong codes'), subject: per(10, 15), address: per(500, 15) },
  // Each refusal hints that an address has ordered, and carts are free, so a network gets few.
  codeBuyer: {
    refusal: msg('Too many orders with a code that could not be used'),
    subject: per(10, 15),
    address: per(100, 15),
  },
  unpaidHold: {
    refusal: msg('Too many unpaid orders'),
    subject: per(20, 45),
    address: per(3000, 10),
  },
  eligibility: {
    refusal: msg('Too many checks with a lender'),
    subject: per(60, 15),
    address: per(6000, 10),
  },
  paymentLook: {
    refusal: msg('Too many looks at a payment'),
    subject: per(30, 15),
    address: per(6000, 10),
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
