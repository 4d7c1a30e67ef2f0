import { randomUUID } from 'node:crypto';
import type { Method } from '@afiya/contracts/common/endpoint';
import type { TestAnswer, TestShop } from './test-shop';

export const PASSWORD = 'correct horse battery';

export interface TestCustomer {
  email: string;
  token: string;
  call(method: Method, url: string, body?: object): Promise<TestAnswer>;
}

export interface TestCustomers {
  /** Posts to `/api/authentication/<action>`. */
  auth(action: string, body?: object, token?: string): Promise<TestAnswer>;
  register(changes?: object): Promise<TestCustomer>;
  /** Turns the request for a review on, with no delay. It goes at the next sweep, to subscribers. */
  askForReviews(): Promise<unknown>;
  /** Newest first. These two need the sandbox. */
  mailTo(email: string): Promise<{ subject: string; text: string; html: string }[]>;
  /** The secret of the newest link to that page. */
  linkTo(email: string, path: string): Promise<string>;
}

export const newEmail = (): string => `${randomUUID()}@example.com`;

export function person(email = newEmail()): Record<string, string> & { email: string } {
  return { first_name: 'Test', last_name: 'Customer', email, phone_number: '050 123 4567' };
}

export function registration(changes: object = {}): { email: string } {
  return {
    ...person(),
    country_code: '+971',
    password: PASSWORD,
    confirm_password: PASSWORD,
    ...changes,
  } as { email: string };
}

export function withCustomers(shop: TestShop): TestCustomers {
  const auth: TestCustomers['auth'] = (action, body, token) =>
    shop.request('POST', `/api/authentication/${action}`, { body, token });
  const mailTo: TestCustomers['mailTo'] = async (email) =>
    ((await shop.operator('GET', `/api/operator/mail?to=${email}`)).body as { data: [] }).data;

  return {
    auth,
    mailTo,
    askForReviews: () =>
      shop.operator('PUT', '/api/operator/settings', {
        review_requests: true,
        review_request_days: 0,
      }),
    async register(changes) {
      const body = registration(changes);
      const answer = await auth('register', body);
      if (answer.status !== 200) throw new Error(`Cannot register: ${JSON.stringify(answer.body)}`);
      const { token } = (answer.body as { data: { token: string } }).data;
      return {
        email: body.email,
        token,
        call: (method, url, sent) => shop.request(method, url, { body: sent, token }),
      };
    },
    async linkTo(email, path) {
      const texts = (await mailTo(email)).map(({ text }) => text).join();
      const token = new RegExp(`${path}\\?token=([\\w-]+)`).exec(texts)?.[1];
      if (!token) throw new Error(`No link to ${path} was sent to ${email}`);
      return token;
    },
  };
}
