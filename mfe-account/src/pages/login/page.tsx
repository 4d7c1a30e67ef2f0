import { PageTitle, type PageProps } from '@afiya/platform';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import type { loader } from './loader';

const Heading = styled.h1({ padding: 32 });

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <>
      <PageTitle>login</PageTitle>
      <Heading>account read {data.settings} settings</Heading>
    </>
  );
}
