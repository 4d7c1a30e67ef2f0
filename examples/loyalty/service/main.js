import { createApp } from './app.js';
import { openLedgerFile } from './ledger-file.js';
import { connectToShop } from './shop.js';

const {
  AFIYA_URL = 'http://127.0.0.1:3000',
  AFIYA_API_KEY,
  AFIYA_WEBHOOK_SECRET,
  LEDGER_FILE = 'ledger.json',
  HOST = '127.0.0.1',
  PORT = '4100',
} = process.env;

if (!AFIYA_API_KEY || !AFIYA_WEBHOOK_SECRET) {
  console.error('Set AFIYA_API_KEY and AFIYA_WEBHOOK_SECRET. README.md shows how to make them.');
  process.exit(1);
}

const app = createApp({
  store: openLedgerFile(LEDGER_FILE),
  shop: connectToShop({ url: AFIYA_URL, apiKey: AFIYA_API_KEY }),
  webhookSecret: AFIYA_WEBHOOK_SECRET,
  logs: true,
});
console.log(`Listening at ${await app.listen({ host: HOST, port: Number(PORT) })}`);
