import type { DataRouter } from 'react-router';
import type { Action, ActionHost } from '../forms/action';
import type { FormOutcome } from '../forms/form-post';
import { runAction } from '../forms/run-action';
import type { Host } from '../host/host';

export type TestFields = Record<string, string> | string[][] | URLSearchParams;

function setCookie(name: string, value?: string | null): void {
  document.cookie = `${name}=${encodeURIComponent(value ?? '')};path=/${value ? '' : ';max-age=0'}`;
}

/** Runs an action as the server would, for the page that the router is at. */
export function postTo(
  action: Action,
  form: URLSearchParams,
  host: Host,
  { state }: DataRouter,
): Promise<FormOutcome> {
  const actionHost: ActionHost = { ...host, setCookie };
  return runAction(action, {
    host: actionHost,
    form,
    params: state.matches.at(-1)?.params ?? {},
    url: new URL(state.location.pathname + state.location.search, location.origin),
  });
}
