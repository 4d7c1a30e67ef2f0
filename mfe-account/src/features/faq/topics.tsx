import type { TextPart } from '@afiya/contracts/catalog/pages';
import {
  chevronDownIcon,
  color,
  Heading,
  Icon,
  languageOfText,
  Prose,
  transition,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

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
  '& div': { maxInlineSize: '62ch', paddingBlockEnd: 18, color: color.muted },
});

/** The merchant's text. On the FAQ page, each third-level heading is a question that opens. */
export function Topics({ parts }: { parts: TextPart[] }): ReactNode {
  return parts.map(({ id, heading, html, questions = [{ id, heading: '', html }] }) => (
    <Topic key={id}>
      {heading && (
        <Heading size="panel" {...languageOfText(heading)}>
          {heading}
        </Heading>
      )}
      {questions.map((question) => {
        const answer = (
          <Prose key={question.id} dangerouslySetInnerHTML={{ __html: question.html }} />
        );
        return question.heading ? (
          <details key={question.id} {...languageOfText(question.heading)}>
            <summary>
              {question.heading}
              <Icon path={chevronDownIcon} />
            </summary>
            {answer}
          </details>
        ) : (
          answer
        );
      })}
    </Topic>
  ));
}
