// The peer of the throughput benchmark. It runs in the temporary folder that Vendure is installed in.
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';

const load = createRequire(`${process.cwd()}/`);
const vendure = load('@vendure/core');
const { populate } = load('@vendure/core/cli');
const [databaseUrl, productsFile] = process.argv.slice(2);

const config = {
  apiOptions: { hostname: '127.0.0.1', port: 0 },
  authOptions: {
    tokenMethod: 'bearer',
    superadminCredentials: { identifier: 'bench', password: randomUUID() },
  },
  dbConnectionOptions: { type: 'postgres', url: databaseUrl, synchronize: Boolean(productsFile) },
  paymentOptions: { paymentMethodHandlers: [] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  plugins: [vendure.DefaultSearchPlugin.init({ indexStockStatus: true })],
};

const BASICS = {
  defaultLanguage: 'en',
  defaultZone: 'Gulf',
  countries: [{ name: 'United Arab Emirates', code: 'AE', zone: 'Gulf' }],
  taxRates: [{ name: 'standard', percentage: 5 }],
  shippingMethods: [{ name: 'Standard', price: 1500 }],
  paymentMethods: [],
  collections: [],
};

async function stock() {
  const app = await populate(() => vendure.bootstrap(config), BASICS, productsFile);
  await app.get(vendure.JobQueueService).start();
  const context = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
  await app.get(vendure.SearchService).reindex(context);
  return app;
}

(productsFile ? stock() : vendure.bootstrap(config)).then((app) =>
  process.send({ port: app.getHttpServer().address().port }),
);
process.once('disconnect', () => process.exit());
