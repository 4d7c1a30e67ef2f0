import { once } from 'node:events';
import { createServer } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

type Labels = Record<string, string>;

export interface MetricsAddress {
  readonly host: string;
  readonly port: number;
}

export interface Metrics {
  counter(name: string, help: string, labels: string[]): (labels: Labels, amount: number) => void;
  /** Read at each scrape. One that cannot be read is left out, and the others are still given. */
  gauge(name: string, help: string, labels: string[], read: ReadGauge): void;
  /** For a handler that serves many routes. The name must be a pattern, never a shopper's URL. */
  nameRoute(request: FastifyRequest, route: string): void;
}

export type ReadGauge = () => Promise<[Labels, number][]> | [Labels, number][];

const OFF: Metrics = { counter: () => () => {}, gauge: () => {}, nameRoute: () => {} };

/**
 * Prometheus metrics, on a port of their own so that no proxy in front of the shop can expose them.
 * Without an address nothing is loaded or counted.
 */
export async function serveMetrics(
  app: FastifyInstance,
  address: MetricsAddress | undefined,
): Promise<Metrics> {
  if (!address) return OFF;
  const { default: prometheus } = await import('prom-client');
  const registry = new prometheus.Registry();
  const registers = [registry];
  prometheus.collectDefaultMetrics({ register: registry });

  const names = new WeakMap<FastifyRequest, string>();
  const durations = new prometheus.Histogram({
    name: 'afiya_request_duration_seconds',
    help: "Answered requests, by their route's pattern",
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers,
  });
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const route = names.get(request) ?? request.routeOptions.url ?? 'unknown';
    durations.observe({ method: request.method, route, status }, elapsedTime / 1000);
    done();
  });

  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(address).unref(), 'listening');
  app.addHook('onClose', async () => server.close().closeAllConnections());

  return {
    nameRoute: (request, route) => void names.set(request, route),
    counter(name, help, labelNames) {
      const counter = new prometheus.Counter({ name, help, labelNames, registers });
      return (labels, amount) => counter.inc(labels, amount);
    },
    gauge(name, help, labelNames, read) {
      const gauge = new prometheus.Gauge({
        name,
        help,
        labelNames,
        registers,
        async collect() {
          const values = await Promise.resolve(read()).catch(() => []);
          gauge.reset();
          for (const [labels, value] of values) gauge.set(labels, value);
        },
      });
    },
  };
}
