import type { Customer } from '@afiya/contracts/account/customer';

export const customer: Customer = {
  id: 1,
  first_name: 'Test',
  last_name: 'Customer',
  email: 'a@example.com',
  phone_number: '+971501234567',
  language: 'en',
  is_staff: false,
  email_confirmed: true,
  has_password: true,
};
