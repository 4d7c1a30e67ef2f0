import { isRefusal, notFound } from '@afiya/platform';

/** A name that the API refuses outright, such as one with a NUL in it, is not found either. */
export async function orNotFound<Answer>(call: Promise<Answer>, message: string): Promise<Answer> {
  try {
    return await call;
  } catch (error) {
    throw isRefusal(error) && error.status !== 429 ? notFound(message) : error;
  }
}
