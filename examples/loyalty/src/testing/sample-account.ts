import type { SessionCustomer } from '@afiya/contracts/shell/session';
import type { Account } from '../entities/points/endpoints';

export const CUSTOMER: SessionCustomer = {
  id: 7,
  first_name: 'Test',
  last_name: 'Customer',
  email: 'customer@example.com',
  phone_number: '+971501234567',
  language: 'en',
  is_staff: false,
};

export const ACCOUNT: Account = {
  balance: 120,
  expected: 0,
  rewards: [
    { points: 100, dirhams: 5 },
    { points: 250, dirhams: 15 },
  ],
  codes: [],
  history: [],
};

export const CODE = { code: 'GIFT-ABC', dirhams: 5, ready: true };
