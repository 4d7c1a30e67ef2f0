import fc from 'fast-check';
import { cssForStyle, escapeHtml, jsonForScript } from './escape';

const piece = fc.constantFrom('</script>', '</STYLE>', '<!--', '"', "'", '&', '\\', '\u2028', 'a');
const hostile = fc.array(piece).map((pieces) => pieces.join(''));

test('any text survives as page data, and cannot end its script element', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(jsonForScript({ text })).not.toContain('<');
      expect(JSON.parse(jsonForScript({ text }))).toEqual({ text });
    }),
  );
});

test('no text can end a style element, a tag or an attribute', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(cssForStyle(text)).not.toContain('</');
      expect(escapeHtml(text)).not.toMatch(/[<>"']/);
    }),
  );
});
