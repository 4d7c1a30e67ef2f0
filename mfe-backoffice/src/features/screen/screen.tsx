import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { PageTitle, useSettings } from '@afiya/platform';
import {
  arrowLeftIcon,
  BrandMark,
  ButtonLink,
  color,
  EmptyState,
  font,
  fontSize,
  gutter,
  Icon,
  lockIcon,
  Logo,
  logoPlate,
  media,
  Row,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useInputBeforeHydration } from '../../shared/forms/input-before-hydration';
import { HOME, roleNeededAt, TAB_BAR_HEIGHT } from '../../shared/layout/admin-sections';
import { useCan } from '../../shared/use-can';
import { Menu } from './section-menu';
import { TabBar } from './tab-bar';
import { useNewOrderCount, useNewOrderWatch } from './use-new-orders';
import { useScanner } from './use-scanner';

const Root = styled.div({
  flex: 1,
  [media.desktop]: { display: 'grid', gridTemplateColumns: '232px minmax(0,1fr)' },
});

const Side = styled.header({
  display: 'none',
  background: color.greenDeep,
  color: color.ground,
  '--focus-ring': color.accentLight,
  '& > div': {
    position: 'sticky',
    insetBlockStart: 0,
    display: 'flex',
    flexDirection: 'column',
    gap: 20,
    blockSize: '100dvh',
    padding: '20px 14px 40px',
    overflowY: 'auto',
  },
  [media.desktop]: { display: 'block' },
});

const Brand = styled.p({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  paddingInline: 10,
  font: `450 1.35rem/1.1 ${font.heading}`,
  overflowWrap: 'anywhere',
  '& svg': { flex: 'none' },
  '& img': logoPlate,
});

const Main = styled.main<{ narrow: boolean }>(({ narrow }) => ({
  display: 'grid',
  gridTemplateColumns: `minmax(0,${narrow ? '860px' : '1fr'})`,
  alignContent: 'start',
  gap: 16,
  inlineSize: '100%',
  maxInlineSize: 1280,
  marginInline: 'auto',
  padding: `20px ${gutter} ${TAB_BAR_HEIGHT + 32}px`,
  fontVariantNumeric: 'tabular-nums',
  // So that the focus does not come to rest under a form's save bar.
  '& :is(input,select,textarea,button)': { scrollMarginBlockEnd: 72 },
  [media.desktop]: { gap: 20, paddingBlock: '32px 48px' },
}));

const Head = styled(Row)({
  alignItems: 'end',
  '& > div': { minInlineSize: 0 },
  '& h1': { fontSize: 'clamp(1.7rem,1.45rem + 1vw,2.2rem)', overflowWrap: 'anywhere' },
  '& p': { marginBlockStart: 4, color: color.muted, fontSize: fontSize.sm },
});

const Back = styled(Link)({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 6,
  minBlockSize: 32,
  color: color.muted,
  fontSize: fontSize.sm,
  textDecoration: 'none',
  '&:hover': { color: color.ink },
});

/** The id that the shell's skip link points to. */
export const MAIN_ID = 'content';

export function ScreenTitle({ children }: { children: string }): ReactNode {
  const count = useNewOrderCount();
  return (
    <>
      <PageTitle>{`${count > 0 ? `(${count}) ` : ''}${children} · Back office`}</PageTitle>
      <meta name="robots" content="noindex, nofollow" />
    </>
  );
}

interface Props {
  title: string;
  lead?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** For a screen that is read more than scanned. */
  narrow?: boolean;
  children: ReactNode;
}

/** The shell says the same when the API refuses a loader. This is for screens that load all the same. */
export function Screen(props: Props): ReactNode {
  const needed = roleNeededAt(useLocation().pathname);
  if (useCan(needed)) return <Layout {...props} />;
  return (
    <Layout title={props.title}>
      <EmptyState
        title="This screen is not part of your role"
        icon={lockIcon}
        action={<ButtonLink to={HOME}>Go to Today</ButtonLink>}
      >
        It is for {needed === 'owner' ? 'owners' : 'managers and owners'}. If you need it, ask an
        owner to change your role.
      </EmptyState>
    </Layout>
  );
}

function Layout({ title, lead, back, actions, narrow = false, children }: Props): ReactNode {
  const { shop_name, logo_url, has_demo_mark } = useSettings();
  useInputBeforeHydration(MAIN_ID);
  useNewOrderWatch();
  useScanner();
  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--toast-clearance', `${TAB_BAR_HEIGHT}px`);
    return () => void style.removeProperty('--toast-clearance');
  }, []);

  return (
    <Root>
      <ScreenTitle>{title}</ScreenTitle>
      <Side>
        <div>
          <Brand>
            {has_demo_mark && <BrandMark size={26} />}
            {logo_url ? (
              <Logo src={pictureAt(logo_url, 480)} name={shop_name} />
            ) : (
              <bdi>{shop_name}</bdi>
            )}
          </Brand>
          <Menu />
        </div>
      </Side>
      <Main id={MAIN_ID} tabIndex={-1} narrow={narrow}>
        <Head spread>
          <div>
            {back && (
              <Back to={back.to}>
                <Icon path={arrowLeftIcon} size={16} />
                {back.label}
              </Back>
            )}
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {lead && <p>{lead}</p>}
          </div>
          {actions && <Row gap={8}>{actions}</Row>}
        </Head>
        {children}
      </Main>
      <TabBar />
    </Root>
  );
}
