import { backOfficeFrame } from '@afiya/contracts/backoffice/slots';
import { Frame } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { renderToString } from 'react-dom/server';

const Broken = () => {
  throw new Error('Broken');
};

function rendering(OwnersFrame: any, content: any) {
  const { Wrapper, fill } = createTestHost({ remote: 'loyalty' });
  fill(backOfficeFrame, OwnersFrame);
  return renderToString(
    <Wrapper>
      <Frame of={backOfficeFrame} title="Points">
        {content}
      </Frame>
    </Wrapper>,
  );
}

test('a frame that throws on the server leaves the page in a plain one', () => {
  expect(rendering(Broken, 'Nobody has any')).toContain('<h1>Points</h1>Nobody has any');
});

test("an error of the page gets out of the frame, so it counts as the page's", () => {
  expect(() => rendering(({ children }) => children, <Broken />)).toThrow('Broken');
});
