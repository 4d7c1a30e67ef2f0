import { localePath, splitLocale } from '@afiya/contracts/i18n/locale';
import type { SubmitForm } from '@afiya/platform/host';
import createCache from '@emotion/cache';
import { startTransition } from 'react';
import type { RootOptions } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { RemoteUnavailable } from '../composition/load-outcome';
import { matchedRoute } from '../composition/matched-route';
import { PAGE_DATA_ID, ROOT_ID, STYLE_KEY, type PageData } from '../composition/page-data';
import { routesFor } from '../composition/routes';
import { Shop } from '../composition/shop';
import { closeDialogsOnBack } from './back-closes-dialogs';
import { openTab } from './open-tab';
import { prefetchOnIntent } from './prefetch-on-intent';
import { redirectsInPlace } from './redirect-in-place';
import { formSubmitter } from './submit-form';

/** Browsers keep their measurements, so the script that reads them can come well after the page. */
const VITALS_DELAY_MS = 4000;

const nonce = document.currentScript?.nonce;
const root = document.getElementById(ROOT_ID) as HTMLElement;
const page = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;

// Boundaries and the module loader report faults with the remote's name, so React need not as well.
const options: RootOptions = {
  onCaughtError: () => undefined,
  onRecoverableError(error) {
    if (!((error as Error).cause instanceof RemoteUnavailable)) reportError(error);
  },
};

/** Cuts the start into short tasks. Not with a timer, which would crawl in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

async function start(): Promise<void> {
  await nextTask();
  let destination: { pathname: string } | undefined;
  const tab = openTab(
    page,
    () => ({ pathname: splitLocale((destination ?? location).pathname)[1] }),
    (cause) => {
      const { route } = matchedRoute(router.state.matches);
      if (cause === 'sign-out' && route && route.access !== 'public')
        void router.navigate('/', { replace: true });
      // The page that signs a shopper in decides where to go next.
      else if (cause !== 'sign-in') void router.revalidate();
    },
    (fields) => submitForm(fields),
  );
  const arriving = Promise.allSettled([
    page.page && tab.modules.load(page.page),
    tab.awaitFills(page.fills),
  ]);
  await nextTask();
  const redirects = redirectsInPlace();
  const coverPage = closeDialogsOnBack();
  const routes = routesFor(page.snapshot, { ...tab, followRedirect: redirects.follow });
  const router = createBrowserRouter(routes, {
    basename: localePath(tab.platform.language.locale, '/'),
    hydrationData: { loaderData: page.loaderData },
  });
  const submitForm: SubmitForm = formSubmitter(tab.platform, router);
  router.subscribe(({ navigation }) => {
    destination = navigation.location;
    if (navigation.state !== 'idle') return;
    redirects.settled();
    coverPage();
  });
  await nextTask();
  // It is in this same file, and only its evaluation is put off.
  const { createRoot, hydrateRoot } = await import(/* webpackMode: "eager" */ 'react-dom/client');
  const [ownPage] = await arriving;
  await nextTask();

  // Emotion's rules stay where the server put them, before the remotes' stylesheets.
  const insertionPoint = document.querySelector('[data-emotion]')?.previousSibling as HTMLElement;
  const shop = (
    <Shop {...tab} styles={createCache({ key: STYLE_KEY, nonce, insertionPoint })}>
      <RouterProvider router={router} />
    </Shop>
  );
  if (ownPage.status === 'fulfilled') {
    startTransition(() => void hydrateRoot(root, shop, options));
  } else {
    // The error screen would not match the page that the server sent, title included.
    document.querySelector('title')?.remove();
    createRoot(root, options).render(shop);
  }
  prefetchOnIntent(routes, tab);
  setTimeout(() => {
    if (navigator.onLine) import(/* webpackIgnore: true */ VITALS_URL).catch(() => undefined);
  }, VITALS_DELAY_MS);
}

// A page restored by Back may show a customer who has signed out since.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

void start();
