// What remotes may use. The shell supplies it at run time, so exports are only ever added.
export type { ApiClient, CallOptions } from './api/api-client';
export { ApiError, isRefusal } from './api/api-error';
export type { Bus } from './bus/bus';
export { useBusEvent } from './bus/use-bus-event';
export type { Action, ActionArgs, ActionHost, ActionResult, FormFeedback } from './forms/action';
export { Form, useFormFeedback, type FormProps } from './forms/form';
export { useHost } from './host/context';
export type { Host, Session, Toaster, ToastOptions, ToastPosition, ToastType } from './host/host';
export { notFound } from './pages/page';
export type { LoaderArgs, PageProps, PreloadArgs, ReloadArgs } from './pages/page';
export { PageTitle } from './pages/page-title';
export { Frame } from './slots/frame';
export { Slot } from './slots/slot';
export { privateSlice, type Store } from './store/store';
export { useCustomer, useSettings, useSlice } from './store/use-slice';
