import { sql } from 'drizzle-orm';
import { testServerUrl } from './test-database';
import { openTestShop } from './test-shop';

(testServerUrl ? test : test.skip)(
  'on PostgreSQL, the outer db is refused only while a transaction is open',
  async () => {
    const { db, close } = await openTestShop();
    const ask = async () => (await db.execute(sql`select 1 as one`)).rows;
    try {
      await expect(db.transaction(ask)).rejects.toMatchObject({
        cause: { message: expect.stringContaining('use its `tx`') },
      });
      expect(await ask()).toEqual([{ one: 1 }]);
    } finally {
      await close();
    }
  },
);
