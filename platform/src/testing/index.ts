export type { Answer, FakeApi } from './fake-api';
export { createTestHost, type TestHost, type TestHostOptions, type TestPage } from './test-host';
