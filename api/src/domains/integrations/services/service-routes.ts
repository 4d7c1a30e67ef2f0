import { eq } from 'drizzle-orm';
import {
  addService,
  listServices,
  removeService,
  type Service,
} from '@afiya/contracts/integrations/services';
import type { Core } from '../../../core/core';
import { notFound, Refusal } from '../../../core/http/refusal';
import { serveServiceGateway } from './service-gateway';
import { services, type ServiceRow } from './service-tables';

function viewService({ name, url, createdAt }: ServiceRow): Service {
  return { name, url, created_at: createdAt.toISOString() };
}

export function serveServices(core: Core): void {
  const { routes, db, clock } = core;
  serveServiceGateway(core);

  routes.serve(addService, async ({ body: { name, url, replace }, logAs }) => {
    const [row] = await db
      .insert(services)
      .values({ name, url, createdAt: clock.now() })
      .onConflictDoUpdate({
        target: services.name,
        set: { url },
        setWhere: replace ? undefined : eq(services.url, url),
      })
      .returning();
    if (!row) {
      const message = `There is already a service named ${name}, at another address`;
      throw new Refusal(409, 'name_taken', message);
    }
    logAs(`Put the service ${name} at ${url}`);
    return { data: viewService(row) };
  });

  routes.serve(listServices, async () => ({
    data: (await db.select().from(services).orderBy(services.name)).map(viewService),
  }));

  routes.serve(removeService, async ({ params: { name }, logAs }) => {
    const [row] = await db.delete(services).where(eq(services.name, name)).returning();
    if (!row) throw notFound(`There is no service named ${name}`);
    logAs(`Removed the service ${name}`);
    return { data: viewService(row) };
  });
}
