import { useSettings } from '@afiya/platform';
import {
  chevronDownIcon,
  color,
  Heading,
  Icon,
  Text,
  TextLink,
  transition,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { questionsFor } from './faq-questions';

const Topic = styled.section({
  marginBlockStart: 12,
  '& h2': { marginBlockEnd: 8 },
  '& details': { borderBlockEnd: `1px solid ${color.line}` },
  '& summary': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: 16,
    paddingBlock: 16,
    fontWeight: 500,
    listStyle: 'none',
    cursor: 'pointer',
  },
  '& summary::-webkit-details-marker': { display: 'none' },
  '& svg': { flex: 'none', transition: `rotate ${transition}` },
  '& [open] svg': { rotate: '180deg' },
  '& p': { maxInlineSize: '62ch', paddingBlockEnd: 18 },
});

export function Faq(): ReactNode {
  return Object.entries(questionsFor(useSettings())).map(([topic, questions]) => (
    <Topic key={topic}>
      <Heading size="panel">{topic}</Heading>
      {questions.map(([question, answer, link]) => (
        <details key={question}>
          <summary>
            {question}
            <Icon path={chevronDownIcon} />
          </summary>
          <Text tone="muted">
            {answer} {link && <TextLink to={link[1]}>{link[0]}</TextLink>}
          </Text>
        </details>
      ))}
    </Topic>
  ));
}
