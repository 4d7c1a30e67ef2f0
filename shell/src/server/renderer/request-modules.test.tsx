import { renderToString } from 'react-dom/server';
import { requestModules } from './request-modules';
import { createTracker } from './tracker';

test("a page's content inside another team's frame runs under the page's name", () => {
  const activity: any = { label: '' };
  const Running = () => `${JSON.parse(activity.label).culprit.remote};`;
  const loaded = (remote: string, exposed: object): any => ({
    remote,
    release: { release: remote, description: { routes: [] } },
    modules: new Map([['./it', exposed]]),
  });
  const exposedBy = (remote: string): any => modules.peek({ remote, module: './it' });

  const Fill = ({ children }: any) => [<Running key="menu" />, <main key="main">{children}</main>];
  function Page() {
    const Frame = exposedBy('account').Fill;
    return (
      <Frame>
        <Running />
      </Frame>
    );
  }
  const releases = [loaded('account', { Fill }), loaded('points', { Page })];
  const modules = requestModules(releases, { task: 1, barred: [] }, createTracker(activity));

  const Tracked = exposedBy('points').Page;
  expect(renderToString(<Tracked />)).toBe('account;<main>points;</main>');
});
