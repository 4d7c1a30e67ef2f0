import { randomUUID } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { Config } from '../config';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';

const NAME = `${SHELL_COOKIE_PREFIX}canary`;
const LIFETIME_S = 30 * 24 * 60 * 60;

/** A random value that keeps a browser on its side of a canary. It is stored nowhere else. */
export function browserIdOf(reply: FastifyReply, config: Config): () => string {
  let id = reply.request.cookies[NAME];
  return () => {
    if (!id) reply.setCookie(NAME, (id = randomUUID()), cookieOptions(config, LIFETIME_S));
    return id;
  };
}
