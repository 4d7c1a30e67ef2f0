/** For a supervisor: 200 for as long as the process answers at all. */
export const LIVENESS_PATH = '/livez';

/** For a load balancer: 503 while the process is starting, draining or cut off from what it needs. */
export const READINESS_PATHS = ['/readyz', '/healthz'] as const;
