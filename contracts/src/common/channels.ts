import type * as z from 'zod/mini';
import type { shapes } from './shapes';

/** The parts of zod that a channel's schema is given. */
export type Zod = typeof shapes;

/**
 * A channel's schema is a function of zod, so that importing a channel puts no zod in a page.
 * The build calls it to describe a release, and the test host calls it to check payloads.
 */
export type SchemaOf<T> = (zod: Zod) => z.ZodMiniType<T>;

/** Something that happened, named `subject:past-tense`. Only its owner emits it. */
export interface BusEvent<Payload = unknown> {
  readonly name: string;
  readonly owner: string;
  readonly schema: SchemaOf<Payload>;
}

/** A current value in the store, as plain JSON. Only its owner writes it. */
export interface Slice<Value = unknown> {
  readonly name: string;
  readonly owner: string;
  readonly initial: Value;
  /** Absent on a slice that no other team reads. */
  readonly schema?: SchemaOf<Value>;
}

/** A place on the owner's page where other teams put their behaviour. */
export interface SlotDefinition<Props = unknown> {
  readonly name: string;
  readonly owner: string;
  readonly schema: SchemaOf<Props>;
}

/**
 * The surroundings of its owner's pages, such as a menu, which another team's page can stand in.
 * It is a slot turned round: that page sends the props and its content, and the owner fills it.
 */
export interface FrameDefinition<Props = unknown> extends SlotDefinition<Props> {
  /** A route that names the frame gets these three. */
  readonly layout: 'default' | 'none';
  readonly access: 'customer' | 'staff';
  readonly slots: readonly SlotDefinition[];
}

export type PayloadOf<E> = E extends BusEvent<infer Payload> ? Payload : never;
export type ValueOf<S> = S extends Slice<infer Value> ? Value : never;
export type PropsOf<S> = S extends SlotDefinition<infer Props> ? Props : never;

/*#__NO_SIDE_EFFECTS__*/
export function defineEvent<Payload>(event: BusEvent<Payload>): BusEvent<Payload> {
  return event;
}

/*#__NO_SIDE_EFFECTS__*/
export function defineSlice<Value>(
  slice: Required<Omit<Slice<Value>, 'initial'>> & { initial: NoInfer<Value> },
): Required<Slice<Value>> {
  return slice;
}

/*#__NO_SIDE_EFFECTS__*/
export function defineSlot<Props>(slot: SlotDefinition<Props>): SlotDefinition<Props> {
  return slot;
}

/*#__NO_SIDE_EFFECTS__*/
export function defineFrame<Props extends { title: string }>(
  frame: FrameDefinition<Props>,
): FrameDefinition<Props> {
  return frame;
}
