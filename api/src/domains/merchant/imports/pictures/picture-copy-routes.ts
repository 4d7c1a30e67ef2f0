import { eq } from 'drizzle-orm';
import { getImageCopies } from '@afiya/contracts/backoffice/imports';
import type { Core } from '../../../../core/core';
import { productSummaries } from '../../../catalog';
import { imageCopies } from '../import-tables';

export function servePictureCopies({ db, routes }: Core): void {
  routes.serve(getImageCopies, async () => ({
    waiting: await db.$count(imageCopies, eq(imageCopies.status, 'waiting')),
    copied: await db.$count(imageCopies, eq(imageCopies.status, 'copied')),
    failed: await db.$count(imageCopies, eq(imageCopies.status, 'failed')),
    failures: await db
      .select({ product: productSummaries.name, url: imageCopies.url, reason: imageCopies.failure })
      .from(imageCopies)
      .innerJoin(productSummaries, eq(productSummaries.id, imageCopies.productId))
      .where(eq(imageCopies.status, 'failed'))
      .orderBy(imageCopies.id)
      .limit(100),
  }));
}
