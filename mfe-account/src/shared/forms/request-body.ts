import type { Endpoint, EndpointInput } from '@afiya/contracts/common/endpoint';

/** The values of a form whose controls are named after an endpoint's fields. */
export type BodyOf<E extends Endpoint> =
  EndpointInput<E> extends { body: infer Body } ? Body : never;
