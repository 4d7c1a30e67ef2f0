import type { Config } from './config';

const SHORTEST_TOKEN = 20;

/** Set-ups that start, and will disappoint. */
export function warningsAbout(config: Config): string[] {
  const isLoopback = ['127.0.0.1', '::1', 'localhost'].includes(config.host);
  const { operatorToken, sandbox } = config;
  return [
    !isLoopback &&
      !config.shellToken &&
      'Other machines can reach the API. Set AFIYA_SHELL_TOKEN here and on each shell.',
    config.bucket &&
      !operatorToken &&
      'API processes that share no data folder need the same AFIYA_OPERATOR_TOKEN.',
    !sandbox &&
      operatorToken &&
      operatorToken.length < SHORTEST_TOKEN &&
      `AFIYA_OPERATOR_TOKEN could be guessed. Use at least ${SHORTEST_TOKEN} random characters.`,
  ].filter((warning) => typeof warning === 'string');
}
