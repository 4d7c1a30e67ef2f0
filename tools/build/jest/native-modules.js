import { jest } from '@jest/globals';

// Jest would load and compile these afresh for every test file, which takes longer than most files'
// tests. They keep no state that a test changes, so each worker loads them once, outside the sandbox.
const LARGE_LIBRARIES = [
  '@electric-sql/pglite',
  '@electric-sql/pglite/contrib/pg_trgm',
  'drizzle-orm',
  'drizzle-orm/node-postgres',
  'drizzle-orm/node-postgres/migrator',
  'drizzle-orm/pg-core',
  'drizzle-orm/pglite',
  'drizzle-orm/pglite/migrator',
  'fast-check',
  'fastify',
  'fontkit',
  'jose',
  'jschardet',
  'nodemailer',
  'pdfkit',
  'pg',
  'pg-boss',
  'sanitize-html',
  'sharp',
  'stripe',
  'zod/mini',
];

for (const name of LARGE_LIBRARIES)
  jest.unstable_mockModule(name, () => globalThis.importOutsideSandbox(name));
