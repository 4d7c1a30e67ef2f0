import { createEditor } from './create-editor';

test('pasted headings and directions are kept, and lost pictures are reported', () => {
  let reports = 0;
  const editor = createEditor(document.createElement('div'), '', {}, () => (reports += 1));
  editor.view.pasteHTML(
    '<H1 class=Title>Story</H1><div dir=RTL><p>قصتنا</p></div><h5>Small</h5><img src="https://example.com/a.png">',
    new Event('paste') as ClipboardEvent,
  );
  expect(editor.getHTML()).toBe('<h2>Story</h2><p dir="rtl">قصتنا</p><h4>Small</h4>');
  expect(reports).toBe(1);
  editor.destroy();
});
